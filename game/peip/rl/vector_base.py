"""What the compiled and the readable vector environments share: spaces, seeds and checks."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from peip.errors import BadInput
from peip.plain import shown, whole_number
from peip.rl.episodes import NO_EPISODE, EpisodeSeeds, refuse_options
from peip.rl.learner import Info
from peip.rl.pairings import Pairings

Outcomes = tuple[Any, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Info]


class VectorGame(VectorEnv[Any, Any, Any], ABC):
    """A row whose episode has ended begins the next one on the following step."""

    compiled: bool
    copies = True  # whether what it hands out is the caller's to keep

    def __init__(self, pairings: Pairings, rows: int, repeat: int) -> None:
        spaces = [pair for setup in pairings.setups.values() for pair in setup.spaces.values()]
        if any(pair != spaces[0] for pair in spaces):
            raise BadInput("the seats' spaces differ, so they cannot share rows; give one `seat`")
        self.num_envs = rows
        self.single_observation_space, self.single_action_space = spaces[0]
        self.observation_space, self.action_space = (batch_space(s, rows) for s in spaces[0])
        self.metadata = {"render_modes": [], "autoreset_mode": AutoresetMode.NEXT_STEP}
        self._pairings = pairings
        self._repeat = repeat
        self._seeds = [EpisodeSeeds() for _ in range(rows // pairings.rows_a_world)]
        self._infos: Info | None = None  # the latest

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Any, Info]:
        refuse_options(options)
        given = self._one_for_each_match(seed)
        super().reset(seed=given[0])
        seeds = [seeds.next(each).text for seeds, each in zip(self._seeds, given, strict=True)]
        self._infos = None  # so that matches which were only half begun cannot be stepped
        observations, self._infos = self._begin(seeds)
        return observations, self._infos

    def step(self, actions: Any) -> Outcomes:
        if self._infos is None:
            raise ResetNeeded(NO_EPISODE)
        if isinstance(space := self.single_action_space, Discrete):
            actions = _whole_numbers(actions, self.num_envs, space)
        outcomes = self._step(actions)
        self._infos = outcomes[-1]
        return outcomes

    def restart_ended(self) -> tuple[Any, Info]:
        """Begin at once the episodes that the next step would, and leave the other rows be."""
        if self._infos is None:
            raise ResetNeeded(NO_EPISODE)
        observations, self._infos = self._restart_ended()
        return observations, self._infos

    def action_masks(self) -> NDArray[np.bool_]:
        """The last `infos["action_mask"]`."""
        if self._infos is None:
            raise ResetNeeded("there is no mask yet; call reset() first")
        if not isinstance(self.single_action_space, Discrete):
            raise BadInput("only Discrete actions have a mask here")
        return np.asarray(self._infos["action_mask"], bool)

    def close_extras(self, **kwargs: Any) -> None:
        self._infos = None

    @abstractmethod
    def _begin(self, seeds: Sequence[str]) -> tuple[Any, Info]: ...

    @abstractmethod
    def _step(self, actions: Any) -> Outcomes: ...

    @abstractmethod
    def _restart_ended(self) -> tuple[Any, Info]: ...

    def _one_for_each_match(self, seed: object) -> list[int | None]:
        count = len(self._seeds)
        if seed is None:
            return [None] * count
        if not isinstance(seed, list | tuple | np.ndarray) or not np.ndim(seed):
            first = whole_number(seed, "a seed", least=0)
            return list(range(first, first + count))
        if len(seed) != count:
            raise BadInput(f"give one seed, or one for each of {count} matches, not {len(seed)}")
        return [None if each is None else whole_number(each, "a seed", least=0) for each in seed]


def _whole_numbers(actions: Any, rows: int, space: Discrete[Any]) -> NDArray[Any]:
    """All are checked before any match moves on, and before compiled code indexes by one."""
    low, high = int(space.start), int(space.start + space.n - 1)
    try:
        chosen = np.asarray(actions)
    except (ValueError, TypeError, RuntimeError):  # ragged, or a tensor that will not convert
        chosen = np.empty(0, object)
    if chosen.dtype.kind not in "iu" or chosen.shape != (rows,):
        got = f"{chosen.dtype} of shape {chosen.shape}" if chosen.size else shown(actions)
        raise BadInput(f"actions are whole numbers of shape ({rows},), not {got}")
    if chosen.min() < low or chosen.max() > high:
        row = int(((chosen < low) | (chosen > high)).argmax())
        raise BadInput(f"row {row}: an action is from {low} to {high}, not {chosen[row]}")
    return chosen
