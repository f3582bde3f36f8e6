"""Keeps the audience window on a screen of its own, and away from the player's while one plays."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from peip_app.audience import screens

SETTLING_FRAMES = 10  # a window manager may put a window elsewhere than was asked, a little later
_WINDOWED = QSize(1280, 720)


class Placement:
    def __init__(self, window: QWidget, players_window: QWidget) -> None:
        """`window` never takes the keyboard, since a match pauses when its own loses that."""
        window.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus)
        window.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        window.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self._window, self._players_window = window, players_window
        self._placed_for: object = None
        self._frames_apart = 0

    def is_apart(self) -> bool:
        """Whether the window is up, and shares no screen with the player's."""
        every = screens.connected()
        own, players = (screens.under(w, every) for w in (self._window, self._players_window))
        return self._window.isVisible() and screens.are_apart(own, players)

    def forget(self) -> None:
        """Place it anew at the next frame."""
        self._placed_for = None

    def advance(self, person_plays: bool) -> bool:
        """Called once a frame. Returns whether the window may show the truth."""
        apart, every = self.is_apart(), screens.connected()
        if not apart and self._frames_apart >= SETTLING_FRAMES and person_plays:
            self.forget()  # it was moved, so it goes back; but a refusal is accepted
        self._frames_apart = self._frames_apart + 1 if apart else 0
        if person_plays and not apart:
            self._window.hide()
        spare = screens.spare(screens.under(self._players_window, every), every)
        if self._placed_for != (every, spare):
            self._placed_for = every, spare
            if spare:
                self._fill(self._window.screen().geometry() if apart else spare)
            elif self._window.isFullScreen():
                self._window.hide()
        if not (person_plays or self._window.isVisible()):
            if spare:
                self._fill(spare)
            else:
                self._float()
        return not person_plays or self._frames_apart >= SETTLING_FRAMES

    def _fill(self, area: QRect) -> None:
        window = self._window
        if window.isVisible() and window.geometry() == area:
            return
        self._frames_apart = 0
        window.hide()  # a window manager will not move a window that fills a screen
        for screen in QGuiApplication.screens():
            if screen.geometry() == area:
                window.setScreen(screen)
        window.setGeometry(area)
        window.setWindowState(Qt.WindowState.WindowFullScreen)
        window.show()  # `showFullScreen` would ask for the keyboard

    def _float(self) -> None:
        """As an ordinary window, for a rehearsal or for agents alone."""
        room = self._players_window.screen().availableGeometry()
        area = QRect(room.topLeft(), _WINDOWED.boundedTo(room.size() * 0.6))
        area.moveBottomRight(room.bottomRight())
        self._window.showNormal()
        self._window.setGeometry(area)
