"""A turn-based game of one seat is kept after every turn, so that it outlasts the window."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from peip.encoding import encode
from peip.errors import BadInput
from peip.records.playback import Playback
from peip.records.replay import Replay, read_replay
from peip.textfile import make_folder, write_file
from peip_lab.live.plan import Plan


class Unfinished:
    """Where this plan's game waits, if plans of its kind wait at all.

    The files are GAME.json, and GAME.2.json and so on while that is taken.
    """

    def __init__(self, home: Path | None, plan: Plan) -> None:
        self._plan = plan
        self._folder = (home or Path()) / "unfinished"
        self._path: Path | None = None
        alone = plan.game.seats == 1 and not plan.game.tick_rate
        self.waits = home is not None and alone and plan.purpose.casual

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

    def _waiting(self) -> Iterator[tuple[Path, Plan, Replay]]:
        for path in self._latest_first() if self.waits else ():
            try:
                replay = read_replay(path)
                (playback := Playback(replay)).play_to_last_tick()
            except BadInput:
                with suppress(OSError):
                    path.replace(path.with_suffix(".unreadable.json"))
            else:
                match = playback.match  # under the rules that it was begun with
                lineup = replace(self._plan.lineup, game=match.game)
                plan = replace(self._plan, lineup=lineup, seed=match.seed, numbers=match.numbers)
                yield path, plan, replay

    def _latest_first(self) -> list[Path]:
        name = re.escape(self._plan.game.name) + r"(\.\d+)?\.json"
        try:
            paths = [path for path in self._folder.iterdir() if re.fullmatch(name, path.name)]
            return sorted(paths, key=lambda path: path.stat().st_mtime_ns, reverse=True)
        except OSError:
            return []

    def _free_path(self) -> Path:
        game = self._plan.game.name
        paths = (self._folder / (f"{game}.{n}.json" if n > 1 else f"{game}.json") for n in count(1))
        return next(path for path in paths if not path.exists())
