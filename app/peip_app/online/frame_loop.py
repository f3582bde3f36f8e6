"""Runs many matches on one thread, sixty times a second.

It steps them all and then draws them all. The same code then runs many times in a row, which takes
far less of the processor than waking a thread for each.
"""

import threading
import time
from collections.abc import Callable
from typing import Protocol

# A hair over, so that no rounding leaves a game of 60 ticks a second just short of its next one.
_FRAME_SECONDS = (1 + 1e-7) / 60


class Framed(Protocol):
    def advance(self) -> bool:
        """Returns whether it stays in the loop."""

    def show(self) -> None: ...


class FrameLoop:
    def __init__(self, after_frame: Callable[[], object]) -> None:
        self._after_frame = after_frame
        self._members: dict[Framed, _Stay] = {}
        self._changing = threading.Lock()
        self._now = _frame_time()

    def clock(self) -> float:
        """When this frame was due. The ticks of a match that goes by it fall due together."""
        return self._now if self._members else _frame_time()

    def run(self, member: Framed) -> None:
        """Until it leaves the loop. What it raises there is raised here."""
        with self._changing:
            if not self._members:
                self._now = _frame_time()
                threading.Thread(target=self._turn, daemon=True).start()
            self._members[member] = stay = _Stay()
        stay.wait()
        if stay.error:
            raise stay.error

    def _turn(self) -> None:
        while True:
            time.sleep(max(0, self._now + _FRAME_SECONDS - time.perf_counter()))
            with self._changing:
                self._now = max(_frame_time(), self._now + _FRAME_SECONDS)
                members = dict(self._members)
            staying = [each for each, stay in members.items() if stay.attempt(each.advance)]
            for each in staying:
                members[each].attempt(each.show)
            self._after_frame()
            with self._changing:
                for each, stay in members.items():
                    if stay.error or each not in staying:
                        self._members.pop(each).set()
                if not self._members:
                    return


class _Stay(threading.Event):
    """It is set when its member has left the loop."""

    error: Exception | None = None

    def attempt(self, step: Callable[[], object]) -> object:
        try:
            return step()
        except Exception as error:  # in one match's game or view, and the others must go on
            self.error = error
            return None


def _frame_time() -> float:
    return time.perf_counter() // _FRAME_SECONDS * _FRAME_SECONDS
