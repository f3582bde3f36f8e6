"""All that a model was sent and all that it said in one match, and what that comes to."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from peip.errors import counted

_MOST_CHARACTERS = 8_000_000  # so that its replay can still be opened
PICTURE_WIDTHS = range(64, 2049)
LEFT_OUT = "[left out: the transcript is full]"


class Message(Struct, frozen=True, omit_defaults=True):
    role: Literal["system", "user", "assistant"]
    text: str
    picture: str = ""  # a hash of its pixels, which the replay can paint again


class Call(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One request that the service answered, or may have."""

    tick: int  # of the observation, as its seat numbers them
    prompt: Sequence[int] = ()  # places in `Transcript.messages`
    reply: str
    reasoning: str = ""  # where the server gives it apart
    invalid: str = ""  # why the reply was no answer
    lost: bool = False  # no answer came, though it may have been paid for
    note: str = ""
    structured: bool = False  # whether the server was given the schema of a legal answer
    served_by: str = ""  # the server's own name for the model
    input_tokens: int | None = None  # None if the server did not say
    output_tokens: int | None = None
    ms: int  # of the attempt that was answered
    retries: int = 0  # attempts that failed before it
    overflows: int = 0  # times that the history was cut to make it fit


class Prices(Struct, frozen=True):
    """For a million tokens, in any one currency."""

    input: float = 0
    output: float = 0

    def of(self, input_tokens: float, output_tokens: float) -> float:
        return round((self.input * input_tokens + self.output * output_tokens) / 1e6, 9)


class Usage(Struct, frozen=True, kw_only=True):
    """These fields are keys of `--json`."""

    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    invalid: int = 0
    cost: float | None = None
    latency_ms: float = 0  # the mean
    max_latency_ms: int = 0
    retries: int = 0
    overflows: int = 0
    unmetered: int = 0  # calls whose tokens the server did not give
    lost: int = 0  # calls beyond those that were answered, which the server may have charged for
    structured: int = 0  # calls that carried the schema of a legal answer

    def in_words(self) -> str:
        parts = [
            counted(self.calls, "call"),
            f"{self.input_tokens:,} tokens in and {self.output_tokens:,} out",
            f"{self.invalid:,} invalid",
            f"{self.latency_ms:,.0f} ms each",
        ]
        parts += [] if self.cost is None else [f"cost {self.cost:.4g}"]
        parts += [f"{self.unmetered:,} with no count of tokens"] * bool(self.unmetered)
        parts += [f"{self.lost:,} more with no answer"] * bool(self.lost)
        return ", ".join(parts)

    @classmethod
    def of(cls, calls: Iterable[Call], prices: Prices | None) -> "Usage":
        parts = [
            cls(lost=1)
            if call.lost
            else cls(
                calls=1,
                structured=int(call.structured),
                input_tokens=call.input_tokens or 0,
                output_tokens=call.output_tokens or 0,
                invalid=int(bool(call.invalid)),
                latency_ms=call.ms,
                max_latency_ms=call.ms,
                retries=call.retries,
                overflows=call.overflows,
                unmetered=int(None in (call.input_tokens, call.output_tokens)),
            )
            for call in calls
        ]
        return cls.total(parts, prices)

    @classmethod
    def total(cls, parts: Sequence["Usage"], prices: Prices | None) -> "Usage":
        counts = {name: sum(getattr(each, name) for each in parts) for name in _COUNTS}
        waited = sum(each.latency_ms * each.calls for each in parts)
        return cls(
            **counts,
            cost=prices.of(counts["input_tokens"], counts["output_tokens"]) if prices else None,
            latency_ms=round(waited / max(counts["calls"], 1), 1),
            max_latency_ms=max((each.max_latency_ms for each in parts), default=0),
        )


_COUNTS = (
    "calls",
    "input_tokens",
    "output_tokens",
    "invalid",
    "retries",
    "overflows",
    "unmetered",
    "lost",
    "structured",
)


class Transcript(Struct, kw_only=True):
    """Each message stands once, however many prompts it was in. It has no address and no key."""

    seat: int = 0
    model: str
    sampling: dict[str, Any] = {}
    prices: Prices | None = None
    picture_width: Annotated[int, Meta(ge=PICTURE_WIDTHS.start, le=PICTURE_WIDTHS[-1])] | None = (
        None
    )
    messages: list[Message] = []
    calls: list[Call] = []

    @property
    def usage(self) -> Usage:
        return Usage.of(self.calls, self.prices)

    def prompt_of(self, call: Call) -> list[Message]:
        return [self.messages[n] for n in call.prompt if 0 <= n < len(self.messages)]

    def kept(self) -> "Transcript":
        """A copy for the replay. Past a bound the words go, and the counts stay."""
        room = _MOST_CHARACTERS

        def fitted(text: str) -> str:
            nonlocal room
            room -= len(text.encode(errors="replace"))
            return text if room >= 0 or len(text) < len(LEFT_OUT) else LEFT_OUT

        calls = [
            replace(each, reply=fitted(each.reply), reasoning=fitted(each.reasoning))
            for each in list(self.calls)
        ]
        messages = [replace(each, text=fitted(each.text)) for each in list(self.messages)]
        return replace(self, messages=messages, calls=calls)
