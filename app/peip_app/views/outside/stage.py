"""The game's own screen: its picture, its text, or both."""

import re
import zlib
from collections.abc import Iterator
from functools import cached_property
from math import ceil
from textwrap import wrap

import numpy as np

from peip.outside.messages import Shown
from peip.outside.packing import Packed
from peip.scene import Area, Box, Frame, Mark, Mono, Size
from peip_app.translation import tr
from peip_app.views.outside.chess import Board
from peip_assets.palette import LINE, PANEL, TEXT

AREA: Area = 12, 12, 688, 592
_ESCAPES = re.compile(r"\x1b\[[\d;]*[A-Za-z]|[\x00-\x09\x0b-\x1f\x7f]")  # a terminal's colours
_LONGEST_TEXT = 20_000
_WIDEST, _WIDEST_CAPTION = 100, 72  # in letters
_LINES_A_COLUMN, _MOST_COLUMNS = 48, 2
_LARGEST_LETTER, _CAPTION_LETTER, _CAPTION_LINE = 28, 16, 20
_ATARI_WIDTH, _ATARI_HEIGHTS = 160, range(210, 251)
_TELEVISION = 4 / 3


class Stage:
    """It unpacks nothing until it is drawn, since a replay passes over many frames at a time."""

    def __init__(self, shown: Shown) -> None:
        self._picture = shown.picture
        self.board, text = Board.found_in(shown.text[:_LONGEST_TEXT])
        self._text = _ESCAPES.sub("", text.expandtabs()).strip("\n")

    @property
    def room(self) -> Area:
        """For the picture or the board. Any text goes under it."""
        left, top, width, height = AREA
        lines = len(self._lines(_WIDEST_CAPTION)) or bool(self.board)  # so that a board stays put
        return left, top, width, height - min(lines * _CAPTION_LINE + 8 * bool(lines), height / 2)

    @cached_property
    def marks(self) -> list[Mark]:
        """All but the board."""
        if not (self._picture or self.board):
            return [Box(AREA, PANEL, edge=LINE), *self._page()]
        left, top, width, height = room = self.room
        marks = [_frame(self._picture, room)] if self._picture and not self.board else []
        if lines := self._lines(_WIDEST_CAPTION):
            under = left, top + height + 6, width, AREA[3] - height - 6
            marks.append(Mono("\n".join(lines), under, _CAPTION_LETTER, TEXT))
        return marks

    def _page(self) -> Iterator[Mark]:
        left, top, width, height = AREA
        lines, most = self._lines(_WIDEST), _LINES_A_COLUMN * _MOST_COLUMNS
        if len(lines) > most:
            lines = [*lines[: most // 2 - 1], "…", *lines[-most // 2 :]]
        columns = ceil(len(lines) / _LINES_A_COLUMN)
        for column in range(columns):
            length, pitch = ceil(len(lines) / columns), (width - 16) / columns
            text = "\n".join(lines[column * length : (column + 1) * length])
            area = left + 16 + column * pitch, top + 16, pitch - 16, height - 32
            yield Mono(text, area, _LARGEST_LETTER, TEXT)

    def _lines(self, widest: int) -> list[str]:
        """A line that fits keeps its spaces, which may be part of a drawing."""
        lines = (line.rstrip() for line in self._text.splitlines())
        return [part for n in lines for part in (wrap(n, widest) if len(n) > widest else [n])]


def _frame(picture: Packed, room: Area) -> Mark:
    try:
        size, rgb = _pixels(picture)
    except (ValueError, IndexError, zlib.error):  # from a damaged recording
        return Mono(tr("This picture is damaged."), room, _CAPTION_LETTER, TEXT)
    # An Atari's pixels are wider than they are tall.
    from_atari = size[0] == _ATARI_WIDTH and size[1] in _ATARI_HEIGHTS
    shape = _TELEVISION if from_atari else size[0] / size[1]
    left, top, width, height = room
    across = min(width, height * shape)
    down = across / shape
    return Frame((left + (width - across) / 2, top + (height - down) / 2, across, down), size, rgb)


def _pixels(picture: Packed) -> tuple[Size, bytes]:
    """It may be grey, or have an alpha channel."""
    height, width = picture.shape[:2]
    channels = picture.array().reshape(height, width, -1)[..., :3]
    return (width, height), np.broadcast_to(channels, (height, width, 3)).astype(np.uint8).tobytes()
