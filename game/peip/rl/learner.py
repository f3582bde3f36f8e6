"""One seat of one episode, as the caller of an environment sees it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from peip.game import Observation
from peip.rl.arrays import Arrays, Mask, row_number
from peip.rl.screen import Screen, Size

Info = dict[str, Any]
Told = tuple[NDArray[Any], float, Info]  # the observation, the reward and the info


class Learner:
    def __init__(
        self, arrays: Arrays, screen: Screen | None, pixels: Size | None, score: float
    ) -> None:
        self.screen = screen
        self._arrays = arrays
        self._pixels = pixels
        self._rows = len(arrays.actions)
        self._rewarded = score  # the score that the rewards so far have brought it to
        self._seen: Observation | None = None
        self._due = False

    def see(self, seen: Observation | None, score: float) -> Told:
        """With `None` the seat is not due, and gets its last observation again."""
        if seen is None:
            # Its reward waits too, or it would learn the score sooner than its rate allows.
            self._due, reward = False, 0.0
            info = {"action_mask": self.mask(), "due": False, "rejected": ()}
        else:
            self._due, self._seen = True, seen
            reward, self._rewarded = float(score - self._rewarded), score
            info = {"action_mask": self._arrays.mask(seen), "due": True, "rejected": seen.rejected}
            if self.screen:
                self.screen.see(seen)
        if self._pixels and self.screen:
            return self.screen.pixels(self._pixels), reward, info
        if self._seen is None:
            return np.zeros(self._arrays.size, np.float32), reward, info
        return self._arrays.encode(self._seen), reward, info

    def mask(self) -> Mask:
        if self._due:
            return self._arrays.mask(self._seen)
        only_waiting = np.zeros(self._rows, np.int8)
        only_waiting[0] = 1
        return only_waiting

    def action(self, choice: Any) -> Any:
        row = row_number(choice, self._rows)
        return self._arrays.action(self._seen, row) if self._due else None
