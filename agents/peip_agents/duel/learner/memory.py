"""What the learner keeps between observations: fading traces of what they held, and no more."""

import numpy as np

from peip_agents.duel.learner.maps import WELLS, Maps
from peip_agents.duel.learner.reading import Rows, length, offset, position
from peip_games.duel.arrays import layout
from peip_games.duel.rules.geometry import TILE

_NEWS = slice(layout.EVENTS, layout.ENEMY_HEARTH)  # events, and then sounds
_SOUNDS = layout.ENEMY_HEARTH - layout.SOUNDS
_ENEMY_LOAD = slice(layout.ENEMY_BODY + layout.HEALTH, layout.ENEMY_BODY + layout.CARRIED + 1)
FEATURES = _SOUNDS + 5 + 2 * WELLS

# What is left of a trace after one decision.
_NEWS_LEFT, _SOUND_LEFT, _SIGHTING_LEFT, _WELL_LEFT = 0.5, 0.92, 0.95, 0.985
_WELLS_KEPT = 3  # with the opponent, the four hidden things that `human-like` lets it track
_IN_VIEW = 5  # steps to a well


class Memory:
    def __init__(self, rows: int, limit: int | None) -> None:
        self._wells_kept = min(limit - 1, _WELLS_KEPT) if limit else _WELLS_KEPT
        self._news = np.zeros((rows, _NEWS.stop - _NEWS.start), np.float32)
        self._sounds = np.zeros((rows, _SOUNDS), np.float32)
        self._sighting = np.zeros((rows, 5), np.float32)  # how fresh, where, health, embers
        self._wells = np.zeros((2, rows, WELLS), np.float32)  # how fresh, embers

    def notice(self, seen: Rows) -> None:
        """Of every observation, since an event or a sound is in only one."""
        self._news += seen[:, _NEWS]

    def recall(self, seen: Rows, maps: Maps) -> list[Rows]:
        """The observation last noticed, with all recent news, and then the traces, which fade."""
        self._sounds *= _SOUND_LEFT
        self._sounds += 0.25 * self._news[:, -_SOUNDS:]
        vector = seen[:, : _NEWS.start], np.tanh(self._news), seen[:, _NEWS.stop : layout.SIZE]
        self._news *= _NEWS_LEFT
        for trace in self._news, self._sounds:
            trace *= np.abs(trace) > 1e-3  # or they end as denormals, which are slow
        here = position(seen)
        traces = self._last_sighting(seen, here), *self._last_wells(seen, here, maps)
        return [*vector, np.tanh(self._sounds), *traces]

    def _last_sighting(self, seen: Rows, here: Rows) -> Rows:
        sighting, sees = self._sighting, seen[:, layout.ENEMY] > 0
        sighting[:, 0] *= _SIGHTING_LEFT
        sighting[sees, 0], sighting[sees, 3:] = 1, seen[sees, _ENEMY_LOAD]
        sighting[sees, 1:3] = here[sees] + offset(seen[sees, layout.ENEMY :])
        fresh, where = sighting[:, :1], np.tanh((sighting[:, 1:3] - here) / (8 * TILE))
        return np.hstack([fresh, fresh * where, fresh * sighting[:, 3:]])

    def _last_wells(self, seen: Rows, here: Rows, maps: Maps) -> tuple[Rows, Rows]:
        """How lately each was seen empty, and how many embers it was seen to hold."""
        fresh, embers = self._wells
        heaps = seen[:, layout.EMBERS : layout.SNARES].reshape(len(seen), -1, 4)
        wells = maps.landmarks[:, :WELLS] - here[:, None]
        in_well = length(wells[:, :, None] - offset(heaps)[:, None]) < 2
        held = np.einsum("rwh,rh->rw", in_well, heaps[..., 3])
        looked = (held > 0) | (maps.steps(here)[:, :WELLS] <= _IN_VIEW)
        fresh *= _WELL_LEFT
        fresh[looked], embers[looked] = 1, held[looked]
        fresher = np.argsort(np.argsort(-fresh, kind="stable"))  # how many wells are
        fresh *= looked | (fresher < self._wells_kept)
        return fresh * (embers == 0), 2 * fresh * embers
