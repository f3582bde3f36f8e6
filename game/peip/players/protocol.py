"""The agent protocol: one JSON object a line, in UTF-8. docs/protocol.md describes it."""

import json
from typing import Any

from msgspec.structs import asdict

from peip.agent import Briefing
from peip.encoding import encode
from peip.game import Observation

VERSION = 1
MAX_LINE_BYTES = 1024 * 1024
MAX_LOG_BYTES = 8 * 1024 * 1024
READY_SECONDS = 60.0
SILENCE_SECONDS = 10.0


def line(message: dict[str, Any]) -> bytes:
    return encode(message) + b"\n"


def start_line(briefing: Briefing) -> bytes:
    return line({"type": "start", "protocol": VERSION, **asdict(briefing)})


def observe_line(seen: Observation) -> bytes:
    return line({"type": "observe", "tick": seen.tick, "observation": seen})


def end_line(score: float) -> bytes:
    return line({"type": "end", "score": score})


def read_message(raw: bytes) -> dict[str, Any] | None:
    """The JSON object on an agent's line, or `None` if the line is only its log."""
    text = raw.decode("utf-8", errors="replace").lstrip("\N{BYTE ORDER MARK} \t")
    if not text.startswith("{"):
        return None
    try:
        # This parser reads NaN and 1e999, so such an aim is rejected instead of passing for log.
        message: dict[str, Any] = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return message
