"""A learner in one of the arena's own games: vectors or pixels in, and rows of a table out."""

from typing import Any

import numpy as np
from gymnasium.spaces import Box, Discrete
from numpy.typing import NDArray

from peip.game import Observation
from peip.rl.arrays import Arrays, Mask, row_number
from peip.rl.learner import Learner
from peip.rl.screen import Pixels, Screen, Size


class ArrayLearner(Learner):
    def __init__(
        self, arrays: Arrays, screen: Screen | None, pixels: Size | None, score: float
    ) -> None:
        self._arrays = arrays
        self._screen = screen
        self._pixels = pixels
        self._rows = len(arrays.actions)
        self._rewarded = score  # the score that the rewards so far have brought it to

    def spaces(self) -> tuple[Box, Discrete[np.int64]]:
        if self._pixels:
            width, height = self._pixels
            return Box(0, 255, (height, width, 3), np.uint8), Discrete(self._rows)
        return Box(-1, 1, (self._arrays.size,), np.float32), Discrete(self._rows)

    def take_in(self, seen: Observation) -> None:
        if self._screen:
            self._screen.see(seen)

    def observation(self) -> NDArray[Any]:
        if self._pixels and self._screen:
            return self._screen.pixels(self._pixels)
        if self.seen is None:
            return np.zeros(self._arrays.size, np.float32)
        return self._arrays.encode(self.seen)

    def collect_reward(self, score: float) -> float:
        reward, self._rewarded = float(score - self._rewarded), score
        return reward

    def mask(self) -> Mask:
        if self.due:
            return self._arrays.mask(self.seen)
        only_waiting = np.zeros(self._rows, np.int8)
        only_waiting[0] = 1
        return only_waiting

    def action(self, choice: Any) -> Any:
        row = row_number(choice, self._rows)
        return self._arrays.action(self.seen, row) if self.due else None

    def picture(self) -> Pixels | None:
        return self._screen.pixels() if self._screen else None
