"""A model in a seat. It thinks on a thread, so that no driver waits unless it means to."""

import threading
from collections.abc import Callable, Iterable, Sequence
from concurrent import futures
from contextlib import closing
from functools import partial
from importlib.util import find_spec

from msgspec.structs import replace

from peip.agent import Briefing, Thought
from peip.encoding import encode
from peip.errors import BadInput
from peip.game import AnyGame, Observation
from peip.models.account import Account
from peip.models.caller import Caller
from peip.models.conversation import Conversation
from peip.models.reply import Decision, read_decision
from peip.models.settings import ModelSettings
from peip.referee.player import Answer, Identity, Player, Void
from peip.text_form import load_text_form
from peip.transcript import Transcript

MISSING_EXTRA = 'a model needs the extra "models": pip install ".[models]"'
_TRIES = 2
_LOOK_SECONDS = 0.2  # how often a wait looks whether it has been given up


class ModelPlayer(Player):
    transcript: Transcript

    def __init__(self, name: str, game: AnyGame, settings: ModelSettings) -> None:
        if not find_spec("openai"):
            raise BadInput(f"{name}: {MISSING_EXTRA}")
        self.settings = replace(settings, input=_input_for(name, game, settings))
        self.identity = Identity(
            name=name,
            version=settings.version,
            kind="agent",
            isolation="process",  # the server's, which is sent nothing but the requests
            input=self.settings.input,
            clock=settings.clock,
            interval_ms=settings.interval_ms if game.tick_rate else None,
            model=settings.model,
        )
        self.transcript = Transcript(
            model=settings.model,
            sampling=settings.sampling,
            prices=settings.prices,
            picture_width=settings.picture_width,
        )
        self.caller = Caller(name, settings, self.transcript.calls)
        self._game = game
        self._conversation: Conversation | None = None
        self._work: futures.Future[Answer | None] | None = None
        self._asked = 0, 0  # the last tick, and how often at it

    @property
    def stops_the_world(self) -> bool:
        """Nor is the pause before a retry charged to the model."""
        return super().stops_the_world or (self.busy and self.caller.pausing)

    @property
    def conversation(self) -> Conversation:
        if self._conversation is None:
            assert self.describer
            self._conversation = Conversation(self._game, self.settings, self.describer)
            self.transcript.messages = self._conversation.messages
        return self._conversation

    def start(self, briefing: Briefing) -> None:
        self._grants, self.transcript.seat = briefing.grants, briefing.seat
        self._begin(self.caller.connect)

    def ready(self, wait: bool) -> bool:
        if self._conversation is None:
            self.answers(wait)
        return self._conversation is not None or not self.busy

    def send(self, seen: Observation) -> None:
        tick, times = self._asked
        self._asked = seen.tick, times + 1 if seen.tick == tick else 1
        if self._asked[1] > _TRIES:  # the firewall would offer the turn a hundred times
            self._begin(lambda: Answer(seen.tick, None))
        else:
            self.conversation.observe(seen)
            self._begin(partial(self._decide, seen))

    def answers(self, wait: bool) -> Sequence[Answer]:
        if (work := self._work) is None:
            return ()
        running = self.identity.clock == "running" and self._game.tick_rate is not None
        self.caller.world_runs_on = running and not wait
        while wait and not futures.wait([work], _LOOK_SECONDS).done:
            if self.caller.account.closed:
                raise Void("it was stopped")
        if not work.done():
            return ()
        self._work, self.busy = None, False
        return (answer,) if (answer := work.result()) else ()

    def end(self, score: float, last: Observation | None) -> None:
        self.caller.settle()

    def close(self) -> None:
        self.caller.close()

    def _begin(self, task: Callable[[], Answer | None]) -> None:
        def run() -> None:
            try:
                work.set_result(task())
            except Exception as error:
                work.set_exception(error)

        self._work = work = futures.Future[Answer | None]()
        self.busy = True
        # Not an executor's, which would keep the program from ending until the server answered.
        threading.Thread(target=run, daemon=True, name="model").start()

    def _decide(self, seen: Observation) -> Answer:
        read = partial(read_decision, game=self._game, seen=seen, grants=self._grants)
        conversation, ms = self.conversation, 0
        for tries_left in reversed(range(_TRIES)):
            call = self.caller.call(conversation, seen.tick, lambda reply: read(reply).fault)
            ms += call.ms
            if not (call.invalid and tries_left):
                break
            conversation.object_to(call.reply, call.invalid)
        decision = read(call.reply)
        conversation.remember(_as_json(decision))
        thought = Thought(intent=decision.intent)
        return Answer(seen.tick, decision.action, max(1, ms * 10**6), thought)


def share_accounts(players: Iterable[Player], accounts: dict[str, Account]) -> None:
    """By the model's version, so that a cap holds for all its seats together."""
    for each in players:
        if isinstance(each, ModelPlayer):
            each.caller.account = accounts.setdefault(each.identity.version, each.caller.account)


def check_services(players: Iterable[Player]) -> None:
    """Raises `SetUpFault` now for what would otherwise show as the match starts. It is free."""
    for each in players:
        if isinstance(each, ModelPlayer):
            with closing(each.caller):
                each.caller.connect()


def _as_json(decision: Decision) -> str:
    return encode({"action": decision.action, "intent": decision.intent}).decode()


def _input_for(name: str, game: AnyGame, settings: ModelSettings) -> tuple[str, ...]:
    text_suffices = load_text_form(game).suffices(game)
    forms = settings.input or (("text",) if text_suffices else ("picture",))
    if "picture" in forms and (why := game.why_no_person()):
        raise BadInput(f"{name} would need a picture of {game.name}, but {why}")
    if "picture" not in forms and not text_suffices:
        raise BadInput(f"{name}: {game.name} cannot be told in text; give it input: picture")
    return forms
