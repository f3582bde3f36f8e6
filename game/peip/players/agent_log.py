"""All that an agent prints which is not protocol."""

from collections.abc import Iterable, Iterator
from threading import Lock

from peip.errors import printable
from peip.players.protocol import MAX_LOG_BYTES

_TAIL_BYTES = 8192
_GAP = b"\n[the log is cut here]\n"


class AgentLog:
    """Keeps the start and the very end, which is where a traceback would be."""

    def __init__(self) -> None:
        self.written = 0
        self._head = bytearray()
        self._tail = b""
        self._lock = Lock()

    def add(self, data: bytes) -> None:
        with self._lock:
            self.written += len(data)
            self._head += data[: MAX_LOG_BYTES - len(self._head)]
            self._tail = (self._tail + data)[-_TAIL_BYTES:]

    def __bytes__(self) -> bytes:
        if self.written <= MAX_LOG_BYTES:
            return bytes(self._head)
        return bytes(self._head[: -len(_GAP + self._tail)]) + _GAP + self._tail

    def last_lines(self, count: int, width: int = 200) -> list[str]:
        """With no control characters, so that they are safe to show on a terminal."""
        lines = [line for line in self._tail.decode(errors="replace").splitlines() if line.strip()]
        return [printable(line.expandtabs(4), width) for line in lines[-count:]]


def whole_lines(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """Both of a child's streams go to its log, and neither may land inside the other's line."""
    held = bytearray()
    for chunk in chunks:
        held += chunk
        end = len(held) if len(held) > MAX_LOG_BYTES else held.rfind(b"\n", -len(chunk)) + 1
        if end:
            yield bytes(held[:end])
            del held[:end]
    if held:
        yield bytes(held) + b"\n"
