"""The calls for scripts and notebooks, which the commands use too. See docs/python.md."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any, get_args

from peip.audit.report import Report
from peip.chance import Seed
from peip.errors import BadInput, unknown
from peip.game import AnyGame, Observation
from peip.lineup import AnyAgent, Lineup, as_game, play_and_close
from peip.plain import listed, single, whole_number
from peip.players.trouble import report_trouble
from peip.profiles.loading import load_profile
from peip.records import recording
from peip.records.playback import Playback
from peip.records.replay import Replay, check_replay_target, read_replay, write_replay
from peip.records.result import Result
from peip.records.tick_table import tick_rows
from peip.records.verification import Verification, verify
from peip.referee.match import Match
from peip.referee.player import Isolation
from peip.referee.seating import rule_numbers, seat_number
from peip.textfile import make_folder

FileName = str | PathLike[str]


def run_match(
    game: str | AnyGame,
    agents: AnyAgent | Sequence[AnyAgent],
    profile: FileName | Sequence[FileName] = "open-cognition",
    seed: str | int | None = None,
    *,
    rules: Mapping[str, object] | None = None,
    record: FileName | None = None,
    logs: FileName | None = None,
    isolation: Isolation | None = None,
    _keep: Callable[[Replay], object] = lambda replay: None,
) -> Result:
    """Play one headless match. It stores nothing, and writes only to `record` and `logs`."""
    game = as_game(game)
    record, logs, isolation = single(record), single(logs), single(isolation)
    profiles = [load_profile(each, game=game) for each in listed(profile)]
    lineup = Lineup.of(game, listed(agents), profiles)
    if isolation not in (None, *get_args(Isolation)):
        raise BadInput(unknown("isolation", str(isolation), get_args(Isolation)))
    if record:
        check_replay_target(Path(record))
    numbers, players = rule_numbers(game, rules), lineup.hire(isolation)
    match = Match(game, Seed.of(seed), lineup.seats(players), numbers)
    if logs:
        make_folder(Path(logs))

    play_and_close(match, players)
    replay = recording.record(match, "match")
    try:
        _keep(replay)
    finally:  # if the store has failed, the file is all the more needed
        if record:
            write_replay(replay, Path(record))
    report_trouble(players, replay.result, Path(logs) if logs else None)
    return replay.result


class LoadedReplay:
    """A replay file. Each call plays it through the referee again, under its own rules."""

    def __init__(self, path: Path, game: AnyGame | None) -> None:
        self._path = path
        self._game = game
        self._replay = read_replay(path)
        self.result = self._replay.result

    def observations(self, seat: int) -> Iterator[Observation]:
        """Exactly what the seat was delivered."""
        with self._naming_the_file():
            seat = seat_number(seat, len(self.result.seats), "it")
            return iter(Playback(self._replay, self._game).observations()[seat])

    def actions(self, seat: int) -> Iterator[Any]:
        """What it sent, before any aim noise. A rejected one is there too, if it was readable."""
        with self._naming_the_file():
            seat = seat_number(seat, len(self.result.seats), "it")
            (playback := Playback(self._replay, self._game)).play_as_recorded()
        own = (each for each in playback.match.actions if each.seat == seat)
        sent = (each.action if each.intended is None else each.intended for each in own)
        return (action for action in sent if action is not None)

    def rows(self) -> list[dict[str, object]]:
        """One flat row a tick, ready for a data frame."""
        with self._naming_the_file():
            return tick_rows(Playback(self._replay, self._game))

    def verify(self) -> Verification:
        with self._naming_the_file():
            return verify(self._replay, self._game)

    @contextmanager
    def _naming_the_file(self) -> Iterator[None]:
        try:
            yield
        except BadInput as error:
            raise BadInput(f"{self._path}: {error}") from None


def load_replay(path: FileName, game: str | AnyGame | None = None) -> LoadedReplay:
    """`game` is needed only for one that is not registered, or that is your own code."""
    return LoadedReplay(Path(single(path)), None if game is None else as_game(game))


def run_audit(
    game: str | AnyGame,
    profile: FileName = "open-cognition",
    pairs: int = 600,
    *,
    pixels: bool = False,
    wire: bool = False,
    text: bool = False,
    seed: str | None = None,
    tick: int | None = None,
    progress: Callable[[], object] = lambda: None,
) -> Report:
    """Look for anything hidden that reaches a seat. `progress` is called after each pair."""
    from peip.audit.run import audit
    from peip.audit.taps import taps_for  # it brings numpy, which a match does without
    from peip.outside.examination import audit_outside
    from peip.outside.game import OutsideGame

    game = as_game(game)
    loaded = load_profile(single(profile), game=game)
    if isinstance(game, OutsideGame):
        if seed is not None:
            raise BadInput("a parity audit takes no seed; it saves each finding as two replays")
        options = {"pixels": pixels, "wire": wire, "text": text}
        if asked := [name for name, on in options.items() if single(on)]:
            raise BadInput(
                "a parity audit compares observations, and not what is made of them; "
                f"leave out {' and '.join(asked)}"
            )
        return audit_outside(game, loaded, whole_number(pairs, "pairs", least=1), progress)
    taps = taps_for(game, single(pixels), single(wire), single(text))
    return audit(game, loaded, pairs, taps=taps, seed=seed, tick=tick, progress=progress)
