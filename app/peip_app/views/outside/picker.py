"""The legal actions as buttons, a page at a time. Typing narrows them."""

from collections.abc import Iterator, Mapping
from math import ceil

from peip.scene import Area, Box, Mark, Text, holds
from peip.view import Control
from peip_app.translation import tr
from peip_app.views.outside.text_field import FIELD_HEIGHT, edited, field
from peip_assets.palette import AMBER, INK, LINE, MUTED, RAISED, TEXT

CONTROLS = (
    Control("previous", tr("Previous action"), ("Left",)),
    Control("next", tr("Next action"), ("Right",)),
    Control("above", tr("The action above"), ("Up",)),
    Control("below", tr("The action below"), ("Down",)),
    Control("page back", tr("Previous page"), ("PgUp",)),
    Control("page on", tr("Next page"), ("PgDown",)),
)
_DIRECTIONS = {"previous": "left", "next": "right", "above": "up", "below": "down"}
_ROW, _GAP, _PAGER = 30, 4, 28
_LETTER = 8.5  # about as wide as one is
_MOST_COLUMNS = 4


class Picker:
    def __init__(self, room: Area) -> None:
        self._room = room
        self._rows = max(1, int((room[3] - FIELD_HEIGHT - _PAGER) // _ROW))
        self.offer({})

    def offer(self, names: Mapping[int, str]) -> None:
        """Each legal action, with its name."""
        self.names = names
        longest = max(map(len, names.values()), default=1)
        fitting = int(self._room[2] // (longest * _LETTER + 14))
        self._columns = max(1, min(fitting, _MOST_COLUMNS, ceil(len(names) / 4)))
        self.narrow("")

    def type(self, text: str) -> None:
        self.narrow(edited(self._typed, text))

    def narrow(self, typed: str) -> None:
        """Names that are just that come first, and then those that begin so."""
        self._typed, self._cursor, wanted = typed, 0, typed.casefold()

        def rank(action: int) -> tuple[bool, ...]:
            name = self.names[action]
            return name != typed, not name.startswith(typed), not name.casefold().startswith(wanted)

        fitting = (action for action, name in self.names.items() if wanted in name.casefold())
        self._listed = sorted(fitting, key=rank)

    def press(self, control: str) -> int | None:
        """Where the actions are nothing but directions, as in 2048, an arrow chooses its own."""
        by_name = {name.casefold(): action for action, name in self.names.items()}
        if by_name.keys() <= set(_DIRECTIONS.values()):
            return by_name.get(_DIRECTIONS.get(control, ""))
        page, across = self._page_size, self._columns
        steps = {"previous": -1, "next": 1, "above": -across, "below": across}
        step = (steps | {"page back": -page, "page on": page}).get(control, 0)
        self._cursor = max(0, min(self._cursor + step, len(self._listed) - 1))
        return None

    def chosen(self) -> int | None:
        return self._listed[self._cursor] if self._listed else None

    def click(self, x: float, y: float) -> int | None:
        for control, area in self._pager():
            if holds(area, x, y):
                self.press(control)
        return next((self._listed[n] for n, area in self._buttons() if holds(area, x, y)), None)

    def marks(self, pointer: tuple[float, float]) -> Iterator[Mark]:
        left, top, width, height = self._room
        yield from field(self._room, self._typed, tr("Type to find an action"))
        for index, area in self._buttons():
            name = self.names[self._listed[index]]
            yield from _button(area, name, index == self._cursor, holds(area, *pointer))
        if self.names and not self._listed:
            yield Text(tr("No legal action has that."), left + width / 2, top + 56, 18, MUTED)
        for (_, area), sign in zip(self._pager(), "<>", strict=False):
            yield from _button(area, sign, False, holds(area, *pointer))
        if self._pages > 1:
            page = f"{self._cursor // self._page_size + 1} / {self._pages}"
            yield Text(page, left + width / 2, top + height - _PAGER / 2 + 2, 18, MUTED)

    @property
    def _page_size(self) -> int:
        return self._rows * self._columns

    @property
    def _pages(self) -> int:
        return ceil(len(self._listed) / self._page_size)

    def _buttons(self) -> Iterator[tuple[int, Area]]:
        left, top, width, _ = self._room
        pitch, first = (width + _GAP) / self._columns, self._cursor - self._cursor % self._page_size
        for index in range(first, min(first + self._page_size, len(self._listed))):
            row, column = divmod(index - first, self._columns)
            corner = left + column * pitch, top + FIELD_HEIGHT + row * _ROW
            yield index, (*corner, pitch - _GAP, _ROW - _GAP)

    def _pager(self) -> Iterator[tuple[str, Area]]:
        left, top, width, height = self._room
        if self._pages > 1:
            for control, x in (("page back", left), ("page on", left + width - 56)):
                yield control, (x, top + height - _PAGER + _GAP, 56, _PAGER - _GAP)


def _button(area: Area, name: str, chosen: bool, pointed_at: bool) -> Iterator[Mark]:
    left, top, width, height = area
    yield Box(area, AMBER if chosen else RAISED, edge=TEXT if pointed_at else LINE)
    ink = INK if chosen else TEXT
    yield Text(name, left + width / 2, top + height / 2, 19, ink, max_width=width - 6)
