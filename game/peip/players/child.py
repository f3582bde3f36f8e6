"""An agent in a process of its own, spoken to over the protocol."""

from collections.abc import Sequence
from time import perf_counter_ns
from typing import Any, Literal

from msgspec.structs import replace

from peip.agent import Briefing, Thought
from peip.errors import BadInput, printable
from peip.game import Observation
from peip.players import protocol
from peip.players.agent_log import AgentLog
from peip.players.launch import Launch
from peip.players.listener import CLEAN_EXIT, CLOSED, SILENT, Listener, NoAnswer
from peip.players.local import input_of
from peip.players.pipes import Pipes
from peip.players.protocol import read_as
from peip.referee.player import Answer, Forfeit, Identity, Player

_FAREWELL_SECONDS = 1.0
_NOTE_SECONDS = 0.25  # for an answer to follow an agent's first note
_LONGEST_VERSION = 40
_LONGEST_TRAINING = 200


class ChildAgent(Player):
    _listener: Listener

    def __init__(self, identity: Identity, launch: Launch) -> None:
        self.identity = identity
        self.log = AgentLog()
        self.memory: Any = None  # handed over at the start, and taken back by `close`
        self.late_trouble: str | None = None  # after the match, when it is too late to forfeit
        self.patience = protocol.SILENCE_SECONDS
        self.version_suffix = ""  # of its agent file, which no version that it gives can hide
        self._launch = launch
        self._pipes: Pipes | None = None
        self._asked_tick: int | None = None
        self._strayed = False
        # A note names the tick, and has keys of its own but no action. What follows it tells.
        self._notes_are: Literal["passes", "debug"] | None = None
        self._maybe_a_pass: Answer | None = None
        self._ended = False
        self._warned = False

    def keep_from_partners(self) -> None:
        """Once confined, it can then leave no mark outside its scratch folder."""
        self._launch = replace(self._launch, has_partner=True)

    def start(self, briefing: Briefing) -> None:
        try:
            self._pipes = Pipes(self._launch, self.log)
        except OSError as error:
            raise Forfeit(f"could not be started: {error.strerror}") from None
        self._listener = Listener(self._pipes, self.log)
        self._ask(protocol.start_line(replace(briefing, memory=self.memory)))

    def ready(self, wait: bool) -> bool:
        patience = max(protocol.READY_SECONDS, self.patience)
        for message in self._listener.messages(wait, patience) if self.busy else ():
            if read_as(message.type, str) == "ready":
                version = printable(read_as(message.version, str | int) or "", _LONGEST_VERSION)
                self.identity = replace(
                    self.identity,
                    version=version + self.version_suffix if version else self.identity.version,
                    privileged_teacher=bool(read_as(message.privileged_teacher, bool)),
                    training=printable(read_as(message.training, str) or "", _LONGEST_TRAINING),
                    needs=read_as(message.needs, frozenset[str]) or frozenset(),
                    input=_input_asked_for(message),
                )
                self.busy = False
                break
            self._listener.log_last_line()
        return self._pipes is not None and not self.busy

    def send(self, seen: Observation) -> None:
        if self.describer:
            told = self.describer.describe(seen, self.identity.described_as)
            line = protocol.described_line(seen, told, first=self._asked_tick is None)
        else:
            line = protocol.observe_line(seen)
        self._asked_tick, self._strayed, self._maybe_a_pass = seen.tick, False, None
        self._ask(line)

    def answers(self, wait: bool) -> Sequence[Answer]:
        if not self.busy:
            return ()
        if self._maybe_a_pass is None:
            return self._read_answers(wait, self.patience)
        try:
            return self._read_answers(wait, self._maybe_a_pass.thinking_ns / 1e9 + _NOTE_SECONDS)
        except NoAnswer:  # so that was no debug line, but the way that this agent passes
            self._notes_are, self._listener.gave_up, self.busy = "passes", False, False
            return [self._maybe_a_pass]

    def _read_answers(self, wait: bool, patience: float) -> Sequence[Answer]:
        answers: list[Answer] = []
        listener = self._listener
        for message in listener.messages(wait, patience):
            action = None if message.action in protocol.ABSENT else message.action
            tick = read_as(message.tick, float)
            note = protocol.is_a_note(message, listener.last_line)
            if self._notes_are and len(message.action) and tick != self._asked_tick:
                self._notes_are = "debug"  # the answer to an earlier tick came after all
            if tick is not None and tick == self._asked_tick:
                thinking_ns = max(1, listener.heard_at - listener.asked_at)
                answer = Answer(int(tick), action, thinking_ns, self._thought(message))
                if not note or self._notes_are == "passes":
                    if self._maybe_a_pass:
                        self._notes_are = "debug"
                    self.busy = False
                    return [*answers, answer]
                if not (self._notes_are or self._maybe_a_pass):
                    self._maybe_a_pass = answer
                    listener.log_last_line()
                    return [*answers, *self.answers(wait)]
            listener.log_last_line()
            listener.silence = f"answered for {{}} without naming tick {self._asked_tick}"
            if action is not None and not self._strayed:
                self._strayed = True  # one verdict for each observation, however many strays come
                answers.append(Answer(-1, action))
        return answers

    def end(self, score: float, last: Observation | None) -> None:
        if self._pipes:
            self._pipes.write(protocol.end_line(score, last))
            self._pipes.close_input()
            self._ended = True

    def close(self) -> None:
        if not self._pipes:
            return
        pipes, self._pipes = self._pipes, None
        try:
            if self._ended and not self._listener.gave_up:
                self._read_farewell()
        finally:
            pipes.close()

    def _thought(self, message: protocol.Heard) -> Thought | None:
        if not (len(message.belief) or len(message.intent) or len(message.evidence)):
            return None
        try:
            return protocol.read_thought(message)
        except ValueError as error:
            if not self._warned:
                self._warned = True
                self.log.add(f"[belief, intent and evidence were left out: {error}]\n".encode())
            return None

    def _read_farewell(self) -> None:
        self._listener.asked_at = perf_counter_ns()
        self._listener.silence = "was stopped, still running {} after the end"
        try:
            for message in self._listener.messages(True, _FAREWELL_SECONDS):
                if len(message.memory):
                    self.memory = read_as(message.memory, Any)
                else:
                    self._listener.log_last_line()
        except Forfeit as ending:
            # On a busy machine, a clean exit can come long after the output has closed.
            self.late_trouble = None if str(ending) in (CLEAN_EXIT, CLOSED) else str(ending)

    def _ask(self, line: bytes) -> None:
        assert self._pipes
        self.busy, self._listener.asked_at = True, perf_counter_ns()
        self._listener.silence = SILENT
        self._pipes.write(line)


def _input_asked_for(ready: protocol.Heard) -> tuple[str, ...]:
    try:
        return input_of(read_as(ready.described_as, Any) or ())
    except BadInput as error:
        raise Forfeit(str(error)) from None
