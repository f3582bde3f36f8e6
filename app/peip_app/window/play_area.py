"""The widget that shows a match's view, and hands it the person's input."""

import time

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QCursor, QFocusEvent, QKeyEvent, QMouseEvent, QPainter

from peip.outside.names import is_outside
from peip.view import BACKSPACE, Pointer, Typed
from peip_app.translation import tr
from peip_app.window.inputs import AUDIENCE_KEY, MUTE_KEY, PAUSE_KEYS, button_name, key_name
from peip_app.window.introductions import awaited, privilege_notice, teams_notice
from peip_app.window.picture import Picture, write
from peip_app.window.screen_reader import ScreenReader
from peip_assets import palette
from peip_lab.live.person import Person
from peip_lab.live.session import Phase, Session

_VEIL = QColor(*palette.BACKDROP, 110)


class PlayArea(Picture):
    pause_toggled = Signal()
    mute_toggled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.controls: dict[str, str] = {}  # by the name of the key or button
        self.keys_by_letter = False
        self.session: Session | None = None
        self.reader = ScreenReader(self)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)

    @property
    def person(self) -> Person:
        """The one at this keyboard."""
        assert self.session
        return self.session.people[self.session.plan.seat]

    def host(self, session: Session | None) -> None:
        self._touched_at = time.perf_counter()
        self.session = session
        self.view, self.tick = (self.person.view, session.match.tick) if session else (None, 0)
        self.reader.begin(self.view)
        self._aim_at_cursor()

    def untouched_for(self) -> float:
        """Seconds since the last press."""
        return time.perf_counter() - self._touched_at

    def decorate(self, painter: QPainter, area: QRectF) -> None:
        if (session := self.session) is None:
            return
        if session.phase is Phase.COUNTDOWN:
            self._paint_countdown(painter, area, session)
        elif session.phase in (Phase.PAUSED, Phase.OVER):
            painter.fillRect(area, _VEIL)

    def _paint_countdown(self, painter: QPainter, area: QRectF, session: Session) -> None:
        plan = session.plan
        if session.count and is_outside(plan.game.name):  # its picture may be white
            painter.fillRect(area, _VEIL)
        if session.count:
            write(painter, area, str(session.count), area.height() / 4, palette.TEXT)
        elif session.agents or plan.guests:
            waiting = tr("Waiting for {name}…", name=awaited(plan))
            write(painter, area, waiting, area.height() / 24, palette.TEXT)
        size = area.height() / 36
        teams = zip(filter(None, teams_notice(plan)), (palette.AMBER, palette.CYAN), strict=False)
        for line, (team, colour) in enumerate(teams):
            write(painter, _band(painter, area, 0.21 + 0.06 * line, 0.7, 0.06), team, size, colour)
        if notice := privilege_notice(plan):
            band = _band(painter, area, 0.64, 2 / 3, 0.06 + 0.04 * len(notice.splitlines()))
            write(painter, band, notice, size, palette.WARN)

    def event(self, event: QEvent) -> bool:
        """Settings may hold a control on the audience's key, and in play the control has it."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            name = self._name_of(event)
            if name == AUDIENCE_KEY and name in self.controls and self._takes_input():
                event.accept()
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        name = self._name_of(event)
        if name not in self.controls and (text := self._text_of(event)):
            self._type(text)
        elif event.isAutoRepeat():
            return
        elif name in PAUSE_KEYS:
            self.pause_toggled.emit()
        elif name == MUTE_KEY:
            self.mute_toggled.emit()
        else:
            self._press(name)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():
            self._release(self._name_of(event))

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
        if self.session:
            self.session.lose_focus()

    def focusNextPrevChild(self, next: bool) -> bool:
        """Tab is next to Q, and a slip must not take the keyboard away in mid-fight."""
        fighting = self.session and self.session.match.game.tick_rate and self._takes_input()
        return not fighting and super().focusNextPrevChild(next)

    def _name_of(self, event: QKeyEvent) -> str:
        return key_name(event, self.keys_by_letter)

    def _takes_input(self) -> bool:
        return self.session is not None and self.session.phase in (Phase.COUNTDOWN, Phase.PLAYING)

    def _text_of(self, event: QKeyEvent) -> str:
        """What it types, if the view takes text."""
        if not (self._takes_input() and self.person.view.takes_text):
            return ""
        if event.key() == Qt.Key.Key_Backspace:
            return BACKSPACE
        return event.text() if event.text().isprintable() else ""

    def _type(self, text: str) -> None:
        assert self.session
        self._touched_at = time.perf_counter()
        self.session.meter.input()
        self.person.view.handle(Typed(text))

    def _press(self, name: str | None) -> None:
        self._touched_at = time.perf_counter()
        if self.session and self._takes_input() and name in self.controls:
            self.session.meter.input()
            self.person.press(self.controls[name])

    def _release(self, name: str | None) -> None:
        if self.session and name in self.controls:
            self.person.release(self.controls[name])

    def _aim_at_cursor(self) -> None:
        if self.underMouse():
            self._aim(self.mapFromGlobal(QCursor.pos()).toPointF())

    def _aim(self, at: QPointF) -> None:
        area = self.view_rect()
        if self.session and not area.isEmpty():
            offset = at - area.topLeft()
            self.person.view.handle(Pointer(offset.x() / area.width(), offset.y() / area.height()))


def _band(painter: QPainter, area: QRectF, top: float, width: float, height: float) -> QRectF:
    """A dark strip to write on. Its measures are shares of the area's."""
    margin, whole = area.width() * (1 - width) / 2, area.height()
    band = area.adjusted(margin, whole * top, -margin, whole * (top + height - 1))
    painter.fillRect(band, QColor(*palette.BACKDROP, 225))
    return band
