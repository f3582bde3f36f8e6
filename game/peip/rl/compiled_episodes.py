"""`Episodes` for a caller who plays every seat, with one world of a compiled stepper."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded

from peip.rl.arrays import row_number
from peip.rl.batch import CompiledBatch, Episode
from peip.rl.episodes import NO_EPISODE, EpisodeSeeds, Outcome, refuse_options
from peip.rl.learner import Info


class CompiledEpisodes:
    def __init__(self, batch: CompiledBatch) -> None:
        self._batch = batch
        self._seats = tuple(range(len(batch.observations)))
        self._seeds = EpisodeSeeds()
        self._under_way = False

    def reset(
        self, seed: int | str | None, options: Mapping[str, Any] | None
    ) -> dict[int, tuple[Any, Info]]:
        refuse_options(options)
        self._batch.reset([Episode(self._seeds.next(seed).text, self._seats, None)])
        self._under_way = True
        return {seat: (self._observation(seat), self._info(seat)) for seat in self._seats}

    def step(self, choices: Mapping[int, Any]) -> dict[int, Outcome]:
        if not self._under_way:
            raise ResetNeeded(NO_EPISODE)
        batch = self._batch
        rows = [row_number(choices.get(seat, 0), batch.masks.shape[1]) for seat in self._seats]
        ended = batch.step(np.array(rows), 1)
        self._under_way = not ended
        return {
            seat: (self._observation(seat), reward, ended, False, self._info(seat))
            for seat, reward in enumerate(batch.rewards.tolist())
        }

    def render(self) -> None:
        """An environment that draws is not compiled."""

    def close(self) -> None:
        self._under_way = False

    def _observation(self, seat: int) -> Any:
        return self._batch.observations[seat].copy()

    def _info(self, seat: int) -> Info:
        mask, rejected = self._batch.masks[seat].copy(), self._batch.rejected(0, seat)
        return {"action_mask": mask, "due": True, "rejected": rejected}
