"""A vector environment whose matches are stepped by a game's compiled stepper."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from peip.rl.batch import CompiledBatch
from peip.rl.learner import Info
from peip.rl.pairings import Pairings
from peip.rl.vector_base import Outcomes, VectorGame


class CompiledVector(VectorGame):
    compiled = True

    def __init__(self, pairings: Pairings, batch: CompiledBatch, repeat: int, copy: bool) -> None:
        rows = len(batch.observations)
        super().__init__(pairings, rows, repeat)
        self.batch, self.copies = batch, copy
        self._ended = False
        self._flags = {flag: np.full(rows, flag) for flag in (False, True)}
        for flags in self._flags.values():
            flags.flags.writeable = False  # without `copy`, one array stands for several

    def _begin(self, seeds: Sequence[str]) -> tuple[Any, Info]:
        self.batch.reset([self._pairings.episode(seed) for seed in seeds])
        self._ended = False
        return self._latest()

    def _restart_ended(self) -> tuple[Any, Info]:
        if self._ended:
            return self._begin([seeds.next().text for seeds in self._seeds])
        return self._latest()

    def _step(self, actions: Any) -> Outcomes:
        batch, handed = self.batch, self._handed
        if self._ended:
            observations, infos = self._restart_ended()
        else:
            self._ended = batch.step(actions, self._repeat)
            observations, infos = self._latest()
        ended, cut = self._flags[self._ended], self._flags[False]
        return observations, handed(batch.rewards), handed(ended), handed(cut), infos

    def _latest(self) -> tuple[Any, Info]:
        flags = {key: self._handed(self._flags[True]) for key in ("_action_mask", "due", "_due")}
        infos = {"action_mask": self._handed(self.batch.masks), **flags}
        return self._handed(self.batch.observations), infos

    def _handed(self, array: Any) -> Any:
        return array.copy() if self.copies else array
