"""The opponent model: counts of what it was seen to do, which carry over to a rematch.

Each starts from a few made-up observations of no one in particular, which real ones soon outweigh.
"""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, field

from peip_games.duel.rules import Observation
from peip_games.duel.rules.geometry import TICK_RATE, length

MOST_TASTE = 2.5
Count = Annotated[float, Meta(gt=0, le=1e9)]
Taste = Annotated[float, Meta(ge=-MOST_TASTE, le=MOST_TASTE)]

DODGES = ("keeps on", "follows its route", "stands", "falters", "turns back", "left", "right")
WORTH_RAIDING = 4  # embers in my bank
_ONE_RAID = 3 * TICK_RATE  # alarms closer together than this are the same raid
_KEPT_FOR_A_REMATCH = 0.7  # people change


def _counts(*priors: float) -> Any:
    return field(default_factory=lambda: list(priors))


def _exactly(length: int) -> Meta:
    return Meta(min_length=length, max_length=length)


class Habits(Struct, kw_only=True):
    # Route.
    loads: Annotated[list[Count], _exactly(5)] = _counts(0.4, 0.4, 0.4, 0.4, 0.4)  # banked, by size
    # How much more often than its stock and distance explain it goes to a well, by kind of well.
    tastes: Annotated[list[Taste], _exactly(4)] = _counts(0, 0, 0, 0)  # as logarithms
    patience: Count = 0.15  # the seconds that it waits at a well
    raids: Count = 0.4  # that it began
    seconds: Count = 20  # in which there was something to raid
    # Dodge: how often a shot that assumed each of DODGES would have hit, if it stood or walked.
    # The first has a head start, so that luck alone does not change the aim.
    standing: Annotated[list[Count], _exactly(7)] = _counts(2.5, 1, 1, 1, 1, 1, 1)
    walking: Annotated[list[Count], _exactly(7)] = _counts(2.5, 1, 1, 1, 1, 1, 1)
    my_shots: Count = 24
    my_hits: Count = 12
    # Aggression.
    seconds_in_sight: Count = 8
    seconds_played: Count = 40
    its_hits: Count = 1.5

    @classmethod
    def recalled(cls, memory: object) -> "Habits":
        try:
            return msgspec.convert(memory or {}, cls)
        except msgspec.ValidationError:
            return cls()

    def to_remember(self) -> object:
        """Faded toward the starting counts."""

        def fade(count: Any, prior: Any) -> Any:
            if isinstance(count, list):
                return list(map(fade, count, prior))
            return round(prior + (count - prior) * _KEPT_FOR_A_REMATCH, 3)

        fresh = Habits()
        return {k: fade(getattr(self, k), getattr(fresh, k)) for k in self.__struct_fields__}

    @property
    def accuracy(self) -> float:
        """Mine, against it."""
        return self.my_hits / self.my_shots

    @property
    def its_hit_rate(self) -> float:
        """Hits that it lands in a second of fighting."""
        return self.its_hits / self.seconds_in_sight

    def homing(self) -> list[float]:
        """By the embers that it carries, the chance that it turns for home rather than go on."""
        return [0, *(count / sum(self.loads[size:]) for size, count in enumerate(self.loads))]


class HabitCounter:
    """Keeps the counts, except those of dodges (`Aiming`) and of wells (`WellHabits`)."""

    def __init__(self, habits: Habits, reach: int) -> None:
        self._habits = habits
        self._reach = reach
        self._alarmed_at = 0

    def notice(self, seen: Observation, last: Observation) -> None:
        habits, me, seconds = self._habits, seen.me, (seen.tick - last.tick) / TICK_RATE
        if seen.bank >= WORTH_RAIDING and not seen.hearth.shielded:
            habits.seconds += seconds
        kinds = [e.kind for e in seen.events if not e.mine] + [sound.kind for sound in seen.sounds]
        if "alarm" in kinds or "raid" in kinds:
            habits.raids += seen.tick > self._alarmed_at + _ONE_RAID
            self._alarmed_at = seen.tick
        habits.seconds_played += seconds
        for enemy in seen.enemies:
            if length(enemy.x - me.x, enemy.y - me.y) <= self._reach:
                habits.seconds_in_sight += seconds
        if seen.enemy_bank > last.enemy_bank:
            habits.loads[min(seen.enemy_bank - last.enemy_bank, len(habits.loads)) - 1] += 1
        for event in seen.events:
            if event.kind == "hit":
                habits.its_hits += event.mine
                habits.my_hits += not event.mine and bool(last.enemies)
            elif event.mine:
                habits.my_shots += event.kind == "bolt" and bool(seen.enemies)
