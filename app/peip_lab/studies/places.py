"""Who holds which slot of a study's schedule. Scripts have slots apart from people's."""

import sqlite3
from collections.abc import Iterator
from itertools import count

import msgspec
from msgspec import Struct

from peip_lab.studies.catalogue import StudyRow
from peip_lab.studies.records import AFTER, LEFT_EARLY, REPLACED, SCRIPTED, Participant
from peip_lab.studies.schedule import slots_of


class Holder(Struct, frozen=True):
    participant: Participant
    finished: bool
    left: bool  # for good
    scripted: bool  # at any time


class Places:
    """As they are within the connection's transaction."""

    def __init__(
        self, connection: sqlite3.Connection, listed: StudyRow, planned: int, synthetic: bool
    ) -> None:
        has = "EXISTS (SELECT 1 FROM entries WHERE entries.participant = id AND name = ?)"
        query = f"""SELECT participant, {has}, {has}, {has} FROM participants
                    WHERE study = ? AND NOT {has}"""
        rows = connection.execute(query, [AFTER, LEFT_EARLY, SCRIPTED, listed.name, REPLACED])
        everyone = (
            Holder(msgspec.json.decode(who, type=Participant), *map(bool, marks))
            for who, *marks in rows
        )
        self.holders = [each for each in everyone if each.participant.synthetic == synthetic]
        self._taken = {each.participant.slot for each in self.holders}
        elsewhere = msgspec.json.decode(listed.taken)
        self._taken |= {slot for slot, scripted in elsewhere if scripted == synthetic}
        self._listed, self._planned = listed, planned

    def free(self) -> list[int]:
        """Of this machine's share of the planned slots."""
        own = slots_of(self._listed.share, self._listed.shares, self._planned)
        return [slot for slot in own if slot not in self._taken]

    def beyond(self) -> Iterator[int]:
        """Past the planned count, the machines take slots in turn."""
        slots = count(self._planned + self._listed.share - 1, self._listed.shares)
        return (slot for slot in slots if slot not in self._taken)
