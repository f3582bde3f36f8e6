"""Enrolling someone who came by a link. They get a random pseudonym, and a planned slot or none."""

import secrets
import sqlite3
from collections.abc import Callable, Mapping

from msgspec.structs import replace

from peip.errors import BadInput
from peip_lab.studies import recruits
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.design import Study
from peip_lab.studies.places import Places
from peip_lab.studies.reception import Reception
from peip_lab.studies.records import (
    ONLINE,
    REPLACED,
    SCRIPTED,
    Entry,
    Passed,
    Record,
    Scripted,
    records_of,
)
from peip_lab.studies.recruits import Recruit
from peip_lab.studies.visit import Visit, add_entries, add_participant

Absent = Callable[[str], bool]  # whether a recruit, by key, has been away for too long


class StudyFull(BadInput):
    pass


class OnlineReception(Reception):
    def __init__(
        self,
        catalogue: Catalogue,
        study: Study,
        recruit: Recruit,
        absent: Absent,
        recount: Callable[[], object],
    ) -> None:
        super().__init__(catalogue, study, recruit.synthetic)
        self.recruit = replace(recruit, synthetic=self._scripted)
        self._absent = absent
        self._recount = recount

    def record(self) -> Record | None:
        who, store = self.recruit.participant, self._catalogue.store
        return next(iter(records_of(store, self._study.name, who)), None) if who else None

    def recognised(self) -> Visit | None:
        if (record := self.record()) is None:
            return None
        catalogue, who = self._catalogue, record.participant
        return Visit(catalogue, self._study, who, self._scripted, self._recount)

    def hand_to_a_script(self) -> None:
        """In mid-visit. From now on none of it counts as a person's."""
        self._scripted, self.recruit = True, replace(self.recruit, synthetic=True)
        if visit := self.recognised():
            visit.note(SCRIPTED, Scripted())

    def places_left(self) -> int:
        with self._catalogue.store.connection() as connection:
            return len(self._open_slots(connection))

    def enrol(self, entries: Mapping[str, Entry]) -> Visit:
        """The lowest slot that is free or abandoned, so that the schedule fills from its start."""
        catalogue, study = self._catalogue, self._study
        with catalogue.store.transaction() as connection:
            self._check_new(connection)
            if not (slots := self._open_slots(connection)):
                raise StudyFull(f"{study.name} is full")
            if last_holder := slots[slot := min(slots)]:
                add_entries(connection, last_holder, {REPLACED: Passed()})
            catalogue.freeze(connection, study)
            pseudonym = f"online-{secrets.token_hex(5)}"
            who = add_participant(connection, study, pseudonym, slot, self._scripted)
            add_entries(connection, who.id, {**entries, ONLINE: Passed()})
            recruits.keep(connection, enrolled := replace(self.recruit, participant=who.id))
        self.recruit = enrolled
        return Visit(catalogue, study, who, self._scripted, self._recount)

    def screen_out(self, question: str) -> None:
        """Their id is kept, or a reload would let them try other answers."""
        super().screen_out(question)
        self.recruit = replace(self.recruit, outcome="screened out")
        with self._catalogue.store.transaction() as connection:
            self._check_new(connection)
            recruits.keep(connection, self.recruit)

    def _check_new(self, connection: sqlite3.Connection) -> None:
        if (known := recruits.find(connection, self._study, self.recruit.key)) and known.has_begun:
            raise BadInput("this id has been enrolled meanwhile")

    def _open_slots(self, connection: sqlite3.Connection) -> dict[int, str | None]:
        """Each with whoever abandoned it. Only this server's own recruits can have."""
        study = self._study
        listed = self._catalogue.listed(study.name)
        places = Places(connection, listed, study.design.participants, self._scripted)
        query = "SELECT participant, key FROM recruits WHERE study = ?"
        own = dict(connection.execute(query, [study.name]))
        abandoned: dict[int, str | None] = {
            each.participant.slot: each.participant.id
            for each in places.holders
            if each.participant.id in own
            and not each.finished
            and (each.left or self._absent(own[each.participant.id]))
        }
        return abandoned | dict.fromkeys(places.free())
