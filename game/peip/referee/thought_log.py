"""What one seat has told of its mind, kept within bounds so that its replay can still be opened."""

import logging

from msgspec.structs import replace

from peip.agent import Thought
from peip.encoding import encode, through_json
from peip.errors import printable

KEPT_A_SECOND = 4
MAX_KEPT_BYTES = 8 * 1024 * 1024
LONGEST_INTENT = 120
_log = logging.getLogger(__name__)


class ThoughtLog:
    def __init__(self, tick_rate: int | None) -> None:
        self.thoughts: list[tuple[int, Thought]] = []  # each with the tick of its observation
        self.latest: Thought | None = None  # kept or not
        self._gap = (tick_rate or 1) // KEPT_A_SECOND
        self._room = MAX_KEPT_BYTES
        self._warned = False

    def note(self, tick: int, thought: Thought) -> None:
        try:
            thought = through_json(thought, Thought)
        except ValueError as error:
            if not self._warned:
                self._warned = True
                _log.warning("Belief, intent and evidence were left out: %s", error)
            return
        self.latest = thought = replace(thought, intent=printable(thought.intent, LONGEST_INTENT))
        if self._room > 0 and (not self.thoughts or tick >= self.thoughts[-1][0] + self._gap):
            self._room -= len(encode(thought))
            self.thoughts.append((tick, thought))
