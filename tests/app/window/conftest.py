import threading
from functools import partial

import pytest

from peip.outside.running import stop_idle_engines
from peip_app import theme
from peip_app.window import match_screen
from peip_app.window.main_window import MainWindow
from peip_lab.live.session import Session
from peip_lab.storage.store import Store
from support.matches import Clock
from support.outside import left_running
from support.window import Driven, HeardSpeaker, dispose


def stop_engines():
    """Those of outside games are kept for the next match, each with a thread that watches it."""
    stop_idle_engines()
    for thread in threading.enumerate():
        if thread.name in ("game watchdog", "preparing"):
            thread.join(1)


@pytest.fixture
def open_window(qtbot, qapp, monkeypatch):
    """Opens windows, and afterwards checks that closing them left no thread or process."""
    theme.apply(qapp)
    stop_engines()
    threads, windows = threading.active_count(), []

    def open_window():
        clock, speaker = Clock(), HeardSpeaker()
        monkeypatch.setattr(match_screen, "Session", partial(Session, clock=clock))
        window = MainWindow(Store(), speaker)
        windows.append(window)
        window.resize(1280, 720)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return Driven(window, clock, speaker)

    yield open_window
    for window in windows:
        dispose(window)
    stop_engines()
    assert (threading.active_count(), left_running()) == (threads, [])
