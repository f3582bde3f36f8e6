"""What is kept of each participant. Entries are only ever added, so that copies can be merged."""

import unicodedata
import uuid
from collections import defaultdict
from collections.abc import Iterable
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from peip.records.result import Result
from peip_lab.storage.store import Store
from peip_lab.studies.design import Answer, Design

LONGEST_PSEUDONYM = 40
SOONEST_MS, LATEST_MS = 100, 1500  # of a reaction: sooner is a guess, and later a lapse
WAIT_MS = 1000, 3000  # the least and the most, before each signal of the reaction test
Id = Annotated[str, Meta(pattern="^[0-9a-f]{32}$")]
Where = Literal["desktop", "online"]


class Participant(Struct, frozen=True, kw_only=True):
    id: Id  # random, so it tells nothing
    pseudonym: Annotated[str, Meta(min_length=1, max_length=LONGEST_PSEUDONYM)]
    slot: Annotated[int, Meta(ge=0, le=10**6)]
    enrolled_at: str
    synthetic: bool

    @property
    def code(self) -> str:
        """What they are given to withdraw by."""
        return f"{self.id[:4]}-{self.id[4:8]}"


class Station(Struct, frozen=True, omit_defaults=True):
    """Where a match was played."""

    site: str = ""  # as the researcher named it
    system: str = ""  # such as "Windows 11"
    display: str = ""  # such as "1920x1080, 60 Hz, scale 1.25"


class Begun(Struct, frozen=True, omit_defaults=True, tag="begun"):
    """Written before a match is shown. If no match has this id, it was interrupted."""

    step: Annotated[int, Meta(ge=0)]
    attempt: Annotated[int, Meta(ge=0)]
    match: Id
    station: Station | None = None


class Answers(Struct, frozen=True, tag="answers"):
    by_question: dict[str, Answer]


class Consented(Struct, frozen=True, tag="consented"):
    text: str  # the design's `consent_hash`
    items: dict[str, bool]  # whether they agreed to each
    at: str  # ISO 8601, in UTC


class Comprehension(Struct, frozen=True, tag="comprehension"):
    """A question that was answered wrongly is explained, and asked again."""

    rulebook: str  # a hash of the account that was shown
    rounds: list[dict[str, bool]]  # whether each question that was asked was answered rightly

    @property
    def passed(self) -> bool:
        return bool(self.rounds) and all(self.rounds[-1].values())


class SoundCheck(Struct, frozen=True, tag="sound check"):
    """They said from which side each of some sounds came."""

    rounds: list[list[bool]]  # whether each answer was right; none if there was no sound device

    @property
    def passed(self) -> bool:
        return bool(self.rounds) and all(self.rounds[-1])


class Reactions(Struct, frozen=True, tag="reactions"):
    ms: list[Annotated[float, Meta(ge=0, le=1e7)]]
    too_soon: int


def is_reaction(ms: float) -> bool:
    return SOONEST_MS <= ms <= LATEST_MS


class Passed(Struct, frozen=True, omit_defaults=True, tag="passed"):
    """A stage that leaves nothing else behind."""

    version: int = 1  # of the stage


class Scripted(Struct, frozen=True, tag="scripted"):
    """A script was at the keyboard for some of this visit."""


class Settled(Struct, frozen=True, tag="settled"):
    """The researcher's word on a pseudonym that was given on two machines. The last one holds."""

    turn: Annotated[int, Meta(ge=0)]
    repeat: bool  # whether this is a later visit of someone who had already enrolled


Entry = (
    Begun
    | Answers
    | Consented
    | Comprehension
    | SoundCheck
    | Reactions
    | Passed
    | Scripted
    | Settled
)
BEFORE, TUTORIAL, REACTION, AFTER, SCRIPTED = "before", "tutorial", "reaction", "after", "scripted"
CONSENT, COMPREHENSION, SOUND_CHECK = "consent", "comprehension", "sound check"
SCREENING, LEFT_EARLY = "screening", "left early"
ONLINE, REPLACED = "online", "replaced"  # enrolled in a browser; their slot was given out again
TUTORIAL_VERSION = 2  # 1 taught only the controls


def after_match(step: int) -> str:
    """The name of the entry that holds the answers given after that step of a visit."""
    return f"answers {step}"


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
    def consent(self) -> Consented | None:
        """A no at any sitting holds, since whoever types a pseudonym may be someone else."""
        if not (given := [entry for _, entry in self.entries if isinstance(entry, Consented)]):
            return None
        first = min(given, key=lambda each: each.at)
        items = {name: all(each.items.get(name) for each in given) for name in first.items}
        return Consented(first.text, items, first.at)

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
    def left(self) -> bool:
        """For good."""
        return self.entry(LEFT_EARLY) is not None

    @property
    def ended(self) -> bool:
        """Whether the visit cannot be gone on with."""
        return any(map(self.entry, (AFTER, LEFT_EARLY, REPLACED)))

    @property
    def online(self) -> bool:
        return self.entry(ONLINE) is not None

    @property
    def where(self) -> Where:
        return "online" if self.online else "desktop"

    @property
    def replaced(self) -> bool:
        return self.entry(REPLACED) is not None

    @property
    def trials_ms(self) -> list[float]:
        return test.ms if (test := self.entry(REACTION)) else []

    @property
    def reaction_ms(self) -> list[float]:
        """The trials that count."""
        return list(filter(is_reaction, self.trials_ms))

    def check(self, name: str) -> Any:
        """As far as they took it. It is stored anew after each round."""
        copies = (
            entry
            for key, entry in self.entries
            if key == name and isinstance(entry, Comprehension | SoundCheck)
        )
        return max(copies, key=lambda each: len(each.rounds), default=None)

    def failed(self, check: str) -> bool:
        return (taken := self.check(check)) is not None and not taken.passed

    def may_be_released(self, design: Design) -> bool:
        """Only a stored yes will do."""
        agreed = consent.items if (consent := self.consent) else {}
        return all(agreed.get(item.id) for item in design.consent_items if item.for_release)

    @property
    def answers(self) -> dict[str, Answer]:
        parts = filter(None, map(self.entry, (SCREENING, BEFORE, AFTER)))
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


def note_screened_out(store: Store, study: str, question: str, synthetic: bool) -> None:
    """Only that someone was, and by which question's rule: nothing that they said is kept."""
    with store.transaction() as connection:
        row = uuid.uuid4().hex, study, question, synthetic
        connection.execute("INSERT INTO screened_out VALUES (?, ?, ?, ?)", row)


def count_screened_out(store: Store, study: str, synthetic: bool = False) -> dict[str, int]:
    """By question."""
    query = """SELECT question, count(*) FROM screened_out WHERE study = ? AND synthetic = ?
               GROUP BY question ORDER BY question"""
    with store.connection() as connection:
        return dict(connection.execute(query, [study, synthetic]))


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
