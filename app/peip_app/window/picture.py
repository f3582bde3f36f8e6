"""The widget that shows a view."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from peip.errors import describe_error
from peip.view import Overlay, View
from peip_app import theme
from peip_app.views.painter import draw
from peip_app.window.frame_buffer import FrameBuffer
from peip_app.window.thinking import ThinkingLine
from peip_assets import palette

_BACKDROP = QColor(*palette.BACKDROP)
FRAME_MS = 16
_ROW_HEIGHT, _INDENT = 19, 8
_MOST_WITH_TWO_ROWS = 2


class Picture(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.view: View | None = None
        self.tick = 0
        self.overlay = Overlay()
        self.thinking: Sequence[ThinkingLine] = ()
        self._buffer = FrameBuffer(self)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def show_thinking(self, lines: Sequence[ThinkingLine]) -> None:
        """They have room of their own under the view, so that they cover none of it."""
        if len(lines) != len(self.thinking):
            height = len(lines) * _rows_each(lines) * theme.scaled(_ROW_HEIGHT)
            self.setContentsMargins(0, self.contentsMargins().top(), 0, height)
        self.thinking = lines

    def view_rect(self) -> QRectF:
        """The largest area of the view's shape that fits, on whole device pixels."""
        ratio = self.devicePixelRatioF()
        room, above = self.contentsRect().size() * ratio, round(self.contentsRect().top() * ratio)
        shape = QSize(*self.view.size) if self.view else room
        size = shape.scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
        left, top = (room.width() - size.width()) // 2, above + (room.height() - size.height()) // 2
        return QRectF(left / ratio, top / ratio, size.width() / ratio, size.height() / ratio)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.view_rect()
        with QPainter(self) as painter:
            if self.view is None or area.isEmpty():
                painter.fillRect(self.rect(), _BACKDROP)
                return
            self._buffer.fit(area)
            try:
                draw(self._buffer.surface, self.view, self.tick, self.overlay)
            except Exception as error:  # another package's view, which would fail at every frame
                painter.fillRect(self.rect(), _BACKDROP)
                write(painter, area, describe_error(error), 18, palette.WARN)
                return
            covered = QRegion(area.toRect().adjusted(1, 1, -1, -1))
            painter.setClipRegion(QRegion(self.rect()).subtracted(covered))
            painter.fillRect(self.rect(), _BACKDROP)
            painter.setClipping(False)
            self._buffer.paint(painter, area)
            self.decorate(painter, area)
            if self.thinking:
                _write_thinking(painter, area, self.thinking)

    def decorate(self, painter: QPainter, area: QRectF) -> None:
        """Paint over the view."""


def _rows_each(lines: Sequence[ThinkingLine]) -> int:
    return 2 if len(lines) <= _MOST_WITH_TWO_ROWS else 1


def _write_thinking(painter: QPainter, above: QRectF, lines: Sequence[ThinkingLine]) -> None:
    painter.setFont(theme.font(13))
    metrics, height, rows = painter.fontMetrics(), theme.scaled(_ROW_HEIGHT), _rows_each(lines)

    def put(band: QRectF, text: str, colour: palette.Colour, side: Qt.AlignmentFlag) -> None:
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, int(band.width()))
        painter.setPen(QColor(*colour))
        painter.drawText(band, side | Qt.AlignmentFlag.AlignVCenter, text)

    left, right = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight
    band = QRectF(above.left() + _INDENT, above.bottom(), above.width() - 2 * _INDENT, height)
    for line in lines:
        state = line.state if rows == 2 else f"{line.state}    {line.intent}"
        beside_usage = band.adjusted(0, 0, -metrics.horizontalAdvance(line.usage) - _INDENT, 0)
        put(beside_usage, state, palette.AMBER if line.active else palette.MUTED, left)
        put(band, line.usage, palette.MUTED, right)
        if rows == 2:
            put(band.translated(0, height), line.intent, palette.TEXT, left)
        band.translate(0, rows * height)


def frame_timer(parent: QWidget, on_frame: Callable[[], object]) -> QTimer:
    timer = theme.timer(parent, FRAME_MS, on_frame)
    timer.setTimerType(Qt.TimerType.PreciseTimer)
    return timer


def write(painter: QPainter, area: QRectF, text: str, size: float, colour: palette.Colour) -> None:
    painter.setFont(theme.font(int(size / theme.text_scale()), bold=True))
    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
    for drop, ink in ((size / 40, palette.INK), (0, colour)):
        painter.setPen(QColor(*ink))
        painter.drawText(area.translated(0, drop), flags, text)
