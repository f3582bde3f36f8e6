"""The panels and buttons that the plain view is laid out with."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil
from typing import Any

from peip.scene import Area, Box, Mark, Text, holds
from peip_app.views.plain.text import outline
from peip_assets.palette import AMBER, LINE, MUTED, PANEL, RAISED, TEXT, mix

_SIZE, _LINE_HEIGHT = 20, 20
_LETTER_WIDTH = 7  # a little over the usual; a line of wider ones is cut


@dataclass(frozen=True)
class Button:
    area: Area
    control: str  # what a click on it presses; it may be several, with spaces between
    label: str
    key: str = ""
    enabled: bool = True
    chosen: bool = False

    def marks(self, pointer: tuple[float, float]) -> Iterator[Mark]:
        left, top, width, height = self.area
        hovered = self.enabled and holds(self.area, *pointer)
        fill = mix(RAISED, AMBER, 0.14) if self.chosen else RAISED
        edge = AMBER if self.chosen else MUTED if hovered else LINE
        yield Box(self.area, fill if self.enabled else PANEL, edge=edge)
        y, room = top + height / 2 + 1, width - 22 - 8 * len(self.key)
        colour = TEXT if self.enabled else MUTED
        yield Text(self.label, left + 10, y, _SIZE, colour, "left", max_width=room)
        yield Text(self.key, left + width - 8, y, 16, AMBER if self.enabled else MUTED, "right")


def panel(area: Area, heading: str) -> Iterator[Mark]:
    left, top, width, _ = area
    yield Box(area, PANEL, edge=LINE)
    yield Text(heading, left + 14, top + 20, 21, AMBER, "left", max_width=width - 28)


def readout(area: Area, heading: str, value: Any, page: int, key: str) -> Iterator[Mark]:
    """A plain value in a panel, a page at a time. `key` turns it, from the last to the first."""
    left, top, width, height = area
    lines = [*outline(value, int((width - 28) / _LETTER_WIDTH))]
    rows = int((height - 46) / _LINE_HEIGHT)
    pages = max(ceil(len(lines) / rows), 1)
    page %= pages
    yield from panel(area, heading)
    if pages > 1:
        yield Text(
            f"{page + 1}/{pages}  {key}".strip(), left + width - 14, top + 20, 18, MUTED, "right"
        )
    for row, line in enumerate(lines[page * rows : (page + 1) * rows]):
        y = top + 48 + row * _LINE_HEIGHT
        yield Text(line, left + 14, y, _SIZE, align="left", max_width=width - 28)
