"""A line that a person types into."""

from collections.abc import Iterator

from peip.scene import Area, Box, Mark, Text
from peip.view import BACKSPACE
from peip_assets.palette import BACKDROP, MUTED, TEXT

FIELD_HEIGHT = 38  # with the gap under it
_LONGEST, _MOST_SHOWN = 400, 24


def edited(line: str, typed: str) -> str:
    return line[:-1] if typed == BACKSPACE else (line + typed)[:_LONGEST]


def field(room: Area, line: str, hint: str) -> Iterator[Mark]:
    """At the top of the room."""
    left, top, width, _ = room
    yield Box((left, top, width, 30), BACKDROP, edge=MUTED)
    text, ink = (f"{line[-_MOST_SHOWN:]}|", TEXT) if line else (hint, MUTED)
    yield Text(text, left + 8, top + 15, 19, ink, "left", max_width=width - 16)
