"""Keeps the tour where the hall can see it: on a second screen, or else on the only one."""

from PySide6.QtWidgets import QLayout, QWidget

from peip_app import theme
from peip_app.audience import screens
from peip_app.audience.placement import Placement


class Hall:
    def __init__(self, tour: QWidget, home: QLayout, players_window: QWidget) -> None:
        """`home` holds the tour while there is only one screen."""
        self._tour, self._home, self._players_window = tour, home, players_window
        self.window = QWidget()
        self.window.setWindowTitle(players_window.windowTitle())
        self._away = theme.column(margins=theme.NO_MARGINS)
        self.window.setLayout(self._away)
        self._placement = Placement(self.window, players_window)
        players_window.destroyed.connect(self.window.deleteLater)

    @property
    def has_the_tour(self) -> bool:
        return self._tour.window() is self.window

    def has_a_screen(self) -> bool:
        every = screens.connected()
        return screens.spare(screens.under(self._players_window, every), every) is not None

    def place(self) -> None:
        """Call it often: a screen may come or go at any time."""
        apart = self.has_a_screen()
        if apart != self.has_the_tour:
            (self._away if apart else self._home).addWidget(self._tour)
            self._tour.show()
        if apart:
            self._placement.advance(person_plays=False)
        else:
            self.hide()

    def hide(self) -> None:
        self.window.hide()
        self._placement.forget()
