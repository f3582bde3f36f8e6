"""Which wells the opponent likes and how long it waits there, learned from all the evidence.

Counting visits in sight would learn only where I look. Instead, whatever reweighs the guessed
worlds takes a step of gradient ascent: a habit grows as the worlds that had it gain weight.
"""

from collections.abc import Sequence
from math import exp

import numpy as np

from peip_agents.duel.tactician.habits import MOST_TASTE, Habits
from peip_agents.duel.tactician.navigation import Array
from peip_games.duel.rules.geometry import WIDTH
from peip_games.duel.rules.terrain import Well

_TASTE_STEP, _PATIENCE_STEP = 0.7, 2
_LEAST_PATIENCE, _MOST_PATIENCE = 0.05, 20  # seconds


class WellHabits:
    def __init__(self, habits: Habits, wells: Sequence[Well], its_side: int) -> None:
        self._habits = habits
        # A rematch has another map, so only the taste for each kind of well carries over.
        self._kinds = [2 * w.central + ((w.x < WIDTH // 2) == bool(its_side)) for w in wells]
        self._alike = np.bincount(self._kinds, minlength=len(habits.tastes)).clip(1)
        self.tastes = np.array(habits.tastes, float)[self._kinds]  # by well

    def learn(self, goals: Array, waiting: Array, gain: Array) -> None:
        """Each array is by world. `gain` is the weight that the evidence has given it."""
        habits, wells = self._habits, len(self.tastes)
        patience = habits.patience * exp(_PATIENCE_STEP * (waiting @ gain))
        habits.patience = min(max(patience, _LEAST_PATIENCE), _MOST_PATIENCE)
        step = _TASTE_STEP * np.bincount(goals, gain, wells)[:wells]
        self.tastes = (self.tastes + step).clip(-MOST_TASTE, MOST_TASTE)
        by_kind = np.bincount(self._kinds, self.tastes, len(self._alike)) / self._alike
        habits.tastes = by_kind.tolist()
