"""A private X server, for the benchmarks and the real-window tests."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def virtual_display(width: int, height: int, *options: str) -> Iterator[dict[str, str]]:
    """Yields the environment variables that put a Qt program's window on it."""
    reader, writer = os.pipe()
    screen = ["-screen", "0", f"{width}x{height}x24"]
    command = ["Xvfb", "-displayfd", str(writer), *screen, "-nolisten", "tcp", "-noreset", *options]
    with subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL) as server:
        os.close(writer)
        try:
            with os.fdopen(reader) as announced:
                number = announced.readline().strip()
            yield {"DISPLAY": f":{number}", "QT_QPA_PLATFORM": "xcb", "WAYLAND_DISPLAY": ""}
        finally:
            server.terminate()
