"""What a finding holds: the parts that differ, and each history as a replay."""

import logging
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from msgspec.structs import asdict, replace

from peip.audit.report import Finding, Report
from peip.chance import Seed
from peip.errors import BadInput
from peip.game import Observation
from peip.outside.episode import Episode
from peip.outside.findings import Findings
from peip.outside.game import OutsideGame
from peip.outside.packing import fingerprint
from peip.outside.parity.history import History, Script, Turn
from peip.outside.parity.twins import Twin
from peip.outside.recording import Recorder, Recording
from peip.plain import shown
from peip.profiles.profile import Profile
from peip.records.recording import record
from peip.records.replay import Replay, write_replay
from peip.referee.match import Match
from peip.referee.player import Answer, Identity, Seat
from peip.textfile import make_folder

_log = logging.getLogger(__name__)
_MOST_FIELDS = 8
AUDITOR = Identity(name="audit", version="1", kind="agent", isolation="in-process")


class Evidence:
    """Keeps the first finding for each part that differs, and counts the rest."""

    def __init__(
        self, game: OutsideGame, grants: frozenset[str], report: Report, folder: Path
    ) -> None:
        self._game, self.grants, self._report, self._folder = game, grants, report, folder

    def note(self, script: Script, twin: Twin, turns: tuple[Turn, Turn], parted_at: int) -> None:
        first, second = turns
        is_leak = first.person_key == second.person_key
        among = self._report.leaks if is_leak else self._report.person_sees_more
        views: tuple[Observation, Observation] = (
            (first.agent, second.agent) if is_leak else (first.person, second.person)
        )
        for part, fields in differing_parts(*views).items():
            if known := next((each for each in among if each.surfaced == part), None):
                known.times += 1
                continue
            name = f"{'leak' if is_leak else 'person-sees-more'}-{len(among) + 1}"
            histories = [
                self._save(script, first.tick, f"{name}a.json"),
                self._save(twin.script, second.tick, f"{name}b.json"),
            ]
            among.append(
                Finding(
                    hidden=twin.differs_in,
                    fields=fields,
                    surfaced=part,
                    seed=str(script.seed),
                    tick=parted_at,
                    seat=script.seat,
                    shown_at=first.tick,
                    histories=histories,
                    values=_first_values(*views, part),
                )
            )

    def _save(self, script: Script, ticks: int, name: str) -> str:
        limit = ticks + 1  # so that the turn at which they differ is in it
        history = History(self._game, self.grants, script, limit, Recorder())
        deque(history.turns(), maxlen=0)
        try:
            make_folder(self._folder)
            write_replay(_as_replay(history.episode, self.grants), self._folder / name)
        except BadInput as error:
            _log.warning("A history was not saved: %s", error)
        return str(self._folder / name)


def _as_replay(episode: Episode, grants: frozenset[str]) -> Replay:
    """With a recording, since no seed could bring back a history whose chance was chosen."""
    definition = episode.definition
    definition = replace(definition, settings=replace(definition.settings, hold=False))
    game = OutsideGame(definition, Recording(episode.recording() or ()), Findings(repeats=False))
    seats = [Seat(AUDITOR, Profile(id="audit", grants=grants))] * game.seats
    match = Match(
        game, Seed.of(episode.seed), seats, game.numbers_type(episode_limit=episode.limit)
    )
    for moves in episode.moves:
        for seat in match.due():
            match.submit(seat, Answer(match.observe(seat).tick, moves[seat]))
        match.step()
    return record(match, "audit")


def differing_parts(first: Observation, second: Observation) -> dict[str, list[str]]:
    """Such as "observation.image", each with the first few places in it that differ."""
    parts = {}
    for path, mine, theirs in _leaves("", asdict(first), asdict(second)):
        if fingerprint(mine) != fingerprint(theirs):
            parts[path] = [path + place for place in _places(mine, theirs)] or [path]
    return parts


def _first_values(first: Observation, second: Observation, part: str) -> list[str]:
    _, *values = next(
        leaf for leaf in _leaves("", asdict(first), asdict(second)) if leaf[0] == part
    )
    if _places(*values):
        place = tuple(np.argwhere(values[0] != values[1])[0])
        values = [each[place] for each in values]
    written = [shown(each) for each in values]
    return [] if part == "picture" or len(set(written)) == 1 else written  # cut too short to tell


def _leaves(path: str, first: Any, second: Any) -> Iterator[tuple[str, Any, Any]]:
    if isinstance(first, dict) and isinstance(second, dict):
        for key in first | second:
            yield from _leaves(f"{path}.{key}".lstrip("."), first.get(key), second.get(key))
    elif path.startswith("observation") and isinstance(first, tuple) and isinstance(second, tuple):
        for index, pair in enumerate(zip(first, second, strict=True)):
            yield from _leaves(f"{path}[{index}]", *pair)
    else:
        yield path, first, second


def _places(first: Any, second: Any) -> list[str]:
    arrays = isinstance(first, np.ndarray) and isinstance(second, np.ndarray)
    if not (arrays and first.shape == second.shape and first.ndim):
        return []
    return [str(place) for place in np.argwhere(first != second)[:_MOST_FIELDS].tolist()]
