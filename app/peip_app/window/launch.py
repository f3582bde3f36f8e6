"""Start Qt, open a window, and run until it closes."""

import signal
import sys
from collections.abc import Callable
from contextlib import closing

from PySide6.QtCore import QSize, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from peip_app import theme
from peip_app.language import translate_qts_own_text
from peip_app.sound.speaker import Speaker
from peip_app.window.main_window import MainWindow
from peip_app.window.settings import load_settings
from peip_lab.storage.store import Store

_LARGEST_DEFAULT = QSize(1520, 836)
_SIGNAL_CHECK_MS = 100


def run_window(first: Callable[[MainWindow], object] = lambda window: None) -> None:
    """`first` is done once the window is up."""

    def open_main(store: Store, speaker: Speaker) -> QWidget:
        _show(window := MainWindow(store, speaker))
        first(window)
        return window

    run_qt(open_main)


def run_qt(open_window: Callable[[Store, Speaker], QWidget], least_text_size: int = 100) -> None:
    store = Store()
    app = QApplication(["peip"])
    translate_qts_own_text(app)
    theme.apply(app, max(least_text_size, load_settings(store.home).text_size))
    with closing(Speaker()) as speaker:
        if speaker.problem:
            print(speaker.problem, file=sys.stderr)
        window = open_window(store, speaker)
        _close_on_signals(window)
        app.exec()


def fill_the_screen(window: QWidget) -> QWidget:
    window.setGeometry(window.screen().geometry())  # there may be no window manager to do it
    window.showFullScreen()
    window.activateWindow()
    return window


def _show(window: QWidget) -> None:
    room = window.screen().availableGeometry()
    size = room.size().boundedTo(_LARGEST_DEFAULT)
    window.resize(size)
    if size == room.size():
        window.showMaximized()
    else:
        window.show()
    window.activateWindow()


def _close_on_signals(window: QWidget) -> None:
    """Ctrl-C and a polite kill close the windows in good order, so the match is stored."""
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(
                getattr(signal, name), lambda *_: QTimer.singleShot(0, QApplication.closeAllWindows)
            )
    # Python handles a signal only while it has control, which Qt's idle loop never gives it.
    theme.timer(window, _SIGNAL_CHECK_MS, lambda: None).start()
