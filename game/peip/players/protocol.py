"""The agent protocol: one JSON object a line, in UTF-8. docs/protocol.md describes it."""

import re
from typing import Any, Generic, Literal, TypeVar

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import asdict

from peip.agent import Briefing, Limits
from peip.encoding import encode
from peip.game import AnyGame, Observation

MAX_LINE_BYTES = 1024 * 1024
MAX_LOG_BYTES = 8 * 1024 * 1024
READY_SECONDS = 60.0
SILENCE_SECONDS = 10.0

T = TypeVar("T")


class Start(Struct, Generic[T], tag="start", kw_only=True):
    """The first message. The agent answers with Ready."""

    protocol: Literal[1]
    game: str
    seat: int
    rules: T
    limits: Limits
    grants: tuple[str, ...]
    agent_seed: int
    memory: Any


class Observe(Struct, Generic[T], tag="observe"):
    """The agent answers each with one Reply."""

    tick: int
    observation: T


class End(Struct, tag="end"):
    """The last message. The agent may answer with a Farewell, and then exits."""

    score: int | float


class Ready(Struct, tag="ready"):
    version: str = ""
    privileged_teacher: bool = False


class Reply(Struct, Generic[T]):
    tick: int
    action: T | None
    belief: dict[str, list[tuple[Any, float]]] = {}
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
    memory: Raw = Raw()


_decode_heard = msgspec.json.Decoder(Heard).decode
_NOT_A_NUMBER = re.compile(rb"\b(NaN|Infinity)\b")


def line(message: object) -> bytes:
    return encode(message) + b"\n"


def start_line(briefing: Briefing) -> bytes:
    return line(Start(protocol=1, **asdict(briefing)))


def observe_line(seen: Observation) -> bytes:
    return line(Observe(seen.tick, seen))


def read_line(raw: bytes) -> Heard | None:
    """The JSON object on an agent's line, or `None` if the line is only its log."""
    raw = raw.lstrip(b"\xef\xbb\xbf \t")
    if not raw.startswith(b"{"):
        return None
    if b"NaN" in raw or b"Infinity" in raw:
        # Many encoders write these. As a number out of range, the aim is rejected, not logged.
        raw = _NOT_A_NUMBER.sub(b"1e999", raw)
    try:
        return _decode_heard(raw)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None


def read_field(field: Raw, kind: Any) -> Any:
    """A field of a line, or `None` if it is absent or not of that kind."""
    try:
        return msgspec.json.decode(field, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None


def schema(game: AnyGame) -> dict[str, Any]:
    """The JSON Schema of a game's messages. Each kind is also a definition of its own."""
    messages: dict[str, Any] = {
        "start": Start[game.rules_type],  # type: ignore[name-defined]
        "observe": Observe[game.observation_type],  # type: ignore[name-defined]
        "end": End,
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
