"""Enrolling someone who came by a link. They get a random pseudonym, and a planned slot or none."""

import secrets
import sqlite3
from collections.abc import Callable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from peip.errors import BadInput
from peip_lab.studies import recruits
from peip_lab.studies.analysis import judge
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.design import Study
from peip_lab.studies.places import Holder, Places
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


class BrowserUsed(BadInput):
    """Under another id, so that a new one would be a second look at the seeds."""


class _Vacancies(Struct):
    """By slot, with whoever holds it."""

    unused: dict[int, str | None]  # it is free, or will never fill its part of the schedule
    abandoned: dict[int, str | None] = {}  # its holder may yet come back
    in_use: int = 0


class OnlineReception(Reception):
    def __init__(
        self,
        catalogue: Catalogue,
        study: Study,
        recruit: Recruit,
        absent: Absent,
        recount: Callable[[], object],
        counting: set[str] | None = None,
    ) -> None:
        """Receptions that share `counting` judge a finished visit that counts only once."""
        super().__init__(catalogue, study, recruit.synthetic)
        self.recruit = replace(recruit, synthetic=self._scripted)
        self._absent = absent
        self._recount = recount
        self._counting = set() if counting is None else counting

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

    def check_new(self) -> None:
        """So that they hear at once what enrolling would say."""
        with self._catalogue.store.connection() as connection:
            self._check_new(connection)

    def places_left(self) -> int:
        with self._catalogue.store.connection() as connection:
            found = self._vacancies(connection)
        return len(found.unused | found.abandoned)

    def is_full(self) -> bool:
        """For good: no place is left, and none can come free."""
        with self._catalogue.store.connection() as connection:
            found = self._vacancies(connection)
        return not (found.unused or found.abandoned or found.in_use)

    def enrol(self, entries: Mapping[str, Entry]) -> Visit:
        """The lowest slot, so that the schedule fills from its start. An absentee's goes last."""
        catalogue, study = self._catalogue, self._study
        with catalogue.store.transaction() as connection:
            self._check_new(connection)
            found = self._vacancies(connection)
            if not (slots := found.unused or found.abandoned):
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
        # A one-time link is known before it is used, and vouches for its holder.
        if not known and recruits.has_begun_in(connection, self._study, self.recruit.browser):
            raise BrowserUsed("this browser has begun under another id")

    def _vacancies(self, connection: sqlite3.Connection) -> _Vacancies:
        """Only this server's own recruits can lose their slots."""
        study = self._study
        listed = self._catalogue.listed(study.name)
        places = Places(connection, listed, study.design.participants, self._scripted)
        query = "SELECT participant, key FROM recruits WHERE study = ?"
        own = dict(connection.execute(query, [study.name]))
        found = _Vacancies(unused=dict.fromkeys(places.free()))
        for holder in (each for each in places.holders if each.participant.id in own):
            who = holder.participant
            if self._is_wasted(holder):
                found.unused[who.slot] = who.id
            elif not holder.finished and self._absent(own[who.id]):
                found.abandoned[who.slot] = who.id
            elif not holder.finished:
                found.in_use += 1
        return found

    def _is_wasted(self, holder: Holder) -> bool:
        who = holder.participant
        if holder.scripted and not who.synthetic:
            return True
        if not holder.finished:
            return holder.left
        if who.id not in self._counting:
            own = records_of(self._catalogue.store, self._study.name, who.id)
            if any(each.counts for each in judge(self._study, own)):
                self._counting.add(who.id)
        return who.id not in self._counting
