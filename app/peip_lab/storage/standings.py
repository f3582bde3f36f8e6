"""Totals that are kept up as matches are stored, so that a leaderboard opens at once."""

import sqlite3
from collections import defaultdict
from statistics import fmean

from msgspec import Struct

from peip.encoding import encode
from peip.records.replay import Replay
from peip.records.result import ProfileStamp
from peip_lab.storage.comparable import Other, company_in, key_of

_COUNTED = ("match", "scale", "lab")  # purposes


class Board(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One comparable key, in one mode."""

    key: str
    mode: str
    game: str
    rules_hash: str
    privilege_types: tuple[int, ...]
    observation_rate: float | None
    temporal_mode: str
    perturbed: tuple[str, ...]
    opponents: tuple[Other, ...]
    partners: tuple[Other, ...] = ()
    waiting: bool = False  # its agents played under that clock


class Entrant(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What one row of a board pools."""

    player: str
    player_version: str
    profile: ProfileStamp
    seed_kind: str
    isolation: str
    privileged_teacher: bool
    training: str
    library_version: str = ""  # of an outside game
    input: tuple[str, ...] = ("observation",)
    clock: str | None = None


class Standing(Struct, frozen=True):
    board: bytes
    entrant: bytes
    match: str
    seed: str
    score: float
    forfeited: bool  # by anyone of its team


def standings_of(replay: Replay) -> list[Standing]:
    """Two partners that are the same entrant have played one match, not two."""
    result, scores = replay.result, defaultdict[tuple[int, bytes, bytes], list[float]](list)
    if result.purpose not in _COUNTED or result.void:
        return []
    for index, seat in enumerate(result.seats):
        opponents, partners = company_in(result, index)
        board = Board(
            key=key_of(replay, index),
            mode=seat.mode,
            game=result.game,
            rules_hash=result.rules_hash,
            privilege_types=tuple(seat.privilege_types),
            observation_rate=seat.observation_rate,
            temporal_mode=seat.temporal_mode,
            perturbed=tuple(each.perturbation for each in result.seats if each.perturbation),
            opponents=opponents,
            partners=partners,
            waiting=seat.clock == "waiting",
        )
        entrant = Entrant(
            player=seat.player,
            player_version=seat.player_version,
            profile=seat.profile,
            seed_kind=result.seed_kind,
            isolation=seat.isolation,
            privileged_teacher=seat.privileged_teacher,
            training=seat.training,
            library_version=result.source.library_version if result.source else "",
            input=seat.input,
            clock=seat.clock,
        )
        scores[seat.team, encode(board), encode(entrant)].append(seat.score)
    forfeited = {seat.team for seat in result.seats if seat.forfeited}
    return [
        Standing(board, entrant, result.id, result.seed, fmean(own), team in forfeited)
        for (team, board, entrant), own in scores.items()
    ]


def add_standing(connection: sqlite3.Connection, standing: Standing) -> None:
    [(entrant,)] = connection.execute(
        """INSERT INTO entrants VALUES (NULL, ?, ?, ?)
           ON CONFLICT DO UPDATE SET latest = excluded.latest RETURNING number""",
        [standing.board, standing.entrant, standing.match],
    )
    connection.execute(
        """INSERT INTO standings VALUES (?, ?, 1, ?, ?) ON CONFLICT DO UPDATE SET
           matches = matches + 1, total = total + excluded.total,
           forfeits = forfeits + excluded.forfeits""",
        [entrant, standing.seed, standing.score, standing.forfeited],
    )
