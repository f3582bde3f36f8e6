"""A vector environment as Stable-Baselines3 wants one."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from stable_baselines3.common.vec_env import VecEnv

from peip.errors import BadInput
from peip.plain import shown
from peip.rl.episodes import refuse_options
from peip.rl.vector_base import VectorGame

Rows = int | Sequence[int] | None


class SB3Env(VecEnv):  # type: ignore[misc]
    """Unlike Gymnasium, SB3 begins a row's next episode in the step that ends its last."""

    def __init__(self, envs: VectorGame) -> None:
        if not isinstance(envs, VectorGame):
            raise BadInput(
                f"SB3Env takes what vector_env returns, not {shown(envs)}; "
                "put wrappers around it, from stable_baselines3.common.vec_env"
            )
        self.envs = envs
        super().__init__(envs.num_envs, envs.single_observation_space, envs.single_action_space)

    def reset(self) -> Any:
        refuse_options(self._options[0])
        observations, _ = self.envs.reset(seed=self._seeds[0])
        self._reset_seeds()
        return self._kept(observations)

    def step_async(self, actions: Any) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Any, Any, Any, list[dict[str, Any]]]:
        observations, rewards, ended, cut, _ = self.envs.step(self._actions)
        observations, rewards = self._kept(observations), rewards.astype(np.float32)
        over = ended | cut
        infos: list[dict[str, Any]] = [{} for _ in range(self.num_envs)]
        for row in np.flatnonzero(over).tolist():
            last = _of_row(observations, row)
            infos[row] = {"terminal_observation": last, "TimeLimit.truncated": bool(cut[row])}
        if over.any():
            observations = self._kept(self.envs.restart_ended()[0])
        return observations, rewards, over, infos

    def close(self) -> None:
        self.envs.close()

    def env_method(self, method_name: str, *_: Any, indices: Rows = None, **__: Any) -> list[Any]:
        if method_name != "action_masks":
            raise BadInput(f"a row is not an environment of its own, and has no {method_name}()")
        masks = self.envs.action_masks()
        return [masks[row] for row in self._get_indices(indices)]

    def get_attr(self, attr_name: str, indices: Rows = None) -> list[Any]:
        return [getattr(self.envs, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: Rows = None) -> None:
        raise BadInput(f"a row is not an environment of its own, so {attr_name} cannot be set")

    def env_is_wrapped(self, wrapper_class: type, indices: Rows = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

    def _kept(self, observations: Any) -> Any:
        """SB3 stores an observation only after the next step, which `copy=False` would spoil."""
        return observations if self.envs.copies else observations.copy()


def _of_row(observations: Any, row: int) -> Any:
    if isinstance(observations, dict):
        return {key: value[row] for key, value in observations.items()}
    return observations[row]
