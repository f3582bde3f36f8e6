"""What is kept of each participant. Entries are only ever added, so that copies can be merged."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from peip.records.result import Result
from peip_lab.storage.store import Store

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


class Settled(Struct, frozen=True, tag="settled"):
    """The researcher's word on a pseudonym that was given on two machines. The last one holds."""

    turn: Annotated[int, Meta(ge=0)]
    repeat: bool  # whether this is a later visit of someone who had already enrolled


Entry = Begun | Answers | Reactions | Passed | Scripted | Settled
BEFORE, TUTORIAL, REACTION, AFTER, SCRIPTED = "before", "tutorial", "reaction", "after", "scripted"


class Record(Struct, frozen=True):
    participant: Participant
    entries: list[tuple[str, Entry]]  # in an order that no merge changes
    results: dict[str, Result]  # by id

    def entry(self, name: str) -> Any:
        return next((entry for key, entry in self.entries if key == name), None)

    @property
    def synthetic(self) -> bool:
        scripted = any(result.synthetic for result in self.results.values())
        return self.participant.synthetic or scripted or self.entry(SCRIPTED) is not None

    @property
    def attempts(self) -> list[Begun]:
        begun = [entry for _, entry in self.entries if isinstance(entry, Begun)]
        return sorted(begun, key=lambda each: (each.step, each.attempt, each.match))

    @property
    def settled(self) -> Settled | None:
        rulings = (entry for _, entry in self.entries if isinstance(entry, Settled))
        return max(rulings, key=lambda each: each.turn, default=None)

    @property
    def repeat(self) -> bool:
        return bool(self.settled and self.settled.repeat)

    def finished(self, step: int) -> Result | None:
        """If it was played to the end twice, the first time, when its seed was still unseen."""
        played = (self.results.get(each.match) for each in self.attempts if each.step == step)
        whole = (result for result in played if result and result.complete)
        return min(whole, key=lambda result: result.played_at, default=None)

    @property
    def debriefed(self) -> bool:
        return self.entry(AFTER) is not None

    @property
    def reaction_ms(self) -> list[float]:
        return test.ms if (test := self.entry(REACTION)) else []

    @property
    def answers(self) -> dict[str, str]:
        parts = filter(None, map(self.entry, (BEFORE, AFTER)))
        return {key: answer for part in parts for key, answer in part.by_question.items()}


def tidy(pseudonym: str) -> str:
    composed = unicodedata.normalize("NFC", pseudonym)
    return " ".join("".join(filter(str.isprintable, composed)).split())


def tidy_answer(text: str) -> str:
    """Any kind of space parts words, such as the wide one of Chinese input."""
    return tidy(" ".join(text.split()))


def pseudonym_key(pseudonym: str) -> str:
    """The same for spellings that one person could give on two days."""
    return unicodedata.normalize("NFKC", tidy(pseudonym)).casefold()


def with_pseudonym(records: Iterable[Record], pseudonym: str) -> list[Record]:
    key = pseudonym_key(pseudonym)
    return [each for each in records if pseudonym_key(each.participant.pseudonym) == key]


def count_withdrawn(store: Store, study: str, synthetic: bool = False) -> int:
    query = "SELECT count(*) FROM withdrawn WHERE study = ?1 AND coalesce(synthetic, ?2) = ?2"
    with store.connection() as connection:
        return int(connection.execute(query, [study, synthetic]).fetchone()[0])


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
        query = f"SELECT participant FROM participants WHERE {whose}"
        rows = connection.execute(query, [study, only])
        people = [msgspec.json.decode(row, type=Participant) for (row,) in rows]
    people.sort(key=lambda each: (each.slot, each.id))
    return [Record(each, entries[each.id], results[each.id]) for each in people]
