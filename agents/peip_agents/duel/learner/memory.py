"""What the learner keeps between observations: fading traces of what they held, and no more.

Every array is by row, so training runs the same code on many matches as play does on one.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Rows = NDArray[np.float32]

HOLD = 7  # observations to a decision: 257 a minute, the most that `human-like` never rejects
ACTIONS = 46

# Places in the duel's vector, as docs/rl.md lays it out.
_SIZE, _POSITION, _NEWS, _SOUNDS = 352, slice(4, 6), slice(152, 272), slice(227, 272)
_ENEMY, _ENEMY_OFFSET, _ENEMY_LOAD = 276, slice(277, 279), slice(281, 283)
_HALF_MAP, _NEAR = np.array([20, 12], np.float32), 3  # tiles

_CELLS = np.array([10, 6])  # across and down the map
# What is left of a trace after one decision.
_NEWS_LEFT, _SOUND_LEFT, _SIGHTING_LEFT, _VISIT_LEFT = 0.5, 0.92, 0.95, 0.99

INPUTS = _SIZE + 45 + 5 + int(_CELLS.prod()) + ACTIONS


class Memory:
    def __init__(self, rows: int) -> None:
        self._rows = np.arange(rows)
        self._news = np.zeros((rows, 120), np.float32)
        self._sounds = np.zeros((rows, 45), np.float32)
        self._sighting = np.zeros((rows, 5), np.float32)  # how fresh, where, health, embers
        self._visits = np.zeros((rows, _CELLS.prod()), np.float32)
        self._action = np.zeros((rows, ACTIONS), np.float32)

    def notice(self, seen: Rows) -> None:
        """Of every observation, since an event or a sound is in only one."""
        self._news += seen[:, _NEWS]

    def inputs(self, seen: Rows) -> Rows:
        """For one decision, from the observation last noticed. The traces then fade."""
        self._sounds *= _SOUND_LEFT
        self._sounds += 0.25 * self._news[:, _SOUNDS.start - _NEWS.start :]
        cell = ((seen[:, _POSITION] + 1) / 2 * _CELLS).astype(int)
        self._visits *= _VISIT_LEFT
        self._visits[self._rows, cell[:, 1] * _CELLS[0] + cell[:, 0]] = 1
        traces = np.tanh(self._sounds), self._last_sighting(seen), self._visits, self._action
        inputs = np.hstack([seen[:, :_SIZE], *traces])
        inputs[:, _NEWS] = np.tanh(self._news)
        self._news *= _NEWS_LEFT
        self._news[np.abs(self._news) < 1e-3] = 0  # or they end as denormals, which are slow
        self._sounds[np.abs(self._sounds) < 1e-3] = 0
        return inputs

    def acted(self, actions: Any) -> None:
        """A reaction takes longer than a decision, so the last action has not landed yet."""
        self._action.fill(0)
        self._action[self._rows, actions] = 1

    def _last_sighting(self, seen: Rows) -> Rows:
        here, sighting, sees = seen[:, _POSITION] * _HALF_MAP, self._sighting, seen[:, _ENEMY] > 0
        sighting[:, 0] *= _SIGHTING_LEFT
        sighting[sees, 0], sighting[sees, 3:] = 1, seen[sees, _ENEMY_LOAD]
        offset = _NEAR * seen[sees, _ENEMY_OFFSET] / seen[sees, _ENEMY, None]
        sighting[sees, 1:3] = here[sees] + offset
        fresh = sighting[:, :1]
        where = np.tanh((sighting[:, 1:3] - here) / 8)
        return np.hstack([fresh, fresh * where, fresh * sighting[:, 3:]])
