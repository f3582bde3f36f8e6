"""What a meeting with the opponent is worth, by the public numbers and by how it has fought."""

from math import comb, exp

import numpy as np

from peip_agents.duel.tactician.forecast import Forecast
from peip_agents.duel.tactician.habits import Habits
from peip_agents.duel.tactician.navigation import STRIDE, Array, apart
from peip_games.duel.rules import Numbers
from peip_games.duel.rules.geometry import TICK_RATE

KNOCKOUT_WORTH = 2.0  # in embers: the time that its victim loses
CONTACT = 5.5  # tiles within which a fight is on
_LONGEST_FIGHT = 5  # strides


def _at_least(hits: int, expected: float) -> float:
    """The Poisson tail."""
    term, below = exp(-expected), 0.0
    for count in range(hits):
        below += term
        term *= expected / (count + 1)
    return 1 - below


class Fights:
    def __init__(
        self,
        habits: Habits,
        numbers: Numbers,
        delay: int,
        stride_ticks: float,
        armed: bool,
        friends: int = 1,
        foes: int = 1,
    ) -> None:
        self.armed = armed
        shots = stride_ticks / (numbers.bolt_cooldown + delay) * friends
        self._landed = min(habits.accuracy, 1) * shots if armed else 0  # hits a stride
        self._suffered = habits.its_hit_rate * stride_ticks / TICK_RATE * foes / friends
        self._harried = habits.its_hits / habits.seconds_played * stride_ticks / TICK_RATE
        self._full_health = numbers.health

    def strides_to_win(self, its_health: int) -> float:
        return min(_LONGEST_FIGHT, its_health / max(self._landed, 0.01))

    def odds_to_win(self, my_health: int, its_health: int) -> float:
        """Of a fight to the end: that enough of the next hits are mine."""
        mine, hits = self._landed / (self._landed + self._suffered), my_health + its_health - 1
        return sum(
            comb(hits, count) * mine**count * (1 - mine) ** (hits - count)
            for count in range(its_health, hits + 1)
        )

    def odds_to_fall(self, strides: float, my_health: int) -> float:
        """On a trip of this length, by how often it has hit me so far."""
        return _at_least(my_health, self._harried * strides)

    def wounds(self, strides: float, my_health: int, my_load: float) -> float:
        """The worth of trading shots for so long, apart from any embers that it drops."""
        traded = (self._landed - self._suffered) * strides / self._full_health
        falls = _at_least(my_health, self._suffered * strides)
        return traded * KNOCKOUT_WORTH - falls * 2 * my_load

    def spoils(self, future: Forecast, its_health: int) -> Array:
        """By stride and world: the embers to expect from a fight that begins then."""
        falls = [_at_least(its_health, self._landed * (n + 1)) for n in range(_LONGEST_FIGHT)]
        # It drops what it carries at the stride in which it falls, so banking first saves it.
        strides = np.arange(len(future.carried))
        later = strides[None, :] - strides[:, None]
        by_delay = np.append(np.diff(falls, prepend=0), 0)
        chances = by_delay[np.where((later > 0) & (later <= _LONGEST_FIGHT), later - 1, -1)]
        spoils: Array = chances @ future.carried
        return spoils


def meetings(future: Forecast, spots: Array, reached: Array, not_before: float) -> Array:
    """By spot and world: the first stride at which it comes by after I am there, or -1."""
    times = STRIDE * np.arange(len(future.tile))[None, :, None]
    near = apart(future.tile[None], spots[:, None, None]) <= CONTACT
    near &= times >= np.maximum(reached, not_before)[:, None, None]
    return np.where(near.any(axis=1), near.argmax(axis=1), -1)
