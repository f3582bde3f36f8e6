"""A window's audience. Every match screen inside that window is shown to it, once it is open."""

import time
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QWidget

from peip_app import theme
from peip_app.audience.vote import Vote
from peip_app.window.settings import Settings
from peip_lab.live.session import Session
from peip_lab.storage.store import Store

if TYPE_CHECKING:
    from peip_app.audience.presentation import Presentation

_NOTICE_MS = 8000


class Audience(QObject):
    toggled = Signal(bool)  # whether it is open
    hidden = Signal(str)  # why the open window is not shown; empty once it is again

    def __init__(
        self,
        players_window: QWidget,
        store: Store,
        settings: Settings,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        super().__init__(players_window)
        self.presentation: Presentation | None = None
        self._players_window = players_window
        self._store, self._settings, self._clock = store, settings, clock
        self._sessions: Sequence[Session] = ()
        self._vote: Vote | None = None
        self.notice = theme.label(role="notice")  # laid over the window, so that nothing moves
        self.notice.setParent(players_window)
        self.notice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.notice.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.notice.hide()
        self._notice_time = theme.timer(self, _NOTICE_MS, self.notice.hide, once=True)

    def set_open(self, wanted: bool) -> None:
        if wanted == bool(self.presentation):
            return
        if presentation := self.presentation:
            self.presentation = None
            self._players_window.removeEventFilter(self)
            presentation.close()
            self._tell("")
        else:
            from peip_app.audience.presentation import Presentation  # launching need not pay for it

            self.presentation = presentation = Presentation(
                self._players_window, self._store, self._settings, self._clock
            )
            presentation.hidden.connect(self._tell)
            presentation.window.closed.connect(lambda: self.set_open(False))
            presentation.follow(self._sessions)
            presentation.show_vote(self._vote)
            self._players_window.installEventFilter(self)
        self.toggled.emit(wanted)

    def follow(self, sessions: Sequence[Session]) -> None:
        self._sessions = list(sessions)
        if self.presentation:
            self.presentation.follow(self._sessions)

    def show_vote(self, vote: Vote | None) -> None:
        self._vote = vote
        if self.presentation:
            self.presentation.show_vote(vote)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QCloseEvent):
            self.set_open(False)
        elif self.presentation and event.type() in (QEvent.Type.Move, QEvent.Type.Resize):
            self.presentation.guard()
        return False

    def _tell(self, why: str) -> None:
        theme.show_text(self.notice, why)
        width = self._players_window.width()
        self.notice.setGeometry(0, 0, width, self.notice.heightForWidth(width))
        self.notice.raise_()
        self._notice_time.start()
        self.hidden.emit(why)


def announce(screen: QWidget, sessions: Sequence[Session]) -> None:
    """Tell the audience of this screen's window, if it has one, what the screen now shows."""
    if audience := _audience_of(screen):
        audience.follow(sessions)


def announce_vote(screen: QWidget, vote: Vote | None) -> None:
    """Likewise. None when the vote has been left."""
    if audience := _audience_of(screen):
        audience.show_vote(vote)


def _audience_of(screen: QWidget) -> Audience | None:
    return screen.window().findChild(Audience, options=Qt.FindChildOption.FindDirectChildrenOnly)
