"""Crafter as a Gymnasium environment. It registers itself only with the older Gym."""

from typing import Any, ClassVar

import gymnasium
import numpy as np

from peip.outside.adapters.adapter import library

IDS = {"CrafterReward-v1": True, "CrafterNoReward-v1": False}  # whether it gives rewards
STEPS = 10_000


class Crafter(gymnasium.Env[Any, Any]):
    metadata: ClassVar[dict[str, Any]] = {"render_modes": ["rgb_array"], "render_fps": 5}  # type: ignore[misc]

    def __init__(self, render_mode: str | None = None, **arguments: Any) -> None:
        self.render_mode, self._arguments = render_mode, arguments
        self.game = library("crafter").Env(**arguments)
        shape = self.game.observation_space.shape
        self.observation_space = gymnasium.spaces.Box(0, 255, (shape[1], shape[0], 3), np.uint8)
        self.action_space = gymnasium.spaces.Discrete(self.game.action_space.n)

    def reset(self, *, seed: int | None = None, options: Any = None) -> tuple[Any, dict[str, Any]]:
        self.game = library("crafter").Env(**self._arguments | {"seed": seed})
        self._frame = self.game.reset()
        return self._frame, {}

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        self._frame, reward, done, info = self.game.step(action)
        dead = not info["discount"]
        return self._frame, reward, dead, done and not dead, info

    def render(self) -> Any:
        return self._frame  # to draw anew at night would take numbers from the world's generator
