"""The agent protocol: one JSON object a line, in UTF-8. docs/protocol.md describes it."""

import re
from typing import Any, Generic, Literal, TypeVar

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import asdict

from peip.agent import Briefing, Description, Limits, Thought, Value
from peip.encoding import encode, through_json
from peip.game import AnyGame, Observation

MAX_LINE_BYTES = 1024 * 1024
MAX_THOUGHT_BYTES = 32 * 1024
MAX_LOG_BYTES = 8 * 1024 * 1024
READY_SECONDS = 60.0
SILENCE_SECONDS = 10.0

ABSENT = Raw(), Raw(b"null")

T = TypeVar("T")


class Start(Struct, Generic[T], tag="start", kw_only=True):
    """The first message. The agent answers with Ready."""

    protocol: Literal[1]
    game: str
    rules_version: int
    seat: int
    rules: T
    limits: Limits
    grants: tuple[str, ...]
    agent_seed: int
    memory: Any


class Observe(Struct, Generic[T], tag="observe", omit_defaults=True):
    """The agent answers each with one Reply. The last three come only by its `described_as`."""

    tick: int
    observation: T
    rules_text: str | None = None  # with the first alone
    text: str | None = None
    picture: bytes | None = None  # a PNG


class End(Struct, Generic[T], tag="end"):
    """The last message. The agent may answer with a Farewell, and then exits."""

    score: int | float
    observation: T | None


class Ready(Struct, tag="ready"):
    version: str = ""
    privileged_teacher: bool = False
    training: str = ""
    needs: list[str] = []
    described_as: list[Literal["text", "picture"]] = []


class Reply(Struct, Generic[T]):
    tick: int
    action: T | None
    belief: dict[str, list[tuple[Value, float]]] = {}
    intent: str = ""
    evidence: list[int] = []


class Farewell(Struct):
    memory: Any


class Heard(Struct, gc=False):
    """A line from an agent, unparsed below its top level so that even a huge one costs little."""

    type: Raw = Raw()
    tick: Raw = Raw()
    action: Raw = Raw()
    version: Raw = Raw()
    privileged_teacher: Raw = Raw()
    training: Raw = Raw()
    needs: Raw = Raw()
    described_as: Raw = Raw()
    memory: Raw = Raw()
    belief: Raw = Raw()
    intent: Raw = Raw()
    evidence: Raw = Raw()


_BEFORE_A_LINE = b"\xef\xbb\xbf \t"
_MOST_MENDED = 5000
_NOT_A_NUMBER = re.compile(rb'((?:"(?:[^"\\]++|\\.)*+"?|[^"NI]++)*+)(NaN|Infinity|.|$)', re.DOTALL)


def line(message: object) -> bytes:
    return encode(message) + b"\n"


def start_line(briefing: Briefing) -> bytes:
    return line(Start(protocol=1, **asdict(briefing)))


def observe_line(seen: Observation) -> bytes:
    return line(Observe(seen.tick, seen.to_wire()))


def described_line(seen: Observation, told: Description, first: bool) -> bytes:
    rules = told.rules if first else None
    return line(Observe(seen.tick, seen.to_wire(), rules, told.text, told.picture))


def end_line(score: float, last: Observation | None) -> bytes:
    return line(End(score, last and last.to_wire()))


def read_line(raw: bytes) -> Heard | None:
    """The JSON object on an agent's line, or `None` if the line is only its log."""
    raw = raw.lstrip(_BEFORE_A_LINE)
    if not raw.startswith(b"{"):
        return None
    heard: Heard | None = read_as(raw, Heard)
    if heard is None and (b"NaN" in raw or b"Infinity" in raw):
        # Many encoders write these. As a number out of range, the aim is rejected, not logged.
        heard = read_as(_NOT_A_NUMBER.sub(_out_of_range, raw, count=_MOST_MENDED), Heard)
    return heard


def is_a_note(message: Heard, raw: bytes) -> bool:
    """Whether it is a debug line, which may well name the tick: keys of its own, and no action."""
    if len(message.action):
        return False
    keys = read_as(raw.lstrip(_BEFORE_A_LINE), dict[str, Raw])
    return keys is None or not keys.keys() <= set(Reply.__struct_fields__)


def _out_of_range(found: re.Match[bytes]) -> bytes:
    """The first group is all that came before, with its strings skipped whole."""
    return found[1] + (b"1e999" if len(found[2]) > 1 else found[2])


def read_as(text: Raw | bytes, kind: Any) -> Any:
    """A line or one of its fields, or `None` if it is absent or not of that kind."""
    try:
        return msgspec.json.decode(text, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None


def read_thought(message: Heard) -> Thought | None:
    """The thought that a reply carries, if any. Raises `ValueError` with what is wrong with it."""
    told = {name: getattr(message, name) for name in Thought.__struct_fields__}
    told = {name: field for name, field in told.items() if field not in ABSENT}
    if sum(map(len, told.values())) > MAX_THOUGHT_BYTES:
        raise ValueError(f"it is over {MAX_THOUGHT_BYTES // 1024} KB")
    try:
        return through_json(told, Thought) if told else None
    except ValueError as error:
        raise ValueError(str(error)[:200]) from None


def schema(game: AnyGame) -> dict[str, Any]:
    """The JSON Schema of a game's messages. Each kind is also a definition of its own."""
    messages: dict[str, Any] = {
        "start": Start[game.rules_type],  # type: ignore[name-defined]
        "observe": Observe[game.observation_type],  # type: ignore[name-defined]
        "end": End[game.observation_type],  # type: ignore[name-defined]
        "ready": Ready,
        "reply": Reply[game.action_type],  # type: ignore[name-defined]
        "farewell": Farewell,
    }
    schemas, parts = msgspec.json.schema_components(list(messages.values()))
    for name, reference in zip(messages, schemas, strict=True):
        parts[name] = parts.pop(reference["$ref"].rpartition("/")[2]) | {"title": name}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Agent protocol 1, for version {game.version} of {game.name}",
        "anyOf": [{"$ref": f"#/$defs/{name}"} for name in messages],
        "$defs": parts,
    }
