"""The store's tables. A released step is never edited: a change is a new step at the end."""

import sqlite3

from peip.errors import BadInput

STEPS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE matches (
            number INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,
            purpose TEXT NOT NULL,
            seed TEXT NOT NULL,
            synthetic INTEGER NOT NULL,
            complete INTEGER NOT NULL,
            result TEXT NOT NULL
        )""",
        """CREATE TABLE seats (
            match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
            seat INTEGER NOT NULL,
            key TEXT NOT NULL,
            kind TEXT NOT NULL,
            player TEXT NOT NULL,
            player_version TEXT NOT NULL,
            profile_hash TEXT NOT NULL,
            score REAL NOT NULL,
            PRIMARY KEY (match, seat)
        )""",
        "CREATE INDEX seats_by_key ON seats (key)",
        # The replay file as it is, zlib-compressed. It holds each seat's whole profile.
        """CREATE TABLE replays (
            match INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
            packed BLOB NOT NULL
        )""",
    ),
)


def migrate(connection: sqlite3.Connection, place: str) -> None:
    if _version(connection, place) == len(STEPS):
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Read again under the lock: another command may have got here first.
        for step in STEPS[_version(connection, place) :]:
            for statement in step:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(STEPS)}")


def _version(connection: sqlite3.Connection, place: str) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(STEPS):
        raise BadInput(f"{place}: written by a newer release; upgrade PEIP Arena")
    return version
