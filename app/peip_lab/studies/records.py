"""What is kept of each participant. Entries are only ever added, so that copies can be merged."""

import unicodedata
from collections import defaultdict
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from peip.records.result import Result
from peip_lab.store import Store

LONGEST_PSEUDONYM = 40
Id = Annotated[str, Meta(pattern="^[0-9a-f]{32}$")]


class Participant(Struct, frozen=True, kw_only=True):
    id: Id  # random, so it tells nothing
    pseudonym: Annotated[str, Meta(min_length=1, max_length=LONGEST_PSEUDONYM)]
    slot: Annotated[int, Meta(ge=0, le=10**6)]
    enrolled_at: str
    synthetic: bool


class Begun(Struct, frozen=True, tag="begun"):
    """Written before a match is shown. If no match has this id, it was interrupted."""

    step: Annotated[int, Meta(ge=0)]
    attempt: Annotated[int, Meta(ge=0)]
    match: Id


class Answers(Struct, frozen=True, tag="answers"):
    by_question: dict[str, str]


class Reactions(Struct, frozen=True, tag="reactions"):
    ms: list[Annotated[float, Meta(ge=0, le=1e7)]]
    too_soon: int


class Passed(Struct, frozen=True, tag="passed"):
    """A stage that leaves nothing else behind."""


class Scripted(Struct, frozen=True, tag="scripted"):
    """A script was at the keyboard for some of this visit."""


Entry = Begun | Answers | Reactions | Passed | Scripted
BEFORE, TUTORIAL, REACTION, AFTER, SCRIPTED = "before", "tutorial", "reaction", "after", "scripted"


class Record(Struct, frozen=True):
    participant: Participant
    entries: list[tuple[str, Entry]]  # in an order that no merge changes
    results: dict[str, Result]  # by id

    def entry(self, name: str) -> Any:
        return next((entry for called, entry in self.entries if called == name), None)

    @property
    def synthetic(self) -> bool:
        scripted = any(result.synthetic for result in self.results.values())
        return self.participant.synthetic or scripted or self.entry(SCRIPTED) is not None

    @property
    def attempts(self) -> list[Begun]:
        begun = [entry for _, entry in self.entries if isinstance(entry, Begun)]
        return sorted(begun, key=lambda each: (each.step, each.attempt, each.match))

    def finished(self, step: int) -> Result | None:
        played = (self.results.get(each.match) for each in self.attempts if each.step == step)
        return next((result for result in played if result and result.complete), None)

    @property
    def answers(self) -> dict[str, str]:
        parts = filter(None, map(self.entry, (BEFORE, AFTER)))
        return {key: answer for part in parts for key, answer in part.by_question.items()}


def tidy(pseudonym: str) -> str:
    return " ".join(
        "".join(filter(str.isprintable, unicodedata.normalize("NFC", pseudonym))).split()
    )


def alike(pseudonym: str) -> str:
    """The same for spellings that one person could give on two days."""
    return unicodedata.normalize("NFKC", tidy(pseudonym)).casefold()


def records_of(store: Store, study: str, only: str | None = None) -> list[Record]:
    """By slot. `only` is one participant's id."""
    whose = "participants.study = ? AND participants.id = coalesce(?, participants.id)"
    entries: dict[str, list[tuple[str, Entry]]] = defaultdict(list)
    results: dict[str, dict[str, Result]] = defaultdict(dict)
    decode_entry = msgspec.json.Decoder(Entry).decode
    with store.connection() as connection:
        query = f"""SELECT participants.id, name, body, result FROM participants
                    JOIN entries ON entries.participant = participants.id
                    LEFT JOIN matches ON matches.id = json_extract(CAST(body AS TEXT), '$.match')
                    WHERE {whose} ORDER BY name, body"""
        for who, name, body, result in connection.execute(query, [study, only]):
            entries[who].append((name, decode_entry(body)))
            if result:
                decoded = msgspec.json.decode(result, type=Result)
                results[who][decoded.id] = decoded
        rows = connection.execute(
            f"SELECT participant FROM participants WHERE {whose}", [study, only]
        )
        people = [msgspec.json.decode(row, type=Participant) for (row,) in rows]
    people.sort(key=lambda each: (each.slot, each.id))
    return [Record(each, entries[each.id], results[each.id]) for each in people]
