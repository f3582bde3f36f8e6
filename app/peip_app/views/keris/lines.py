"""A line of text and its tone, which the window and the page each turn into a colour."""

from typing import Literal

from msgspec import Struct

Tone = Literal["plain", "muted", "good", "warn", "bad"]


class Line(Struct, frozen=True):
    text: str
    tone: Tone = "plain"
