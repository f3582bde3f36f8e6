"""Which of a model's calls goes with a moment of its replay, and what is shown of it."""

from bisect import bisect_right
from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from peip.transcript import Call, Transcript
from peip_app.figures import moment
from peip_app.replays.indexed_replay import IndexedReplay
from peip_app.translation import tr

_ROLES = {"system": tr("System prompt"), "user": tr("Prompt"), "assistant": tr("Earlier answer")}


class Passage(NamedTuple):
    heading: str
    text: str  # someone else's, and never markup
    picture: str = ""  # its hash
    warns: bool = False


class CallCursor:
    def __init__(self, indexed: IndexedReplay, transcript: Transcript) -> None:
        self.calls = sorted(transcript.calls, key=attrgetter("tick"))
        self.index = 0
        self._transcript = transcript
        self._tick_rate = indexed.game.tick_rate
        self._ticks = _match_ticks(indexed, transcript.seat, self.calls)

    @property
    def tick(self) -> int:
        return self._ticks[self.index]

    def follow(self, tick: int) -> bool:
        """Returns whether it moved. Among the calls of one tick, it stays where it was put."""
        latest = max(bisect_right(self._ticks, tick) - 1, 0)
        if moved := bool(self.calls) and self._ticks[latest] != self.tick:
            self.index = latest
        return moved

    def can_step(self, way: int) -> bool:
        return 0 <= self.index + way < len(self.calls)

    def caption(self) -> str:
        if not self.calls:
            return tr("No call was answered.")
        place = tr("Call {number} of {count}", number=self.index + 1, count=len(self.calls))
        return f"{place}  ·  {moment(self.tick, self._tick_rate)}"

    def figures(self) -> str:
        if not self.calls:
            return ""
        call = self.calls[self.index]
        read, written = (
            "?" if count is None else f"{count:,}"
            for count in (call.input_tokens, call.output_tokens)
        )
        parts = [tr("{read} tokens in, {written} out", read=read, written=written)]
        parts.append(tr("{ms:,} ms", ms=call.ms))
        parts += [tr("retries: {count}", count=call.retries)] * bool(call.retries)
        return "  ·  ".join(parts)

    def passages(self, whole_prompt: bool) -> Iterator[Passage]:
        """The reply comes first, since a prompt is long."""
        if not self.calls:
            return
        call = self.calls[self.index]
        if call.invalid:
            yield Passage(tr("Invalid"), call.invalid, warns=True)
        if call.note:
            yield Passage(tr("Note"), call.note, warns=True)
        yield Passage(tr("Reply"), call.reply)
        if call.reasoning:
            yield Passage(tr("Reasoning"), call.reasoning)
        prompt = self._transcript.prompt_of(call)
        for message in prompt if whole_prompt else prompt[-1:]:
            yield Passage(_ROLES[message.role], message.text, message.picture)


def _match_ticks(indexed: IndexedReplay, seat: int, calls: list[Call]) -> list[int]:
    """Where turns are hidden, a seat numbers only those at which it was shown something."""
    if not indexed.game.hides_turn_count:
        return [call.tick for call in calls]
    shown = sorted({v.tick for v in indexed.log if v.seat == seat and v.cause == "allow-list"})
    return [shown[c.tick] if 0 <= c.tick < len(shown) else indexed.length for c in calls]
