"""Work that a window has started as a process of its own."""

import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress

import psutil

from peip.errors import BadInput

_WATCH_SECONDS = 0.2


def work_for_the_window(do: Callable[[], object]) -> None:
    """It stops when its standard input closes, so it cannot outlive the window."""

    def exit_with_parent() -> None:
        _wait_for_input_to_close()
        os._exit(0)  # safe at any moment: a match is stored whole or not at all

    if sys.platform == "win32":  # a person may be playing
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(10)
    threading.Thread(target=exit_with_parent, daemon=True).start()
    try:
        do()
    except BadInput as error:
        sys.exit(str(error))


def _wait_for_input_to_close() -> None:
    if sys.platform == "win32":
        # A read that waits holds up all else that touches the pipe, as loading numpy does.
        import _winapi
        import msvcrt

        with suppress(OSError):
            while True:
                _winapi.PeekNamedPipe(msvcrt.get_osfhandle(0))
                time.sleep(_WATCH_SECONDS)
    else:
        os.read(0, 1)
