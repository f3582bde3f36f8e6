"""A list of lessons, and which of them is due."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from peip_games.duel.rules import Observation
from peip_games.duel.rules.geometry import TICK_RATE, Point

Check = Callable[[Observation], object]
Named = Literal["wells", "hearth", "brush", "enemy", "dropped", "sites", "enemy_hearth", "score"]
Target = Named | Callable[[Observation], Sequence[Point]]


@dataclass(frozen=True, eq=False)
class Lesson:
    words: str  # in braces, a control's name stands for its key; mine, theirs and score for those
    learnt: Check = lambda seen: False
    patience: int | None = None  # seconds on show, after which it gives way unlearnt
    reading: int = 0  # seconds that it stays on show; if any, a deed done earlier does not count
    possible: Check = lambda seen: True
    pressing: Check = lambda seen: False  # jumps the queue
    needed: bool = True  # for the course to be done; its occasion may never come
    points_at: Target | None = None
    detours: Sequence["Lesson"] = ()  # the first that is possible is shown in its place


class Course:
    def __init__(self, lessons: Sequence[Lesson]) -> None:
        self.current: Lesson | None = None  # what to show: the lesson that is due, or its detour
        self._due: Lesson | None = None
        self._left = list(lessons)
        self._pressing: list[Lesson] = []
        self._learnt: set[Lesson] = set()
        self._ticks_shown: Counter[Lesson] = Counter()
        self._tick = 0

    @property
    def done(self) -> bool:
        return not any(lesson.needed for lesson in self._left)

    def see(self, seen: Observation) -> None:
        if self._due:
            self._ticks_shown[self._due] += seen.tick - self._tick
        self._tick = seen.tick
        open_to_deeds = (each for each in self._left if each is self._due or not each.reading)
        self._learnt.update(lesson for lesson in open_to_deeds if lesson.learnt(seen))
        self._left = [lesson for lesson in self._left if not self._over(lesson)]
        # Once pressing, a lesson stays so: the prompt must not flicker as a foe comes and goes.
        self._pressing = [
            lesson for lesson in self._left if lesson in self._pressing or lesson.pressing(seen)
        ]
        self._due = due = _first_possible(self._pressing + self._left, seen)
        self.current = due and (_first_possible(due.detours, seen) or due)

    def _over(self, lesson: Lesson) -> bool:
        seconds = self._ticks_shown[lesson] / TICK_RATE
        if lesson in self._learnt:
            return seconds >= lesson.reading
        return lesson.patience is not None and seconds >= lesson.patience


def _first_possible(lessons: Sequence[Lesson], seen: Observation) -> Lesson | None:
    return next((lesson for lesson in lessons if lesson.possible(seen)), None)
