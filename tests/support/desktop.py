"""A real X server, and real key and mouse events sent to the windows on it."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager

import psutil
import pytest

from support.matches import PEIP
from xserver import virtual_display

_NO_COUNTDOWN = (
    "from peip_lab.live import session; session.COUNTDOWN_SECONDS = 0.1\n"
    "from peip_app.cli import main; main()"
)


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return value


def alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Desktop:
    def __init__(self, environment):
        self.environment = environment

    def run(self, *command):
        environment = os.environ | self.environment
        return subprocess.run(
            list(map(str, command)), env=environment, capture_output=True, text=True
        ).stdout

    def xdotool(self, *arguments):
        return self.run("xdotool", *arguments)

    @contextmanager
    def open(self, *arguments, countdown=True, **environment):
        """Yields the running `peip` and the id of its window."""
        program = PEIP if countdown else [sys.executable, "-c", _NO_COUNTDOWN]
        process = psutil.Popen(
            [*program, *map(str, arguments)],
            env=os.environ | self.environment | environment,
            stderr=subprocess.PIPE,
            text=True,
        )
        with process:
            try:
                find = "search", "--onlyvisible", "--name", "^PEIP Arena$"
                yield process, eventually(lambda: self.xdotool(*find).split())[0]
            finally:
                if process.poll() is None:
                    process.kill()


@contextmanager
def virtual_desktop(width, height):
    if sys.platform != "linux":
        pytest.skip("it needs an X server")
    with virtual_display(width, height) as environment:
        yield Desktop(environment)
