"""Work that a window has started as a process of its own."""

import os
import sys
import threading
from collections.abc import Callable

from peip.errors import BadInput


def work_for_the_window(do: Callable[[], object]) -> None:
    """It stops when its standard input closes, so it cannot outlive the window."""

    def exit_with_parent() -> None:
        os.read(0, 1)
        os._exit(0)  # safe at any moment: a match is stored whole or not at all

    if hasattr(os, "nice"):
        os.nice(10)  # a person may be playing
    threading.Thread(target=exit_with_parent, daemon=True).start()
    try:
        do()
    except BadInput as error:
        sys.exit(str(error))
