"""A turn-based game of one seat is kept after every turn, so that it outlasts the window."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from peip.chance import Seed
from peip.encoding import encode
from peip.errors import BadInput
from peip.records.replay import Replay, read_replay
from peip.referee.seating import rule_numbers
from peip.textfile import make_folder, write_file
from peip_app.window.plan import Plan


class Unfinished:
    """The one game of this plan's kind that is waiting, if plans of that kind wait at all."""

    def __init__(self, home: Path, plan: Plan) -> None:
        self._plan = plan
        self._path = home / "unfinished" / f"{plan.game.name}.json"
        self.waits = plan.purpose == "play" and plan.game.seats == 1 and not plan.game.tick_rate

    def keep(self, replay: Replay) -> bool:
        try:
            make_folder(self._path.parent)
            write_file(self._path, encode(replay))
        except BadInput:
            return False
        return True

    def take_up(self) -> tuple[Plan, Replay | None]:
        """A plan that names no seed, or the same one, goes on with the game that is waiting."""
        plan = self._plan
        if not (self.waits and self._path.exists()):
            return plan, None
        try:
            replay = read_replay(self._path)
            numbers = rule_numbers(plan.game, replay.numbers)
        except BadInput:
            with suppress(OSError):
                self._path.replace(self._path.with_suffix(".unreadable.json"))
            return plan, None
        seed = Seed(replay.result.seed, replay.result.seed_kind == "sealed")
        if plan.seed not in (None, seed) or plan.numbers not in (numbers, plan.game.numbers_type()):
            self.waits = False  # this one is played beside it, and must not take its place
            return plan, None
        return replace(plan, seed=seed, numbers=numbers), replay

    def drop(self) -> None:
        with suppress(OSError):
            if self.waits:
                self._path.unlink()
