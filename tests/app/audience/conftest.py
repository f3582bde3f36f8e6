"""The main window and its audience, on pretended screens and a clock that the test turns."""

from functools import partial

import pytest
from PySide6.QtCore import QRect
from PySide6.QtWidgets import QApplication

from peip import lineup
from peip_app import theme
from peip_app.audience import screens
from peip_app.audience.placement import SETTLING_FRAMES
from peip_app.watch import spectator_screen
from peip_app.window import match_screen
from peip_app.window.main_window import MainWindow
from peip_lab.live.session import Session
from peip_lab.storage.store import Store
from support.matches import Clock
from support.window import HeardSpeaker, dispose


class Hall:
    laptop, projector = QRect(0, 0, 1400, 800), QRect(2000, 0, 960, 540)

    def __init__(self, clock):
        self.clock, self.screens = clock, [self.laptop, self.projector]
        self.main = MainWindow(Store(), HeardSpeaker())
        self.main.audience._clock = clock
        self.main.setGeometry(0, 0, 1280, 720)
        self.main.show()
        self.screen = self.main.play_tab.match_screen

    @property
    def window(self):
        return self.main.audience.presentation.window

    @property
    def shows_truth(self):
        return self.window.isVisible() and any(each.view for each in self.window.pictures)

    def open(self):
        self.main.header.audience.click()
        # The offscreen platform would move a full-screen window to its one real screen.
        self.window.setWindowState = lambda state: None
        return self.run(SETTLING_FRAMES + 2, 0)

    def play(self, plan):
        self.main.play(plan)
        self.screen = self.main.play_tab.match_screen
        return self.run(1).run(1, 3).run(SETTLING_FRAMES + 2)

    def run(self, frames, seconds=1 / 8):
        for _ in range(frames):
            self.clock.now += seconds
            self.screen.frame()
            if self.main.audience.presentation:
                self.main.audience.presentation.frame()
        return self

    def settle(self):
        """Until all its text is up to date, with the clock stopped."""
        return self.run(30, 0)

    def grab(self):
        QApplication.processEvents()
        return self.settle().window.grab().toImage()


@pytest.fixture
def hall(qapp, monkeypatch):
    clock, hire = Clock(), lineup.hire
    for screen in (spectator_screen, match_screen):
        monkeypatch.setattr(screen, "Session", partial(Session, clock=clock))
    # In process, so that agents start at once and answer the same however busy the machine is.
    monkeypatch.setattr(lineup, "hire", lambda *terms: hire(*terms[:-1], False))
    monkeypatch.setattr(match_screen.MatchScreen, "repaint", lambda screen: None)
    theme.apply(qapp)
    hall = Hall(clock)
    monkeypatch.setattr(screens, "connected", lambda: list(hall.screens))
    yield hall
    dispose(hall.main)
