"""Cuts a child's output into messages, within the protocol's limits of size and time."""

import re
import signal
import sys
from collections import deque
from collections.abc import Iterator
from time import perf_counter_ns

from peip.errors import printable
from peip.players import protocol
from peip.players.agent_log import AgentLog
from peip.players.launch import STOPPED_BY_SUPERVISOR, SUPERVISOR_SAYS
from peip.players.pipes import Pipes
from peip.players.refusals import advice
from peip.referee.player import Forfeit

SILENT = "was silent for {}"
CLOSED = "closed its output"
CLEAN_EXIT = "exited with status 0"

_PRINTING = "kept printing, but gave no answer for {}"
_POLL_NS = 2_000_000  # the most that one poll may take of a frame, whatever the flood
_EXIT_SECONDS = 0.5
_LINES_SEARCHED = 30
_WIDTH_SEARCHED, _WIDTH_KEPT = 1000, 120
_ERROR = re.compile(r"[\w.]*(Error|Exception)\b")
_SIGNALS = {128 + number: number.name for number in signal.Signals if sys.platform != "win32"}
_LEAST_CRASH = 0xC0000000  # Windows documents its statuses from here on in hexadecimal


class NoAnswer(Forfeit):
    """It is still running, but its time is up."""


class Listener:
    def __init__(self, pipes: Pipes, log: AgentLog) -> None:
        self.asked_at = 0
        self.silence = SILENT  # how to say that no answer came
        self.heard_at = 0
        self.gave_up = False
        self.last_line = b""
        self._pipes = pipes
        self._log = log
        self._lines: deque[bytes] = deque()
        self._unfinished_line = b""

    def messages(self, wait: bool, patience: float) -> Iterator[protocol.Heard]:
        """Its JSON objects; other lines go to its log. With `wait` they end only in a `Forfeit`."""
        began = perf_counter_ns()
        while wait or perf_counter_ns() - began < _POLL_NS:
            if not self._lines:
                if not self._take_a_chunk(wait, patience):
                    return
                continue
            self.last_line = self._lines.popleft()
            if (message := protocol.read_line(self.last_line)) is None:
                self.log_last_line()
            else:
                yield message

    def log_last_line(self) -> None:
        """Also for a JSON object that turns out to be no message."""
        self._log.add(self.last_line and self.last_line + b"\n")

    def _forfeit(self, reason: str) -> Forfeit:
        self.gave_up = True
        return Forfeit(reason)

    def _gave_no_answer(self, patience: float) -> Forfeit:
        printing = (self.heard_at - self.asked_at) / 1e9 > patience / 2 and self.silence == SILENT
        self.gave_up = True
        return NoAnswer((_PRINTING if printing else self.silence).format(f"{patience:g} s"))

    def _take_a_chunk(self, wait: bool, patience: float) -> bool:
        seconds_left = patience - (perf_counter_ns() - self.asked_at) / 1e9
        heard = self._pipes.read(max(0, seconds_left) if wait else 0)
        if heard is None:
            if wait or seconds_left <= 0:
                raise self._gave_no_answer(patience)
            return False
        chunk, self.heard_at = heard
        late = (self.heard_at - self.asked_at) / 1e9 > patience
        if not (chunk or late):
            raise self._forfeit(self._how_it_ended())
        *lines, self._unfinished_line = pieces = (self._unfinished_line + chunk).split(b"\n")
        if len(pieces[0]) > protocol.MAX_LINE_BYTES:
            raise self._forfeit("sent a line over 1 MB")
        self._lines += lines
        if late:
            raise self._gave_no_answer(patience)
        return True

    def _how_it_ended(self) -> str:
        status = self._pipes.exit_status(_EXIT_SECONDS)
        if status is None:
            return CLOSED
        _, said, reason = self._pipes.last_errors.decode(errors="replace").rpartition(
            SUPERVISOR_SAYS
        )
        if status == STOPPED_BY_SUPERVISOR and said:
            return printable(reason.strip(), _WIDTH_KEPT)
        lines = [
            line.strip() for line in self._log.last_lines(_LINES_SEARCHED, _WIDTH_SEARCHED)
        ] or [""]
        # Python names the error last, but Node and Java follow it with the stack.
        last_line = next((line for line in reversed(lines) if _ERROR.match(line)), lines[-1])
        if name := _SIGNALS.get(status if status > 0 else 128 - status):
            return f"was killed by {name}"
        ended = f"exited with status {hex(status) if status >= _LEAST_CRASH else status}"
        if not (status and last_line):
            return ended
        reason = f"{ended}: {printable(last_line, _WIDTH_KEPT)}"
        mend = advice(last_line, lines, self._pipes.launch)
        return f"{reason} ({mend})" if mend else reason
