"""What a finding holds: the parts that differ, and each history as a replay."""

import logging
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from msgspec.structs import asdict, replace

from peip.chance import Seed
from peip.errors import BadInput
from peip.game import Observation
from peip.outside.game import Findings, OutsideGame
from peip.outside.packing import fingerprint
from peip.outside.parity.history import History, Script
from peip.outside.recording import Recorder, Recording
from peip.profiles.profile import Profile
from peip.records.recording import record
from peip.records.replay import write_replay
from peip.referee.match import Match
from peip.referee.player import Answer, Identity, Seat
from peip.textfile import make_folder

_log = logging.getLogger(__name__)
_MOST_FIELDS = 8
AUDITOR = Identity(name="audit", version="1", kind="agent", isolation="in-process")


def differing_parts(first: Observation, second: Observation) -> dict[str, list[str]]:
    """Such as "observation.image", each with the first few places in it that differ."""
    parts = {}
    for path, mine, theirs in _leaves("", asdict(first), asdict(second)):
        if fingerprint(mine) != fingerprint(theirs):
            parts[path] = [path + place for place in _places(mine, theirs)] or [path]
    return parts


def save_history(
    game: OutsideGame, grants: frozenset[str], script: Script, ticks: int, path: Path
) -> str:
    """As a recording, since no seed could bring back a history whose chance was chosen."""
    limit = ticks + 1  # so that the turn at which they differ is in it
    history = History(game, grants, script, limit, Recorder())
    deque(history.turns(), maxlen=0)
    episode = history.episode
    definition = replace(game.definition, settings=replace(game.definition.settings, hold=False))
    recorded = OutsideGame(definition, Recording(episode.recording() or ()), Findings(False))
    seats = [Seat(AUDITOR, Profile(id="audit", grants=grants))] * game.seats
    numbers = recorded.numbers_type(episode_limit=limit)
    match = Match(recorded, Seed.of(script.seed), seats, numbers)
    for moves in episode.moves:
        for seat in match.due():
            match.submit(seat, Answer(match.observe(seat).tick, moves[seat]))
        match.step()
    try:
        make_folder(path.parent)
        write_replay(record(match, "audit"), path)
    except BadInput as error:
        _log.warning("A history was not saved: %s", error)
    return str(path)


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
