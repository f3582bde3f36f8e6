"""What one seat has told of its mind, kept within bounds so that its replay can still be opened."""

from msgspec.structs import replace

from peip.agent import Thought
from peip.encoding import encode
from peip.errors import printable

KEPT_A_SECOND = 4
MAX_KEPT_BYTES = 8 * 1024 * 1024
LONGEST_INTENT = 120


class ThoughtLog:
    def __init__(self, tick_rate: int | None) -> None:
        self.thoughts: list[tuple[int, Thought]] = []  # each with the tick of its observation
        self.latest: Thought | None = None  # kept or not
        self._gap = (tick_rate or 1) // KEPT_A_SECOND
        self._room = MAX_KEPT_BYTES

    def note(self, tick: int, thought: Thought) -> None:
        self.latest = thought = replace(thought, intent=printable(thought.intent, LONGEST_INTENT))
        if self._room > 0 and (not self.thoughts or tick >= self.thoughts[-1][0] + self._gap):
            self._room -= len(encode(thought))
            self.thoughts.append((tick, thought))
