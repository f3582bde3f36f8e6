"""The widget that shows a match's view, and hands it the person's input."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QCursor,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QWidget

from peip_app import theme
from peip_app.window.frame_buffer import FrameBuffer
from peip_app.window.inputs import MUTE_KEY, PAUSE_KEYS, button_name, key_name
from peip_app.window.live_match import LiveMatch, Phase
from peip_app.wording import describe_privileges, short_name
from peip_assets import palette

_VEIL = QColor(*palette.BACKDROP, 110)


class Stage(QWidget):
    pause_toggled = Signal()
    mute_toggled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.controls: dict[str, str] = {}  # by the name of the key or button
        self.live: LiveMatch | None = None
        self._buffer = FrameBuffer(self)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)

    def host(self, live: LiveMatch | None) -> None:
        self.live = live
        self._aim_at_cursor()

    def view_rect(self) -> QRectF:
        """The largest area of the view's shape that fits, on whole device pixels."""
        ratio = self.devicePixelRatioF()
        room = self.size() * ratio
        shape = QSize(*self.live.view.size) if self.live else room
        size = shape.scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
        left, top = (room.width() - size.width()) // 2, (room.height() - size.height()) // 2
        return QRectF(left / ratio, top / ratio, size.width() / ratio, size.height() / ratio)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.view_rect()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(*palette.BACKDROP))
            if (live := self.live) is None:
                return
            self._buffer.fit(area)
            live.view.draw(self._buffer.surface, live.match.tick)
            self._buffer.paint(painter, area)
            if live.phase is Phase.COUNTDOWN:
                self._paint_countdown(painter, area, live)
            elif live.phase is not Phase.PLAYING:
                painter.fillRect(area, _VEIL)

    def _paint_countdown(self, painter: QPainter, area: QRectF, live: LiveMatch) -> None:
        name, profile = short_name(live.plan.opponent), live.plan.opponent_profile
        if live.count:
            _write(painter, area, str(live.count), area.height() / 4, palette.TEXT)
        else:
            _write(painter, area, f"Waiting for {name}…", area.height() / 24, palette.TEXT)
        if profile.grants:  # a privilege is announced
            margin, height = area.width() / 6, area.height()
            band = area.adjusted(margin, height * 0.64, -margin, -height * 0.22)
            painter.fillRect(band, QColor(*palette.BACKDROP, 225))
            notice = f"{name} is privileged.\n{describe_privileges(profile)}"
            _write(painter, band, notice, height / 36, palette.WARN)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            return
        name = key_name(event)
        if name in PAUSE_KEYS:
            self.pause_toggled.emit()
        elif name == MUTE_KEY:
            self.mute_toggled.emit()
        else:
            self._press(name)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():
            self._release(key_name(event))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._aim(event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._aim(event.position())
        self._press(button_name(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._release(button_name(event))

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._aim_at_cursor()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self.live:
            self.live.pause("focus lost")

    def focusNextPrevChild(self, next: bool) -> bool:
        """Tab is next to Q, and a slip must not take the keyboard away in mid-fight."""
        return not self._takes_input() and super().focusNextPrevChild(next)

    def _takes_input(self) -> bool:
        return self.live is not None and self.live.phase in (Phase.COUNTDOWN, Phase.PLAYING)

    def _press(self, name: str | None) -> None:
        if self.live and self._takes_input() and name in self.controls:
            self.live.press(self.controls[name])

    def _release(self, name: str | None) -> None:
        if self.live and name in self.controls:
            self.live.release(self.controls[name])

    def _aim_at_cursor(self) -> None:
        if self.underMouse():
            self._aim(self.mapFromGlobal(QCursor.pos()).toPointF())

    def _aim(self, at: QPointF) -> None:
        area = self.view_rect()
        if self.live and not area.isEmpty():
            offset = at - area.topLeft()
            self.live.view.point(offset.x() / area.width(), offset.y() / area.height())


def _write(painter: QPainter, area: QRectF, text: str, size: float, colour: palette.Colour) -> None:
    painter.setFont(theme.font(int(size), bold=True))
    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
    for drop, ink in ((size / 40, palette.INK), (0, colour)):
        painter.setPen(QColor(*ink))
        painter.drawText(area.translated(0, drop), flags, text)
