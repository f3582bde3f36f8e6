"""The store's list of experiments that have been begun, with their progress and their reports."""

from datetime import UTC, datetime

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from peip.encoding import digest, encode
from peip.errors import BadInput
from peip_lab.experiments.experiment import Experiment
from peip_lab.reports.document import Report
from peip_lab.storage.store import Store


class Run(Struct, frozen=True):
    number: int
    title: str
    started_at: str
    done: int
    total: int
    finished: bool


class Runs:
    def __init__(self, store: Store) -> None:
        self._store = store

    def begin(self, experiment: Experiment) -> tuple[int, bool]:
        """Its number, and whether it is new. An unfinished one is taken up, with its seeds."""
        asked = digest(replace(experiment, seeds=replace(experiment.seeds, each=[])))
        now = datetime.now(UTC).isoformat(timespec="seconds")
        with self._store.transaction() as connection:
            query = "SELECT number FROM runs WHERE asked = ? AND NOT finished"
            if found := connection.execute(query, [asked]).fetchone():
                return found[0], False
            query = "INSERT INTO runs (asked, title, started_at, experiment) VALUES (?, ?, ?, ?)"
            added = connection.execute(query, [asked, experiment.title, now, encode(experiment)])
            return added.lastrowid or 0, True

    def note(
        self, number: int, done: int, total: int, report: Report | None, finished: bool
    ) -> None:
        query = """UPDATE runs SET done = ?, total = ?, report = coalesce(?, report), finished = ?
                   WHERE number = ? AND NOT finished"""
        with self._store.transaction() as connection:
            connection.execute(query, [done, total, report and encode(report), finished, number])

    def listed(self) -> list[Run]:
        """The newest first."""
        query = f"SELECT {', '.join(Run.__struct_fields__)} FROM runs ORDER BY number DESC"
        with self._store.connection() as connection:
            return [Run(*row) for row in connection.execute(query)]

    def experiment(self, number: int) -> Experiment:
        return msgspec.json.decode(self._column("experiment", number), type=Experiment)

    def report(self, number: int) -> Report | None:
        """A draft, until the run is finished."""
        stored = self._column("report", number)
        return msgspec.json.decode(stored, type=Report) if stored else None

    def _column(self, name: str, number: int) -> bytes:
        query = f"SELECT {name} FROM runs WHERE number = ?"
        with self._store.connection() as connection:
            found = connection.execute(query, [number]).fetchone()
        if found is None:
            raise BadInput(f"there is no run {number}")
        stored: bytes = found[0]
        return stored
