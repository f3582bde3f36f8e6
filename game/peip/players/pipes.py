"""A child process that can be written to and read from without ever blocking on it.

Pipes cannot be polled on every platform, so each has a thread that does nothing but wait on it.
"""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory

import psutil
from msgspec.structs import replace

from peip.players.agent_log import AgentLog, whole_lines
from peip.players.launch import SCRATCH_PREFIX, Launch
from peip.players.protocol import MAX_LOG_BYTES

_CHUNK_BYTES = 65536
_CHUNKS_IN_WAITING = 16  # past this a flooding child is made to wait, and memory stays bounded
_FLOOD_PAUSE_SECONDS = 0.001
_CLOSING_SECONDS = 3
_LAST_ERRORS_BYTES = 1024

# Ctrl-C is for the referee, which then ends its children. Elsewhere a new session sees to that.
if sys.platform == "win32":
    APART = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
else:
    APART = 0


class Pipes:
    def __init__(self, launch: Launch, log: AgentLog) -> None:
        self._log = log
        # Whichever of the referee and the supervisor outlives the other removes it.
        self._scratch = TemporaryDirectory(prefix=SCRATCH_PREFIX, ignore_cleanup_errors=True)
        self.launch = replace(launch, scratch=self._scratch.name)
        self._process = subprocess.Popen(
            self.launch.command_line(),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            bufsize=0,
            env=self.launch.environment(),
            start_new_session=True,
            creationflags=APART,
        )
        self.last_errors = b""  # apart from the log, where late output can come after them
        self._closing = False
        self._outgoing: SimpleQueue[bytes | None] = SimpleQueue()
        self._incoming: SimpleQueue[tuple[bytes, int]] = SimpleQueue()
        self._log_keeper = _spawn(self._keep_log)
        self._threads = [_spawn(self._feed), _spawn(self._listen), self._log_keeper]

    def write(self, data: bytes) -> None:
        self._outgoing.put(data)

    def read(self, seconds: float) -> tuple[bytes, int] | None:
        """A chunk of output and when it came, or `None` if none came. An empty chunk is the end."""
        try:
            return self._incoming.get(block=seconds > 0, timeout=seconds)
        except Empty:
            return None

    def exit_status(self, seconds: float) -> int | None:
        """Once it has one, its log is whole too."""
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(seconds)
            self._log_keeper.join(seconds)
        return self._process.returncode

    def close_input(self) -> None:
        self._outgoing.put(None)

    def close(self) -> None:
        """End it, and all that it has started."""
        self._closing = True
        self.close_input()
        self._process.terminate()  # the supervisor sees to the rest, or on Windows its job does
        if (status := self.exit_status(_CLOSING_SECONDS)) is None or status < 0:
            self._kill_what_is_left()
        for thread in self._threads:
            thread.join(_CLOSING_SECONDS)
        self._scratch.cleanup()

    def _kill_what_is_left(self) -> None:
        """For when the agent has stopped or killed its supervisor."""
        family = []
        if self._process.returncode is None:
            with suppress(psutil.Error):
                family = psutil.Process(self._process.pid).children(recursive=True)
        if sys.platform != "win32":
            from peip.players.posix_family import in_session

            family += in_session(self._process.pid)
        for process in family:
            with suppress(psutil.Error):
                process.kill()
        self._process.kill()
        self._process.wait()

    def _feed(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as stdin:
            while (data := self._outgoing.get()) is not None:
                while data:
                    data = data[os.write(stdin.fileno(), data) :]

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as stdout:
            while chunk := stdout.read(_CHUNK_BYTES):
                self._incoming.put((chunk, time.perf_counter_ns()))
                while self._incoming.qsize() > _CHUNKS_IN_WAITING:
                    if self._closing:
                        return
                    time.sleep(_FLOOD_PAUSE_SECONDS)
        for ending in (b"\n", b""):  # its last line may lack a newline
            self._incoming.put((ending, time.perf_counter_ns()))

    def _keep_log(self) -> None:
        for lines in whole_lines(self._errors()):
            self._log.add(lines)

    def _errors(self) -> Iterator[bytes]:
        assert self._process.stderr
        with self._process.stderr as stderr:
            while chunk := stderr.read(_CHUNK_BYTES):
                self.last_errors = (self.last_errors + chunk)[-_LAST_ERRORS_BYTES:]
                yield chunk
                if self._log.written > MAX_LOG_BYTES:
                    time.sleep(_FLOOD_PAUSE_SECONDS)  # or a flood would take the window's time


def _spawn(job: Callable[[], None]) -> threading.Thread:
    thread = threading.Thread(target=job, name=f"agent{job.__name__}", daemon=True)
    thread.start()
    return thread
