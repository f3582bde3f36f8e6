"""The one store: a SQLite file in the data folder. A match is one transaction."""

import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from peip.errors import BadInput, quoted
from peip.home import data_folder
from peip.provenance import Parity, SourceStamp
from peip.records.replay import Replay, parse_replay, read_replay
from peip.records.result import Result
from peip_lab.storage.match_rows import insert_match, is_of_withdrawn, match_rows_of
from peip_lab.storage.schema import migrate
from peip_lab.storage.unsaved import UnsavedMatches

_LOCK_WAIT_SECONDS = 30
_MOST_WORDS = 10
_TRIAL_BYTES = 256 * 1024  # about a long match


class Score(Struct, frozen=True):
    """One seat of one stored match."""

    kind: str
    player: str
    player_version: str
    profile_hash: str
    seat: int
    score: float
    seed: str
    purpose: str
    synthetic: bool
    complete: bool
    view_version: int = 1  # of the screen that a person had


class Store:
    """It holds no connection between calls, so there is nothing to close or to share."""

    def __init__(self, home: Path | None = None) -> None:
        self.home = home or data_folder()
        self.path = self.home / "arena.sqlite"
        self._unsaved = UnsavedMatches(self.home)
        try:
            self.home.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BadInput(
                f"{self.home}: cannot be the data folder: {error.strerror}; set PEIP_HOME"
            ) from None
        with self.connection() as connection:
            migrate(connection, str(self.path))
        self.take_in_unsaved()

    def keep(self, replay: Replay) -> str | None:
        """Store a match. If it had to be put aside instead, returns a warning that says where."""
        try:
            self._insert(replay)
        except BadInput as failure:
            try:
                return f"The match is not in the store ({failure}). {self._unsaved.keep(replay)}"
            except BadInput as second:
                raise BadInput(f"the match could not be kept: {failure}; {second}") from None
        return None

    def results(self, last: int | None = None) -> list[Result]:
        """The oldest first."""
        with self.connection() as connection:
            query = "SELECT result FROM matches ORDER BY number DESC LIMIT ?"
            rows = connection.execute(query, [last or -1]).fetchall()
            return [msgspec.json.decode(result, type=Result) for (result,) in reversed(rows)]

    def count(self) -> int:
        with self.connection() as connection:
            return int(connection.execute("SELECT count(*) FROM matches").fetchone()[0])

    def try_writing(self) -> None:
        """Raises `BadInput` if a match could not be stored now. It leaves the store as it was."""
        with self.connection() as connection:
            connection.execute("PRAGMA cache_size = 1")  # or nothing would reach the disk
            connection.execute("BEGIN IMMEDIATE")
            connection.execute(f"CREATE TABLE trial AS SELECT randomblob({_TRIAL_BYTES})")
            connection.rollback()

    def search(self, words: Sequence[str], most: int) -> list[Result]:
        """The newest first. Each word must be in the id, purpose, seed, game or a player."""
        found = """instr(lower(
            id || ' ' || purpose || ' ' || seed || ' ' || json_extract(result, '$.game')
            || (SELECT group_concat(' ' || player) FROM seats WHERE match = number)), lower(?))"""
        wanted = " AND ".join(["1", *[found] * len(words[:_MOST_WORDS])])
        query = f"SELECT result FROM matches WHERE {wanted} ORDER BY number DESC LIMIT ?"
        with self.connection() as connection:
            rows = connection.execute(query, [*words[:_MOST_WORDS], most])
            return [msgspec.json.decode(result, type=Result) for (result,) in rows]

    def replay(self, id_start: str) -> Replay:
        query = """SELECT packed FROM matches JOIN replays ON match = number
                   WHERE id >= :start AND id < :start || 'g' LIMIT 2"""
        with self.connection() as connection:
            rows = connection.execute(query, {"start": id_start.lower()}).fetchall()
            if len(rows) == 1:
                return parse_replay(zlib.decompress(rows[0][0]).decode(), str(self.path))
        count = "more than one" if rows else "no"
        raise BadInput(f"{count} stored match has the id {quoted(id_start)}; see `peip results`")

    def scores(self, key: str) -> list[Score]:
        """All that are comparable under one key, the oldest first."""
        query = """SELECT kind, player, player_version, profile_hash, seat, score, seed, purpose,
                   synthetic, complete, coalesce(CASE kind WHEN 'person'
                       THEN json_extract(result, '$.quality.view_version') END, 1)
                   FROM seats JOIN matches ON match = number WHERE key = ? ORDER BY number"""
        with self.connection() as connection:
            return [Score(*row) for row in connection.execute(query, [key])]

    def sources(self) -> list[tuple[str, Parity, SourceStamp]]:
        """All that results say of outside games, once each, with the hash of the rules."""
        query = """SELECT DISTINCT json_extract(result, '$.rules_hash', '$.verdict', '$.source')
                   FROM matches WHERE json_extract(result, '$.verdict') IS NOT NULL
                   AND json_extract(result, '$.source') IS NOT NULL"""
        decode = msgspec.json.Decoder(tuple[str, Parity, SourceStamp]).decode
        with self.connection() as connection:
            return [decode(found) for (found,) in connection.execute(query)]

    def _insert(self, replay: Replay) -> None:
        filed = match_rows_of(replay)
        with self.transaction() as connection:
            if not is_of_withdrawn(connection, replay.result):
                insert_match(connection, filed)

    def take_in_unsaved(self) -> None:
        for path in self._unsaved.waiting():
            with suppress(BadInput, OSError):  # it waits on, and `peip doctor` names it
                self._insert(read_replay(path))
                path.unlink()
        if not self._unsaved.waiting():
            self._unsaved.prepare()

    def unsaved(self) -> list[Path]:
        return self._unsaved.waiting()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        with self.connection() as connection, connection:
            connection.execute("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def connection(self) -> Iterator[sqlite3.Connection]:
        try:
            connection = sqlite3.connect(self.path, _LOCK_WAIT_SECONDS, isolation_level=None)
            with closing(connection):
                connection.execute("PRAGMA secure_delete = ON")
                yield connection
        except sqlite3.OperationalError as error:
            raise BadInput(f"{self.path}: {error}") from None
        except (sqlite3.DatabaseError, msgspec.DecodeError, zlib.error) as error:
            raise BadInput(f"{self.path}: damaged ({error}); move it aside to start anew") from None
