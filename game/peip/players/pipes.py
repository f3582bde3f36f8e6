"""A child process that can be written to and read from without ever blocking on it.

Pipes cannot be polled on every platform, so each has a thread that does nothing but wait on it.
"""

import os
import subprocess
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import Empty, Queue, SimpleQueue
from time import perf_counter_ns

from peip.players.protocol import MAX_LOG_BYTES

_CHUNK_BYTES = 65536
_CHUNKS_IN_WAITING = 16  # past this a flooding child is made to wait, and memory stays bounded


class Pipes:
    def __init__(self, command: Sequence[str]) -> None:
        self.log = bytearray()
        self._process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            bufsize=0,
            start_new_session=True,  # Ctrl-C is for the referee, which then ends its children
        )
        self._outgoing: SimpleQueue[bytes | None] = SimpleQueue()
        self._incoming: Queue[tuple[bytes, int]] = Queue(_CHUNKS_IN_WAITING)
        self._threads = [_spawn(job) for job in (self._feed, self._listen, self._keep_log)]

    def write(self, data: bytes) -> None:
        self._outgoing.put(data)

    def read(self, seconds: float) -> tuple[bytes, int] | None:
        """A chunk of output and when it came, or `None` if none came. An empty chunk is the end."""
        try:
            return self._incoming.get(block=seconds > 0, timeout=seconds)
        except Empty:
            return None

    def note(self, data: bytes) -> None:
        self.log += data[: max(0, MAX_LOG_BYTES - len(self.log))]

    def exit_status(self, seconds: float) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(seconds)
        return self._process.returncode

    def close(self, grace_seconds: float) -> None:
        self._outgoing.put(None)
        if self.exit_status(grace_seconds) is None:
            self._process.kill()
            self._process.wait()
        for thread in self._threads:
            while self.read(0):  # the listener may be waiting for room
                pass
            thread.join(1)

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
                self._incoming.put((chunk, perf_counter_ns()))
        self._incoming.put((b"", perf_counter_ns()))

    def _keep_log(self) -> None:
        assert self._process.stderr
        with self._process.stderr as stderr:
            while chunk := stderr.read(_CHUNK_BYTES):
                self.note(chunk)


def _spawn(job: Callable[[], None]) -> threading.Thread:
    thread = threading.Thread(target=job, name=f"agent{job.__name__}", daemon=True)
    thread.start()
    return thread
