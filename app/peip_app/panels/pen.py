"""Draws text and bars in units of any size, so that one drawing serves a dock and a projector."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QTextLayout, QTextOption
from PySide6.QtWidgets import QApplication

from peip_assets.palette import TEXT, Colour

LEFT, CENTRE, RIGHT = (
    Qt.AlignmentFlag.AlignLeft,
    Qt.AlignmentFlag.AlignHCenter,
    Qt.AlignmentFlag.AlignRight,
)
_SHARE_BEFORE = {LEFT: 0, CENTRE: 0.5, RIGHT: 1}  # of the room that a line leaves
LINE_SPACING = 1.2
_SMALLEST = 0.8  # of its size, to which a text shrinks before it is cut short


class Pen:
    def __init__(self, painter: QPainter, unit: float) -> None:
        """A `unit` is so many pixels."""
        self._painter = painter
        self._unit = unit

    def write(
        self,
        area: QRectF,
        text: str,
        size: float,
        colour: Colour = TEXT,
        *,
        bold: bool = False,
        align: Qt.AlignmentFlag = LEFT,
        beside: float | None = None,
    ) -> None:
        """Plain text, on as many lines as the area holds, and midway down it.

        It stands on the baseline of any text that it is `beside`, whose size that is.
        """
        room = self._pixels(area)
        pixels, lines = _fitted(text, self._size(size), bold, int(room.width()), int(room.height()))
        pitch = pixels * LINE_SPACING
        # By its baseline: Qt would centre Chinese by a taller face, and so set it too low.
        y = room.center().y() - pitch * (len(lines) - 1) / 2
        y += _baseline(self._size(beside) if beside else pixels)
        self._painter.setFont(_font(pixels, bold))
        self._painter.setPen(QColor(*colour))
        for words in lines:
            spare = room.width() - _advance(words, pixels, bold)
            self._painter.drawText(QPointF(room.left() + _SHARE_BEFORE[align] * spare, y), words)
            y += pitch

    def width_of(self, text: str, size: float, bold: bool = False) -> float:
        return (_advance(text, self._size(size), bold) + 2) / self._unit

    def height_of(self, text: str, size: float, width: float, most_lines: int) -> float:
        lines = _wrapped(text, _font(pixels := self._size(size), False), int(width * self._unit))
        return (min(len(lines), most_lines) * pixels * LINE_SPACING + 1) / self._unit

    def fill(self, area: QRectF, colour: Colour, rounding: float = 0) -> None:
        self._painter.setRenderHint(QPainter.RenderHint.Antialiasing, bool(rounding))
        self._painter.setPen(Qt.PenStyle.NoPen)
        self._painter.setBrush(QColor(*colour))
        radius = rounding * self._unit
        self._painter.drawRoundedRect(self._pixels(area), radius, radius)

    def _size(self, size: float) -> int:
        return max(1, round(size * self._unit))

    def _pixels(self, area: QRectF) -> QRectF:
        return QRectF(area.topLeft() * self._unit, area.size() * self._unit)


def _font(pixels: int, bold: bool) -> QFont:
    font = QApplication.font()
    font.setPixelSize(pixels)
    font.setBold(bold)
    return font


@lru_cache(maxsize=512)
def _advance(text: str, pixels: int, bold: bool) -> float:
    return QFontMetricsF(_font(pixels, bold)).horizontalAdvance(text)


@lru_cache(maxsize=64)
def _baseline(pixels: int) -> float:
    """How far it lies below the middle of a line."""
    metrics = QFontMetricsF(_font(pixels, False))
    return (metrics.ascent() - metrics.descent()) / 2


@lru_cache(maxsize=512)
def _fitted(text: str, largest: int, bold: bool, width: int, height: int) -> tuple[int, list[str]]:
    """The size of its letters, and its lines."""
    for pixels in range(largest, max(1, round(largest * _SMALLEST)) - 1, -1):
        font, most = _font(pixels, bold), max(1, int(height / (pixels * LINE_SPACING)))
        if len(lines := _wrapped(text, font, width)) <= most:
            return pixels, lines
    rest = " ".join(lines[most - 1 :])
    last = QFontMetricsF(font).elidedText(rest, Qt.TextElideMode.ElideRight, width)
    return pixels, [*lines[: most - 1], last]


def _wrapped(text: str, font: QFont, width: int) -> list[str]:
    layout = QTextLayout(text := " ".join(text.splitlines()), font)
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    lines, encoded = [], text.encode("utf-16-le", "replace")  # in which Qt counts
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        start, end = 2 * line.textStart(), 2 * (line.textStart() + line.textLength())
        lines.append(encoded[start:end].decode("utf-16-le").rstrip())
    layout.endLayout()
    return lines
