"""The widget that shows a view."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from peip.errors import describe_error
from peip.view import Overlay, View
from peip_app import theme
from peip_app.views.painter import draw
from peip_app.window.frame_buffer import FrameBuffer
from peip_assets import palette

_BACKDROP = QColor(*palette.BACKDROP)
FRAME_MS = 16


class Picture(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.view: View | None = None
        self.tick = 0
        self.overlay = Overlay()
        self._buffer = FrameBuffer(self)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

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

    def decorate(self, painter: QPainter, area: QRectF) -> None:
        """Paint over the view."""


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
