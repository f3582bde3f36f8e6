"""Makes one seat's calls: within its caps, as the server will take them, and never twice."""

import random
import threading
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import replace

from peip.encoding import digest, encode
from peip.errors import unknown
from peip.models.account import CHARACTERS_A_TOKEN, TOKENS_A_PICTURE, Account
from peip.models.conversation import Conversation
from peip.models.failures import (
    BadRequest,
    ContextFull,
    Lost,
    NoConnection,
    Refused,
    ServiceFailure,
    SetUpFault,
    TimedOut,
    Unavailable,
)
from peip.models.settings import ModelSettings
from peip.referee.player import Void
from peip.transcript import Call, Message

if TYPE_CHECKING:
    from peip.models.service import Service

FIRST_PAUSE_SECONDS, _LONGEST_PAUSE_SECONDS, _LONGEST_RETRY_AFTER = 0.5, 30, 120
_UNUSED = "the match went another way after an interruption, so this reply was not used"
_LONGEST_KEPT = 20_000  # characters of a reply; it is more than is read


class PaidCall(Struct, frozen=True):
    """As the lab keeps it until its match is finished."""

    question: str  # a hash of all that came before it
    call: Call


class Caller:
    def __init__(self, name: str, settings: ModelSettings, calls: list[Call]) -> None:
        """Every call, answered or lost, is entered in `calls`."""
        self.account = Account(settings)
        self.pausing = False  # between two attempts
        self.world_runs_on = False  # so that the time of an attempt cannot be given back
        self._name, self._settings, self._calls = name, settings, calls
        self._earlier = list[PaidCall]()  # of an interrupted try at this match
        self._keep: Callable[[PaidCall], object] = lambda paid: None
        self._service: Service | None = None
        self._in_flight: Call | None = None  # as it will be entered if no answer comes
        self._entering = threading.Lock()
        self._closed = threading.Event()
        self._question, self._hashed = "", 0  # and how many messages that covers

    def resume(self, earlier: Iterable[PaidCall], keep: Callable[[PaidCall], object]) -> None:
        """Earlier replies are used again for as long as the match asks the same questions."""
        self._earlier, self._keep = list(earlier), keep

    def connect(self) -> None:
        from peip.models.service import Service  # the client takes a second to import

        try:
            self._service = Service(self._settings)
            if self.account.models_listed is None:
                self.account.models_listed = self._service.check()
        except ServiceFailure as failure:
            raise self._verdict_on(failure) from None

    def call(self, conversation: Conversation, tick: int, fault_of: Callable[[str], str]) -> Call:
        question = self._question = digest([self._question, conversation.messages[self._hashed :]])
        self._hashed = len(conversation.messages)
        if earlier := next((each for each in self._earlier if each.question == question), None):
            self._earlier.remove(earlier)
            self._calls.append(earlier.call)
            return earlier.call
        try:
            call = self._until_answered(conversation, tick)
        except ServiceFailure as failure:
            raise self._verdict_on(failure) from None
        self._enter(call := replace(call, invalid=fault_of(call.reply)), question)
        return call

    def settle(self) -> None:
        """The match is over. Calls that it did not use, or wait for, are part of its bill too."""
        self._closed.set()
        self._enter_as_lost("the match ended before its answer came")
        unused, self._earlier = [each.call for each in self._earlier], []
        self._calls += [replace(each, prompt=(), note=each.note or _UNUSED) for each in unused]

    def close(self) -> None:
        self.settle()
        if self._service:
            self._service.close()

    def _until_answered(self, conversation: Conversation, tick: int) -> Call:
        retries = overflows = 0
        structured = self._settings.structured and self.account.takes_schema is not False
        while True:
            try:
                call = self._attempt(conversation, tick, structured)
            except Unavailable as failure:
                self._pause(failure, retries)
                retries += 1
            except ContextFull:
                if not conversation.shorten():
                    raise
                overflows += 1
            except BadRequest:
                if self.account.takes_schema or not structured:
                    raise
                structured = False
            else:
                self.account.takes_schema = structured
                return replace(call, retries=retries, overflows=overflows)

    def _attempt(self, conversation: Conversation, tick: int, structured: bool) -> Call:
        """Where the server gives no count, caps go by a guess."""
        assert self._service
        request = conversation.request(structured)
        if self._closed.is_set() or self.account.closed:
            raise Void("it was stopped")
        self.account.admit_call()
        guess = guess_tokens([conversation.messages[n] for n in conversation.prompt], request)
        blank = Call(tick=tick, prompt=conversation.prompt, reply="", structured=structured, ms=0)
        self._in_flight = blank
        try:
            got = self._service.complete(request)
        except Lost as failure:
            self.account.charge(guess, 0)
            self._enter_as_lost(str(failure))
            raise
        except ServiceFailure:
            self._in_flight = None
            self.account.cancel_call()
            raise
        written = len(got.text + got.reasoning) // CHARACTERS_A_TOKEN
        self.account.charge(
            guess if got.input_tokens is None else got.input_tokens,
            written if got.output_tokens is None else got.output_tokens,
        )
        return replace(
            blank,
            reply=_clipped(got.text),
            reasoning=_clipped(got.reasoning),
            served_by=got.served_by,
            input_tokens=got.input_tokens,
            output_tokens=got.output_tokens,
            ms=got.ms,
        )

    def _pause(self, failure: Unavailable, retries: int) -> None:
        """As the server asks, or else for twice as long each time. It raises if it is no use."""
        doubled = min(FIRST_PAUSE_SECONDS * 2**retries, _LONGEST_PAUSE_SECONDS)
        seconds = failure.retry_after or doubled * random.uniform(0.75, 1)
        missed = self.world_runs_on and isinstance(failure, TimedOut)
        if missed or retries >= self._settings.retries or seconds > _LONGEST_RETRY_AFTER:
            raise failure
        self.pausing = True
        self._closed.wait(seconds)
        self.pausing = False

    def _enter_as_lost(self, why: str) -> None:
        if call := self._in_flight:
            self._enter(replace(call, lost=True, note=why), question="")

    def _enter(self, call: Call, question: str) -> None:
        """Once, since its answer and the end of its match may come together."""
        with self._entering:
            if self._in_flight:
                self._in_flight = None
                self._calls.append(call)
                self._keep(PaidCall(question, call))

    def _verdict_on(self, failure: ServiceFailure) -> Exception:
        if self.account.answered or not isinstance(failure, Refused | NoConnection):
            return Void(str(failure))
        hint, listed = "", self.account.models_listed
        if isinstance(failure, ContextFull):
            hint = "; the rules and one observation do not fit, so give the model a longer context"
        elif listed and self._settings.model not in listed and "model" in str(failure).lower():
            hint = f"; {unknown('model', self._settings.model, listed)}"
        elif "404" in str(failure) and not self._settings.address.endswith("/v1"):
            hint = "; most addresses end in /v1"
        return SetUpFault(f"{self._name} at {self._settings.address}: {failure}{hint}")


def guess_tokens(prompt: Sequence[Message], request: dict[str, Any]) -> int:
    """With the schema, which hosted services count as input."""
    schema = len(encode(request.get("response_format", "")))
    characters = sum(len(message.text) for message in prompt) + schema
    pictures = sum(bool(message.picture) for message in prompt)
    return characters // CHARACTERS_A_TOKEN + pictures * TOKENS_A_PICTURE


def _clipped(text: str) -> str:
    """The answer is at its end."""
    if (over := len(text) - _LONGEST_KEPT) <= 0:
        return text
    start = _LONGEST_KEPT // 10
    return f"{text[:start]}\n[{over:,} characters left out]\n{text[start + over :]}"
