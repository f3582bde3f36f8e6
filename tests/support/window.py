"""The window without a screen, stepped frame by frame on a clock that the test turns."""

import sys
import time

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from peip_app import theme
from peip_app.window.main_window import MainWindow
from peip_lab.live.session import Phase
from peip_lab.storage.store import Store


class HeardSpeaker:
    problem = None
    audible = True

    def __init__(self):
        self.heard = []

    def play(self, cues):
        self.heard += [cue.name for cue in cues]


class Driven:
    def __init__(self, window, clock, speaker):
        self.window, self.clock, self.speaker = window, clock, speaker
        self.screen = window.play_tab.match_screen

    @property
    def live(self):
        return self.screen.session

    def begin(self, plan):
        self.window.play(plan)
        return self.sit_through_countdown()

    def sit_through_countdown(self):
        self.screen._frames.stop()
        self.screen.frame()
        self.clock.now += 3
        while self.live.phase is Phase.COUNTDOWN:
            time.sleep(0.01)
            self.screen.frame()
        return self

    def run(self, frames):
        for _ in range(frames):
            self.clock.now += 1 / 60 + 1e-9
            self.screen.frame()
            QApplication.processEvents()
            time.sleep(0.001)  # for the agent's process
        return self

    def key(self, key, down=True, repeat=False, to=None):
        kind = QEvent.Type.KeyPress if down else QEvent.Type.KeyRelease
        event = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, "", repeat)
        QApplication.sendEvent(to or self.screen, event)
        return self

    def my_actions(self):
        return [record.action for record in self.live.match.actions if record.seat == 0]


def dispose(window):
    """At once: each window that lingers makes the next `theme.apply` slower."""
    window.close()
    window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def shown_window(qapp):
    """For a fixture to yield from."""
    theme.apply(qapp)
    window = MainWindow(Store(), HeardSpeaker())
    window.resize(1366, 768)
    window.show()
    yield window
    dispose(window)


def french_key(typed, place):
    """A press with this platform's own code for the key's place."""
    scan_code, mac_code = {"2": (3, 19), "Q": (16, 12)}[place]
    scan_code += 0 if sys.platform == "win32" else 8
    plain = Qt.KeyboardModifier.NoModifier
    return QKeyEvent(QEvent.Type.KeyPress, ord(typed), plain, scan_code, mac_code, 0, typed)
