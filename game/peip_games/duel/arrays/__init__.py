"""The duel for a learner: a vector, an action table and a mask. docs/rl.md lays them out.

All is told from the seat's own end, as if it started in the west, so one policy plays both seats.
"""

import numpy as np

from peip import Briefing
from peip.rl.arrays import Arrays, Mask, Vector
from peip_games.duel.arrays.action_table import ActionTable
from peip_games.duel.arrays.vector import Encoder
from peip_games.duel.rules import Action, Observation

_FLOAT = np.dtype(np.float32)


class DuelArrays(Arrays):
    def __init__(self, briefing: Briefing) -> None:
        self._briefing = briefing
        self._table = ActionTable(briefing)
        self._encoder = Encoder(briefing)
        self.actions = tuple(self._table.rows)
        self._rows = list(self._table.rows.values())
        self.size = self._encoder.size

    def __reduce__(self) -> tuple[type["DuelArrays"], tuple[Briefing]]:
        """It keeps nothing of what it is shown, so a copy is made anew."""
        return type(self), (self._briefing,)

    def encode(self, seen: Observation) -> Vector:
        return np.frombuffer(bytearray().join(self._encoder.pieces(seen)), _FLOAT)

    def mask(self, seen: Observation) -> Mask:
        return self._table.mask(seen.me)

    def action(self, seen: Observation, row: int) -> Action | None:
        return self._rows[row](seen)
