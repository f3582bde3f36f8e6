"""An agent in a process of its own, spoken to over the protocol."""

import sys
from collections import deque
from collections.abc import Iterator, Sequence
from time import perf_counter_ns
from typing import Any

from peip.agent import Briefing
from peip.game import Observation
from peip.players import protocol
from peip.players.local import identify
from peip.players.pipes import Pipes
from peip.referee.player import Answer, Forfeit, Identity, Player
from peip.registry import load_agent

_LINES_A_POLL = 200  # so that a flood of output cannot hold up a frame
_EXIT_GRACE_SECONDS = 0.5


class ChildAgent(Player):
    def __init__(self, identity: Identity, command: Sequence[str]) -> None:
        self.identity = identity
        self._command = command
        self._pipes: Pipes | None = None
        self._lines: deque[bytes] = deque()
        self._unfinished_line = b""
        self._heard_at = 0
        self._asked_at = 0
        self._asked_tick: int | None = None  # None until it is ready
        self._strayed = False
        self._ended = False

    @classmethod
    def registered(cls, game: str, name: str) -> "ChildAgent":
        # -P: a file in the current folder must not stand in for a module.
        command = [sys.executable, "-P", "-m", "peip.players.serve", game, name]
        return cls(identify(name, load_agent(game, name), "process"), command)

    @property
    def log(self) -> bytes:
        return bytes(self._pipes.log) if self._pipes else b""

    def start(self, briefing: Briefing) -> None:
        try:
            self._pipes = Pipes(self._command)
        except OSError as error:
            raise Forfeit(f"could not be started: {error.strerror}") from None
        self._ask(protocol.start_line(briefing))

    def ready(self, wait: bool) -> bool:
        for message in self._messages(wait, protocol.READY_SECONDS):
            self.busy = message.get("type") != "ready"
        return not self.busy

    def send(self, seen: Observation) -> None:
        self._asked_tick, self._strayed = seen.tick, False
        self._ask(protocol.observe_line(seen))

    def answers(self, wait: bool) -> Sequence[Answer]:
        answers = []
        for message in self._messages(wait, protocol.SILENCE_SECONDS):
            tick, action = message.get("tick"), message.get("action")
            if type(tick) is int and tick == self._asked_tick:
                self.busy = False
                answers.append(Answer(tick, action, max(1, self._heard_at - self._asked_at)))
            elif action is not None and not self._strayed:
                self._strayed = True  # one verdict for each observation, however many strays come
                answers.append(Answer(-1, action))
        return answers

    def end(self, score: float) -> None:
        if self._pipes:
            self._pipes.write(protocol.end_line(score))
            self._ended = True

    def close(self) -> None:
        if self._pipes:
            self._pipes.close(_EXIT_GRACE_SECONDS if self._ended and not self.busy else 0)

    def _ask(self, line: bytes) -> None:
        assert self._pipes
        self.busy, self._asked_at = True, perf_counter_ns()
        self._pipes.write(line)

    def _messages(self, wait: bool, patience: float) -> Iterator[dict[str, Any]]:
        """Its JSON objects, for as long as it owes one. Other lines go to its log."""
        lines_read = 0
        while self.busy and self._pipes and (wait or lines_read < _LINES_A_POLL):
            if (self._heard_at - self._asked_at) / 1e9 > patience:
                raise Forfeit(f"gave no answer for {patience:g} s")
            if not self._lines:
                if not self._listen(self._pipes, wait, patience):
                    return
                continue
            lines_read += 1
            line = self._lines.popleft()
            if (message := protocol.read_message(line)) is None:
                self._pipes.note(line + b"\n")
            else:
                yield message

    def _listen(self, pipes: Pipes, wait: bool, patience: float) -> bool:
        """Take in a chunk of output. Returns whether there was one."""
        seconds_left = patience - (perf_counter_ns() - self._asked_at) / 1e9
        heard = pipes.read(max(0, seconds_left) if wait else 0)
        if heard is None:
            if wait or seconds_left <= 0:
                raise Forfeit(f"was silent for {patience:g} s")
            return False
        chunk, self._heard_at = heard
        if not chunk:
            status = pipes.exit_status(_EXIT_GRACE_SECONDS)
            raise Forfeit("closed its output" if status is None else f"exited with status {status}")
        *lines, self._unfinished_line = pieces = (self._unfinished_line + chunk).split(b"\n")
        if len(pieces[0]) > protocol.MAX_LINE_BYTES:
            raise Forfeit("sent a line over 1 MB")
        self._lines += lines
        return True
