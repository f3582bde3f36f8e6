"""A match as rows of the store. They are made apart from it, so that a worker can do the work."""

import sqlite3
import zlib

from msgspec import Struct

from peip.encoding import encode
from peip.records.replay import Replay
from peip.records.result import Result
from peip_lab.storage.comparable import key_of
from peip_lab.storage.standings import Standing, add_standing, standings_of

# The ids of the matches that a study's participants have begun.
BEGUN = """SELECT json_extract(CAST(body AS TEXT), '$.match') AS begun FROM entries
           WHERE begun IS NOT NULL"""


class MatchRows(Struct, frozen=True):
    id: str
    match: tuple[object, ...]
    seats: list[tuple[object, ...]]
    packed: bytes
    standings: list[Standing]


def match_rows_of(replay: Replay) -> MatchRows:
    result = replay.result
    row = result.purpose, result.seed, result.synthetic, result.complete, encode(result).decode()
    seats: list[tuple[object, ...]] = [
        (index, key_of(replay, index), s.kind, s.player, s.player_version, s.profile.hash, s.score)
        for index, s in enumerate(result.seats)
    ]
    return MatchRows(result.id, row, seats, zlib.compress(encode(replay)), standings_of(replay))


def is_of_withdrawn(connection: sqlite3.Connection, result: Result) -> bool:
    """A study's match can come in after a withdrawal has erased the entry that named it."""
    if result.purpose != "study":
        return False
    query = f"SELECT 1 FROM withdrawn WHERE ? NOT IN ({BEGUN})"
    return connection.execute(query, [result.id]).fetchone() is not None


def insert_match(connection: sqlite3.Connection, filed: MatchRows) -> bool:
    """Returns whether it was new."""
    query = "INSERT OR IGNORE INTO matches VALUES (NULL, ?, ?, ?, ?, ?, ?)"
    added = connection.execute(query, [filed.id, *filed.match])
    if not added.rowcount:
        return False
    number = added.lastrowid
    connection.execute("INSERT INTO replays VALUES (?, ?)", [number, filed.packed])
    query = "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
    connection.executemany(query, ([number, *seat] for seat in filed.seats))
    for standing in filed.standings:
        add_standing(connection, standing)
    return True
