"""All that lies between the game's arrays and the network, in training and in play alike."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from peip.agent import Limits
from peip.rl.arrays import Mask
from peip_agents.duel.learner import aiming, memory, steering
from peip_agents.duel.learner.pace import Pace
from peip_agents.duel.learner.reading import Indices, Rows
from peip_games.duel.arrays import layout
from peip_games.duel.rules import Numbers
from peip_games.duel.rules.terrain import Terrain

CHOICES = steering.CHOICES
INPUTS = layout.SIZE + memory.FEATURES + steering.FEATURES + aiming.FEATURES + layout.TABLE_ROWS


class Interface:
    def __init__(self, terrains: Sequence[Terrain], numbers: Numbers, limits: Limits) -> None:
        """One terrain for each row."""
        self._numbers, self.pace = numbers, Pace(limits)
        self._memory = memory.Memory(len(terrains), limits.memory_limit)
        self._steering = steering.Steering(terrains, numbers, self.pace)
        self._sent = np.zeros(len(terrains), np.intp)
        self.notice = self._memory.notice

    def inputs(self, seen: Rows) -> Rows:
        """Once for each decision, from the observation last noticed. The memory then fades."""
        recalled = self._memory.recall(seen, self._steering.maps)
        goals = self._steering.look(seen)
        shots = aiming.prospects(seen, self._steering, self._numbers, self.pace.delay_ticks)
        # A reaction takes longer than a decision, so the last action has not landed yet.
        on_its_way = self._sent[:, None] == np.arange(layout.TABLE_ROWS)
        return np.hstack([*recalled, goals, shots, on_its_way], dtype=np.float32)

    def allowed(self, masks: Mask) -> NDArray[np.bool_]:
        """By choice. Any goal is."""
        goals = np.ones((len(masks), steering.GOALS), bool)
        return np.hstack([masks[:, : layout.TABLE_ROWS] > 0, goals])

    def actions_for(self, choices: Indices) -> Indices:
        self._sent = self._steering.actions_for(choices)
        return self._sent
