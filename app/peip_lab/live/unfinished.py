"""A turn-based game of one seat is kept after every turn, so that it outlasts the window."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from peip.encoding import digest, encode
from peip.errors import BadInput
from peip.game import AnyGame
from peip.outside.game import OutsideGame
from peip.records.playback import Playback, seed_of_replay
from peip.records.replay import Replay, read_replay
from peip.referee.seating import rule_numbers
from peip.registry import full_name
from peip.textfile import make_folder, write_file
from peip_lab.live.plan import Plan


class Unfinished:
    """Where this plan's game waits, if plans of its kind wait at all.

    The files are GAME.json, and GAME.2.json and so on while that is taken. An outside game's GAME
    is its name made safe for any system, with a hash of all that must be the same to go on.
    """

    def __init__(self, home: Path | None, plan: Plan) -> None:
        self._plan = plan
        self._folder = (home or Path()) / "unfinished"
        self._path: Path | None = None
        game = plan.game
        self._stem = _stem(game)
        alone = game.seats == 1 and not game.tick_rate and not plan.guests
        self.waits = home is not None and alone and plan.purpose.casual and _repeats(game)

    def keep(self, replay: Replay) -> None:
        try:
            make_folder(self._folder)
            self._path = self._path or self._free_path()
            write_file(self._path, encode(replay))
        except (BadInput, OSError):
            self.waits = False

    def take_up(self) -> tuple[Plan, Replay | None]:
        """The latest game that waits under the plan's rule numbers, and its seed if it has one."""
        asked = self._plan
        for path, plan, replay in self._waiting():
            if asked.seed in (None, plan.seed) and asked.numbers == plan.numbers:
                self._path = path
                return plan, replay
        return asked, None

    def latest(self) -> tuple[Plan, Replay | None]:
        """Under any rule numbers. The plan takes it up, and after it draws new seeds."""
        for _, plan, replay in self._waiting():
            return replace(plan, seed=None), replay
        return self._plan, None

    def drop(self) -> None:
        with suppress(OSError):
            if self._path:
                self._path.unlink()

    def set_aside(self) -> None:
        """The game that was taken up cannot be gone on with after all."""
        if self._path:
            _set_aside(self._path)
        self._path = None

    def _waiting(self) -> Iterator[tuple[Path, Plan, Replay]]:
        for path in self._latest_first() if self.waits else ():
            try:
                plan = self._plan_of(replay := read_replay(path))
            except BadInput:
                _set_aside(path)
            else:
                yield path, plan, replay

    def _plan_of(self, replay: Replay) -> Plan:
        game, result = self._plan.game, replay.result
        if result.game != game.name or (replay.outside and replay.outside.recording is not None):
            raise BadInput("it is another game's")
        if isinstance(game, OutsideGame):  # too slow to try here; and no stored name is loaded
            numbers = rule_numbers(game, replay.numbers)
            return replace(self._plan, seed=seed_of_replay(replay), numbers=numbers)
        (playback := Playback(replay)).play_to_last_tick()
        match = playback.match  # under the rules that it was begun with
        lineup = replace(self._plan.lineup, game=match.game)
        return replace(self._plan, lineup=lineup, seed=match.seed, numbers=match.numbers)

    def _latest_first(self) -> list[Path]:
        name = re.escape(self._stem) + r"(\.\d+)?\.json"
        try:
            paths = [path for path in self._folder.iterdir() if re.fullmatch(name, path.name)]
            return sorted(paths, key=lambda path: path.stat().st_mtime_ns, reverse=True)
        except OSError:
            return []

    def _free_path(self) -> Path:
        game = self._stem
        paths = (self._folder / (f"{game}.{n}.json" if n > 1 else f"{game}.json") for n in count(1))
        return next(path for path in paths if not path.exists())


def _stem(game: AnyGame) -> str:
    if not isinstance(game, OutsideGame):
        return game.name
    same = digest([full_name(game), game.settings_hash, game.definition.library_version])
    return re.sub(r"\W+", "-", game.name, flags=re.ASCII)[:60] + f"-{same[:12]}"


def _repeats(game: AnyGame) -> bool:
    return not isinstance(game, OutsideGame) or game.findings.repeats


def _set_aside(path: Path) -> None:
    with suppress(OSError):
        path.replace(path.with_suffix(".unreadable.json"))
