"""Where each part of the audience window goes. Measures are in pixels of a full HD screen."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF

_MARGIN, _GAP = 24, 20
_HEADLINE, _CAPTION, _FOOTER, _PANELS, _LABEL = 76, 84, 54, 240, 44
_SIDE = 520  # the width of a column of seats


class Column(NamedTuple):
    """One side's seats."""

    pictures: int
    strip_heights: Sequence[float]


class Framed(NamedTuple):
    label: QRectF
    picture: QRectF


class Side(NamedTuple):
    pictures: list[Framed]
    strips: list[QRectF]


class Layout(NamedTuple):
    headline: QRectF
    caption: QRectF
    footer: QRectF
    panels: list[QRectF]
    truth: Framed | None
    sides: list[Side]


def lay_out(
    width: float, height: float, columns: Sequence[Column], aspect: float, with_truth: bool
) -> Layout:
    """The truth lies between two columns, or to the right of one. `aspect` is a picture's."""
    inner = width - 2 * _MARGIN
    headline = QRectF(_MARGIN, 8, inner, _HEADLINE)
    caption = QRectF(_MARGIN, headline.bottom(), inner, _CAPTION)
    footer = QRectF(0, height - _FOOTER, width, _FOOTER)
    panels = QRectF(_MARGIN, footer.top() - _PANELS, inner, _PANELS)
    middle = QRectF(_MARGIN, caption.bottom(), inner, panels.top() - caption.bottom() - 14)
    truth, areas = None, _split(middle, len(columns), 3 * _GAP)
    if with_truth and len(columns) == 1 and columns[0].pictures:
        # Of one size, so that they are easy to compare and share their art.
        *areas, rest = _split(middle.adjusted(inner / 14, 0, -inner / 14, 0), 2, _GAP)
        truth = _framed(rest.adjusted(0, 0, 0, -sum(columns[0].strip_heights)), aspect)
    elif with_truth:
        left = middle.adjusted(0, 0, _SIDE - inner, 0)
        areas = [left, left.translated(inner - _SIDE, 0)][: len(columns)]
        rest = middle.adjusted(_SIDE + _GAP, 0, -(_SIDE + _GAP) * (len(columns) - 1), 0)
        truth = _framed(rest, aspect)
    sides = [_side(area, each, aspect) for area, each in zip(areas, columns, strict=True)]
    tallest = max([truth.picture.bottom() if truth else 0, *(s.strips[-1].bottom() for s in sides)])
    spare = (middle.bottom() - tallest) / 2 if sides else 0  # as on a 4:3 screen
    for area in (*(truth or ()), *(each for side in sides for each in _areas(side))):
        area.translate(0, spare)
    return Layout(headline, caption, footer, _split(panels, 3, _GAP), truth, sides)


def _areas(side: Side) -> list[QRectF]:
    return [*(area for framed in side.pictures for area in framed), *side.strips]


def _side(area: QRectF, column: Column, aspect: float) -> Side:
    """The figures come first, and the pictures get what room is left."""
    squeeze = min(1, area.height() / sum(column.strip_heights))
    room = area.adjusted(0, 0, 0, -squeeze * sum(column.strip_heights))
    count = column.pictures if room.height() > 2 * _LABEL else 0
    pictures = [_framed(each, aspect) for each in _split(room, count, _GAP / 2)]
    top, wide = area.top() + room.height() / 2, area.width()
    if pictures:
        top = pictures[0].picture.bottom()
        wide = min(wide, max(count * pictures[0].picture.width(), _SIDE))
    strips = []
    for height in column.strip_heights:
        strips.append(QRectF(area.center().x() - wide / 2, top, wide, height * squeeze))
        top += height * squeeze
    return Side(pictures, strips)


def _framed(area: QRectF, aspect: float) -> Framed:
    height = max(min(area.height() - _LABEL, area.width() / aspect), 1)
    left = area.center().x() - height * aspect / 2
    label = QRectF(area.left(), area.top(), area.width(), _LABEL)
    return Framed(label, QRectF(left, label.bottom(), height * aspect, height))


def _split(area: QRectF, count: int, gap: float) -> list[QRectF]:
    wide = (area.width() - gap * (count - 1)) / max(count, 1)
    return [
        QRectF(area.left() + index * (wide + gap), area.top(), wide, area.height())
        for index in range(count)
    ]
