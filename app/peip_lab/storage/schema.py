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
        """CREATE TABLE entrants (
            number INTEGER PRIMARY KEY,
            board BLOB NOT NULL,
            entrant BLOB NOT NULL,
            latest TEXT NOT NULL,
            UNIQUE (board, entrant)
        )""",
        """CREATE TABLE standings (
            entrant INTEGER NOT NULL REFERENCES entrants,
            seed TEXT NOT NULL,
            matches INTEGER NOT NULL,
            total REAL NOT NULL,
            forfeits INTEGER NOT NULL,
            PRIMARY KEY (entrant, seed)
        ) WITHOUT ROWID""",
        """CREATE TABLE outcomes (
            series TEXT NOT NULL,
            seed TEXT NOT NULL,
            seat INTEGER NOT NULL,
            outcome BLOB NOT NULL,
            match TEXT,
            PRIMARY KEY (series, seed, seat)
        )""",
        """CREATE TABLE baselines (
            study TEXT NOT NULL,
            key TEXT NOT NULL,
            imported INTEGER NOT NULL,
            baseline BLOB NOT NULL,
            PRIMARY KEY (study, key)
        )""",
        """CREATE TABLE runs (
            number INTEGER PRIMARY KEY,
            asked TEXT NOT NULL,
            title TEXT NOT NULL,
            started_at TEXT NOT NULL,
            experiment BLOB NOT NULL,
            done INTEGER NOT NULL DEFAULT 0,
            total INTEGER NOT NULL DEFAULT 0,
            finished INTEGER NOT NULL DEFAULT 0,
            report BLOB
        )""",
    ),
    (
        # `frozen` is the study as it was at the first enrolment, and `source` its file.
        """CREATE TABLE studies (
            name TEXT PRIMARY KEY,
            secret TEXT NOT NULL,
            frozen BLOB,
            source TEXT,
            share INTEGER NOT NULL DEFAULT 1,
            shares INTEGER NOT NULL DEFAULT 1
        )""",
        """CREATE TABLE participants (
            id TEXT PRIMARY KEY,
            study TEXT NOT NULL REFERENCES studies,
            participant BLOB NOT NULL
        )""",
        """CREATE TABLE entries (
            participant TEXT NOT NULL REFERENCES participants,
            name TEXT NOT NULL,
            body BLOB NOT NULL,
            PRIMARY KEY (participant, name, body)
        )""",
        # Only random ids, by which an older copy of the data is kept from bringing them back.
        "CREATE TABLE withdrawn (participant TEXT PRIMARY KEY, study TEXT NOT NULL)",
    ),
    (
        # Whether it was a script's visit. NULL where that was not noted.
        "ALTER TABLE withdrawn ADD COLUMN synthetic INTEGER",
        # The places that other machines had filled when this one was handed its share.
        "ALTER TABLE studies ADD COLUMN taken TEXT NOT NULL DEFAULT '[]'",
    ),
    (
        # The id is random, and only keeps a merge from counting anyone twice.
        """CREATE TABLE screened_out (
            id TEXT PRIMARY KEY,
            study TEXT NOT NULL,
            question TEXT NOT NULL,
            synthetic INTEGER NOT NULL
        )""",
    ),
    (
        # An outside game as this machine's user named it. No bundle can set it.
        "ALTER TABLE studies ADD COLUMN game TEXT",
    ),
    (
        # A platform's ids, which stay on this machine. `studies/recruits.py` explains each column.
        """CREATE TABLE recruits (
            study TEXT NOT NULL,
            key TEXT NOT NULL,
            id TEXT NOT NULL,
            platform_study TEXT NOT NULL,
            session TEXT NOT NULL,
            browser TEXT NOT NULL,
            participant TEXT,
            outcome TEXT,
            synthetic INTEGER NOT NULL,
            former_browsers TEXT NOT NULL,
            PRIMARY KEY (study, key)
        )""",
    ),
    (
        # Models' replies in the lab's unfinished matches. `caller` is the seat that was answered.
        """CREATE TABLE paid_calls (
            series TEXT NOT NULL,
            seed TEXT NOT NULL,
            seat INTEGER NOT NULL,
            caller INTEGER NOT NULL,
            call BLOB NOT NULL
        )""",
        "CREATE INDEX paid_calls_by_match ON paid_calls (series, seed, seat)",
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
