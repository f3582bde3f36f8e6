"""The duel for a learner: a vector, an action table and a mask. docs/rl.md lays them out.

All is told from the seat's own end, as if it started in the west, so one policy plays both seats.
"""

from typing import ClassVar

import numpy as np

from peip import Briefing
from peip.rl.arrays import Arrays, Mask, Vector
from peip_games.duel.arrays.action_table import ActionTable
from peip_games.duel.arrays.vector import Encoder
from peip_games.duel.rules import Observation

_FLOAT = np.dtype(np.float32)


class DuelArrays(Arrays):
    table_type: ClassVar[type[ActionTable]] = ActionTable
    encoder_type: ClassVar[type[Encoder]] = Encoder

    def __init__(self, briefing: Briefing) -> None:
        self._briefing = briefing
        self._table = self.table_type(briefing)
        self._encoder = self.encoder_type(briefing)
        self.actions = tuple(self._table.rows)
        self._rows = list(self._table.rows.values())
        self.size = len(self.encode(self._encoder.sample()))

    def __reduce__(self) -> tuple[type["DuelArrays"], tuple[Briefing]]:
        """It keeps nothing of what it is shown, so a copy is made anew."""
        return type(self), (self._briefing,)

    def encode(self, seen: Observation) -> Vector:
        pieces = self._encoder.pieces(seen)
        if self._briefing.grants:
            pieces += self._encoder.granted(seen)
        return np.frombuffer(bytearray().join(pieces), _FLOAT)

    def mask(self, seen: Observation) -> Mask:
        return self._table.mask(seen)

    def action(self, seen: Observation, row: int) -> object:
        return self._rows[row](seen)
