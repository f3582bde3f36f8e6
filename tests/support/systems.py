"""Marks for the tests that need what only some systems have."""

import signal
import sys

import pytest

WINDOWS = sys.platform == "win32"
KILL = signal.SIGTERM if WINDOWS else signal.SIGKILL  # what cannot be caught
ENDINGS = [KILL] if WINDOWS else [signal.SIGINT, signal.SIGTERM, KILL]

needs_posix = pytest.mark.skipif(WINDOWS, reason="it needs POSIX signals, limits or a shell")
needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="it needs Linux")
