"""Start Qt, open the window, and run until it closes."""

import signal
import sys
from contextlib import closing

from PySide6.QtCore import QSize, QTimer
from PySide6.QtWidgets import QApplication

from peip.registry import load_game
from peip_app import theme
from peip_app.sound.speaker import Speaker
from peip_app.window.main_window import MainWindow
from peip_app.window.plan import Plan, playable_games
from peip_lab.store import Store

_LARGEST_DEFAULT = QSize(1520, 836)
_SIGNAL_CHECK_MS = 100


def run_window(plan: Plan | None) -> None:
    """With a plan it goes straight into that match, and otherwise to the start screen."""
    store = Store()
    app = QApplication(["peip"])
    theme.apply(app)
    with closing(Speaker()) as speaker:
        if speaker.problem:
            print(speaker.problem, file=sys.stderr)
        window = MainWindow(plan.game if plan else load_game(playable_games()[0]), store, speaker)
        _show(window)
        if plan:
            window.play(plan)
        _close_on_signals(window)
        app.exec()


def _show(window: MainWindow) -> None:
    room = window.screen().availableGeometry()
    size = room.size().boundedTo(_LARGEST_DEFAULT)
    window.resize(size)
    if size == room.size():
        window.showMaximized()
    else:
        window.show()
    window.activateWindow()


def _close_on_signals(window: MainWindow) -> None:
    """Ctrl-C and a polite kill close the window in good order, so the match is stored."""
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: QTimer.singleShot(0, window.close))
    # Python handles a signal only while it has control, which Qt's idle loop never gives it.
    wake = QTimer(window, interval=_SIGNAL_CHECK_MS)
    wake.timeout.connect(lambda: None)
    wake.start()
