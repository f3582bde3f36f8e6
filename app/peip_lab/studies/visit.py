"""One participant's way through a study. Where they are follows from what has been stored."""

import sqlite3
import uuid
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from functools import partial
from itertools import chain

from peip.encoding import encode
from peip.errors import BadInput
from peip.home import script_at_keyboard
from peip_lab.studies.analysis import refresh_baselines
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.design import Study
from peip_lab.studies.places import Places
from peip_lab.studies.records import (
    AFTER,
    SCRIPTED,
    Begun,
    Entry,
    Participant,
    Record,
    Scripted,
    Station,
    records_of,
    tidy,
    with_pseudonym,
)
from peip_lab.studies.schedule import ScheduledMatch, fixtures


class Visit:
    def __init__(
        self,
        catalogue: Catalogue,
        study: Study,
        participant: Participant,
        scripted: bool = False,
        recount: Callable[[], object] | None = None,
    ) -> None:
        """`recount` brings the baselines up to date, for a caller that cannot wait for that."""
        self.study = study
        self._scripted = scripted
        self._recount = recount or partial(refresh_baselines, catalogue.store, study)
        self.code = participant.code
        self.fixtures: list[ScheduledMatch] = fixtures(study, participant.slot)
        self._store = catalogue.store
        self._id = participant.id

    @classmethod
    def enrol(
        cls,
        catalogue: Catalogue,
        study: Study,
        pseudonym: str,
        entries: Mapping[str, Entry] | None = None,
    ) -> "Visit":
        """No one is stored without their `entries`. The first enrolment freezes the study."""
        listed, planned = catalogue.listed(study.name), study.design.participants
        with catalogue.store.transaction() as connection:
            enrolled = records_of(catalogue.store, study.name)
            if not tidy(pseudonym) or with_pseudonym(enrolled, pseudonym):
                raise BadInput("that pseudonym is empty, or taken")
            places = Places(connection, listed, planned, scripted := script_at_keyboard())
            slot = next(chain(places.free(), places.beyond()))
            catalogue.freeze(connection, study)
            participant = add_participant(connection, study, tidy(pseudonym), slot, scripted)
            add_entries(connection, participant.id, entries or {})
        return cls(catalogue, study, participant)

    @classmethod
    def known(cls, catalogue: Catalogue, study: Study, pseudonym: str) -> "Visit | None":
        found = with_pseudonym(records_of(catalogue.store, study.name), pseudonym)
        return cls(catalogue, study, found[0].participant) if found else None

    @property
    def record(self) -> Record:
        found = records_of(self._store, self.study.name, self._id)
        if not found:
            raise BadInput("this participant has withdrawn")
        return found[0]

    @property
    def scripted(self) -> bool:
        """Whether a script is playing at this sitting."""
        return self._scripted or script_at_keyboard()

    @property
    def finished(self) -> bool:
        return self.record.debriefed

    def note(self, name: str, entry: Entry) -> None:
        marks = {SCRIPTED: Scripted()} if self.scripted else {}
        with self._store.transaction() as connection:
            add_entries(connection, self._id, {name: entry, **marks})
        if name == AFTER:
            self._recount()

    def next_step(self) -> int | None:
        """A match that waits for the store has been played, and must not be played again."""
        if self._store.unsaved():
            self._store.take_in_unsaved()
        record = self.record
        for path in self._store.unsaved():
            if any(each.match == path.stem for each in record.attempts):
                raise BadInput(f"{path}: this match is safe, but the store cannot take it yet")
        return next((n for n in range(len(self.fixtures)) if not record.finished(n)), None)

    def begin(self, step: int, station: Station | None = None) -> tuple[str, str]:
        """The seed to play, which counts as seen from now on, and the id for its match."""
        attempt = sum(each.step == step for each in self.record.attempts)
        self.note(
            f"match {step} {attempt}", begun := Begun(step, attempt, uuid.uuid4().hex, station)
        )
        return self.fixtures[step].seed(self.study, attempt), begun.match


def add_participant(
    connection: sqlite3.Connection, study: Study, pseudonym: str, slot: int, synthetic: bool
) -> Participant:
    participant = Participant(
        id=uuid.uuid4().hex,
        pseudonym=pseudonym,
        slot=slot,
        enrolled_at=datetime.now(UTC).isoformat(timespec="seconds"),
        synthetic=synthetic,
    )
    row = participant.id, study.name, encode(participant)
    connection.execute("INSERT INTO participants VALUES (?, ?, ?)", row)
    return participant


def add_entries(connection: sqlite3.Connection, who: str, entries: Mapping[str, Entry]) -> None:
    """Nothing is added for someone who has withdrawn."""
    query = "INSERT OR IGNORE INTO entries SELECT id, ?, ? FROM participants WHERE id = ?"
    connection.executemany(query, [(name, encode(each), who) for name, each in entries.items()])
