"""Makes one seat's calls: within its caps, as the server will take them, and never twice."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import replace

from peip.encoding import digest, encode
from peip.errors import unknown
from peip.models.account import CHARACTERS_A_TOKEN, TOKENS_A_PICTURE, Account
from peip.models.conversation import Conversation
from peip.models.failures import BadRequest, ContextFull, Refused, ServiceFailure, SetUpFault
from peip.models.settings import ModelSettings
from peip.referee.player import Void
from peip.transcript import Call, Message

if TYPE_CHECKING:
    from peip.models.service import Completion, Service

_LONGEST_KEPT = 20_000  # characters of a reply; it is more than is read


class PaidCall(Struct, frozen=True):
    """As the lab keeps it until its match is finished."""

    question: str  # a hash of all that came before it
    call: Call


class Caller:
    def __init__(self, name: str, settings: ModelSettings) -> None:
        self.account = Account(settings)
        self.unused = list[PaidCall]()  # of an interrupted try at this match
        self._name, self._settings = name, settings
        self._structured = settings.structured
        self._keep: Callable[[PaidCall], object] = lambda paid: None
        self._service: Service | None = None
        self._closed = False
        self._question, self._hashed = "", 0  # and how many messages that covers

    @property
    def retrying(self) -> bool:
        return self._service is not None and self._service.retrying

    def resume(self, earlier: Iterable[PaidCall], keep: Callable[[PaidCall], object]) -> None:
        """Earlier replies are used again for as long as the match asks the same questions."""
        self.unused, self._keep = list(earlier), keep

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
        if earlier := next((each for each in self.unused if each.question == question), None):
            self.unused.remove(earlier)
            return earlier.call
        if self._closed or self.account.closed:
            raise Void("it was stopped")
        self.account.admit_call()
        try:
            call = self._call(conversation, tick)
        except ServiceFailure as failure:
            self.account.cancel_call()
            raise self._verdict_on(failure) from None
        call = replace(call, invalid=fault_of(call.reply))
        self._keep(PaidCall(question, call))
        return call

    def close(self) -> None:
        self._closed = True
        if self._service:
            self._service.close()

    def _call(self, conversation: Conversation, tick: int) -> Call:
        assert self._service
        retries = overflows = 0
        while True:
            request = conversation.request(self._structured)
            self._service.attempts = 0
            try:
                got = self._service.complete(request)
                break
            except ContextFull:
                if not conversation.shorten():
                    raise
                overflows += 1
            except BadRequest:
                if not self._structured:
                    raise
                self._structured = False
            finally:
                retries += max(0, self._service.attempts - 1)
        self._charge(got, [conversation.messages[n] for n in conversation.prompt], request)
        return Call(
            tick=tick,
            prompt=conversation.prompt,
            reply=_clipped(got.text),
            reasoning=_clipped(got.reasoning),
            structured=self._structured,
            served_by=got.served_by,
            input_tokens=got.input_tokens,
            output_tokens=got.output_tokens,
            ms=got.ms,
            retries=retries,
            overflows=overflows,
        )

    def _charge(self, got: "Completion", prompt: list[Message], request: dict[str, Any]) -> None:
        """By a guess where the server gives no count, so that a cap still holds."""
        written = len(got.text + got.reasoning) // CHARACTERS_A_TOKEN
        self.account.charge(
            guess_tokens(prompt, request) if got.input_tokens is None else got.input_tokens,
            written if got.output_tokens is None else got.output_tokens,
        )

    def _verdict_on(self, failure: ServiceFailure) -> Exception:
        if self.account.answered or not isinstance(failure, Refused):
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
