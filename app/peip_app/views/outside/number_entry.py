"""An action of several numbers, typed one after another."""

import re
from collections.abc import Iterator
from textwrap import wrap
from typing import Any

from peip.outside.spaces import Space
from peip.scene import Area, Mark, Text
from peip_app.translation import tr
from peip_app.views.outside.text_field import FIELD_HEIGHT, edited, field
from peip_assets.palette import AMBER, MUTED

_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)", re.ASCII)


class NumberEntry:
    """Whether the numbers are in range is for the firewall to say."""

    def __init__(self, space: Space, room: Area) -> None:
        self._rest = space.neutral()
        self._room = room
        self._typed = ""

    def type(self, text: str) -> None:
        self._typed = edited(self._typed, text)

    def clear(self) -> None:
        self._typed = ""

    def chosen(self) -> Any:
        """A part that is not typed stays at rest."""
        words = _NUMBER.findall(self._typed)
        return _filled(self._rest, (float(w) if "." in w else int(w) for w in words))

    def marks(self, pointer: tuple[float, float]) -> Iterator[Mark]:
        left, top, width, _ = self._room
        yield from field(self._room, self._typed, tr("Type the numbers"))
        lines = [tr("Return sends:"), *wrap(str(self.chosen()), 28, max_lines=4, placeholder="…")]
        for number, line in enumerate(lines):
            y, ink = top + FIELD_HEIGHT + 10 + 22 * number, AMBER if number else MUTED
            yield Text(line, left + 2, y, 19, ink, "left", max_width=width)


def _filled(shape: Any, numbers: Iterator[float]) -> Any:
    if isinstance(shape, dict):
        return {key: _filled(part, numbers) for key, part in shape.items()}
    if isinstance(shape, list):
        return [_filled(part, numbers) for part in shape]
    return next(numbers, shape)
