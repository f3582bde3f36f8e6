"""A vector environment for any game and setting: the ordinary referee, one match after another."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium.vector.utils import concatenate, create_empty_array, iterate

from peip.errors import BadInput
from peip.plain import shown
from peip.rl.array_learner import ArrayLearner
from peip.rl.episodes import Episodes, Outcome
from peip.rl.learner import Info
from peip.rl.pairings import Pairings
from peip.rl.setup import Setup
from peip.rl.vector_base import Outcomes, VectorGame


class _World:
    """One match, and the latest outcome of each of the caller's seats in it."""

    def __init__(self, setup: Setup, seed: str) -> None:
        self.episodes = Episodes(setup)
        first = self.episodes.reset(seed, None)
        self.latest: dict[int, Outcome] = {
            seat: (observation, 0.0, False, False, info)
            for seat, (observation, info) in first.items()
        }

    @property
    def over(self) -> bool:
        return all(ended or cut for _, _, ended, cut, _ in self.latest.values())

    def step(self, choices: Mapping[int, Any], repeat: int) -> None:
        rewards = dict.fromkeys(self.latest, 0.0)
        for _ in range(repeat):
            for seat, outcome in self.episodes.step(choices).items():
                self.latest[seat] = outcome
                rewards[seat] += outcome[1]
            if self.over:
                break
            # In the arena's own games a move holds by itself, and sending it again would cost APM.
            waits = isinstance(next(iter(self.episodes.learners.values())), ArrayLearner)
            choices = dict.fromkeys(choices, 0) if waits else choices
        for seat, (observation, _, ended, cut, info) in self.latest.items():
            self.latest[seat] = observation, rewards[seat], ended, cut, info


class ReadableVector(VectorGame):
    compiled = False

    def __init__(self, pairings: Pairings, rows: int, repeat: int) -> None:
        super().__init__(pairings, rows, repeat)
        self.worlds: list[_World] = []

    def close_extras(self, **kwargs: Any) -> None:
        super().close_extras()
        while self.worlds:
            self.worlds.pop().episodes.close()

    def _begin(self, seeds: Sequence[str]) -> tuple[Any, Info]:
        self.close_extras()
        self.worlds.extend(map(self._new_world, seeds))
        observations, _, _, _, infos = self._outcomes()
        return observations, infos

    def _restart_ended(self) -> tuple[Any, Info]:
        for index, world in enumerate(self.worlds):
            if world.over:
                self.worlds[index] = self._new_world(self._seeds[index].next().text)
        observations, _, _, _, infos = self._outcomes()
        return observations, infos

    def _step(self, actions: Any) -> Outcomes:
        rows = iter(self._by_row(actions))
        for index, world in enumerate(self.worlds):
            choices = {seat: next(rows) for seat in world.latest}
            if world.over:
                self.worlds[index] = self._new_world(self._seeds[index].next().text)
            else:
                world.step(choices, self._repeat)
        return self._outcomes()

    def _new_world(self, seed: str) -> _World:
        return _World(self._pairings.setups[self._pairings.draw(seed)], seed)

    def _by_row(self, actions: Any) -> list[Any]:
        try:
            rows = list(iterate(self.action_space, actions))
        except (TypeError, KeyError, IndexError):
            rows = []
        if len(rows) != self.num_envs:
            raise BadInput(f"give an action for each of {self.num_envs} rows, not {shown(actions)}")
        return rows

    def _outcomes(self) -> Outcomes:
        """A seat that leaves early is told of its end with the rest, as its row restarts then."""
        rows = [(outcome, world.over) for world in self.worlds for outcome in world.latest.values()]
        space, infos = self.single_observation_space, dict[str, Any]()
        for row, ((*_, info), _) in enumerate(rows):
            told = {k: v for k, v in info.items() if k != "rejected" and v is not None}
            infos = self._add_info(infos, told, row)
        observations = [outcome[0] for outcome, _ in rows]
        blank: Any = create_empty_array(space, len(rows))
        return (
            concatenate(space, observations, blank),
            np.array([outcome[1] for outcome, _ in rows]),
            np.array([over and outcome[2] for outcome, over in rows]),
            np.array([over and outcome[3] for outcome, over in rows]),
            infos,
        )
