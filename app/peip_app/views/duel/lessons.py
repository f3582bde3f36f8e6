"""What the coach teaches, and which lesson is due."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from peip_app.translation import tr
from peip_games.duel.rules import Observation
from peip_games.duel.rules.geometry import TICK_RATE
from peip_games.duel.rules.observation import EventKind

Check = Callable[[Observation], object]


@dataclass(frozen=True)
class Lesson:
    words: str  # a control's name in braces stands for its key
    learnt: Check = lambda seen: False
    patience: int | None = None  # seconds on show, after which it gives way unlearnt
    possible: Check = lambda seen: True
    pressing: Check = lambda seen: False  # jumps the queue
    points_at: Literal["wells", "hearth", "enemy_hearth"] | None = None


def _did(kind: EventKind) -> Check:
    return lambda seen: any(event.kind == kind and event.mine for event in seen.events)


LESSONS = (
    Lesson(tr("Move with {up}{left}{down}{right}"), lambda seen: seen.me.heading != "stop"),
    Lesson(tr("Pick up red embers at the wells"), _did("pickup"), points_at="wells"),
    Lesson(
        tr("Carry your embers to your hearth to score"),
        _did("bank"),
        possible=lambda seen: seen.me.carried,
        points_at="hearth",
    ),
    Lesson(
        tr("Aim with the mouse and shoot with {bolt}"),
        _did("bolt"),
        patience=8,
        pressing=lambda seen: seen.enemies,
    ),
    Lesson(
        tr("{blink} blinks you toward the pointer, even through walls"), _did("blink"), patience=8
    ),
    Lesson(tr("{snare} hides a snare that roots your opponent"), _did("snare"), patience=8),
    Lesson(tr("{ward} plants a ward that lights a place for you"), _did("ward"), patience=8),
    Lesson(
        tr("Arcs point to what you hear in the dark: more arcs, nearer sound"),
        patience=5,
        pressing=lambda seen: seen.sounds,
    ),
    Lesson(
        tr("Find your opponent's hearth and stand on it to steal embers"),
        lambda seen: seen.me.raiding,
        patience=8,
        pressing=lambda seen: seen.enemy_hearth and seen.enemy_bank,
        points_at="enemy_hearth",
    ),
)


def _heads(way: str) -> Check:
    return lambda seen: seen.me.heading == way


# The tutorial asks for one thing at a time, and waits for it however long it takes.
DRILL = (
    Lesson(tr("Hold {right} to move right"), _heads("e")),
    Lesson(tr("Hold {up} to move up"), _heads("n")),
    Lesson(tr("Hold {down} to move down"), _heads("s")),
    Lesson(tr("Hold {left} to move left"), _heads("w")),
    *(replace(lesson, patience=None, pressing=lambda seen: False) for lesson in LESSONS[3:7]),
    *LESSONS[1:3],
)


class Course:
    def __init__(self, lessons: Sequence[Lesson] = LESSONS) -> None:
        self.current: Lesson | None = None
        self._left = list(lessons)
        self._pressing: list[Lesson] = []
        self._ticks_shown: Counter[Lesson] = Counter()
        self._tick = 0

    @property
    def done(self) -> bool:
        return not self._left

    def see(self, seen: Observation) -> None:
        if self.current:
            self._ticks_shown[self.current] += seen.tick - self._tick
        self._tick = seen.tick
        self._left = [lesson for lesson in self._left if not self._over(lesson, seen)]
        # Once pressing, a lesson stays so: the prompt must not flicker as a foe comes and goes.
        self._pressing = [
            lesson for lesson in self._left if lesson in self._pressing or lesson.pressing(seen)
        ]
        due = (lesson for lesson in self._pressing + self._left if lesson.possible(seen))
        self.current = next(due, None)

    def _over(self, lesson: Lesson, seen: Observation) -> bool:
        seconds = self._ticks_shown[lesson] / TICK_RATE
        return bool(lesson.learnt(seen)) or seconds >= (lesson.patience or float("inf"))
