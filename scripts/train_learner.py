#!/usr/bin/env python3
"""Trains `learner` by self-play under `human-like`, on one core. Needs the extra `train`."""

import argparse
import os
import time
from pathlib import Path
from typing import Any

import numpy as np
import torch
from gymnasium.spaces import Box
from sb3_contrib import MaskablePPO
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from stable_baselines3.common.vec_env import VecEnvWrapper

from peip.rl import SB3Env, vector_env
from peip_agents.duel.learner.memory import HOLD, INPUTS, Memory, Rows
from peip_agents.duel.learner.weights import Network, Record
from peip_games.duel.rules import Numbers

PROFILE, ROWS, WIDTH, DISCOUNT = "human-like", 128, 256, 0.993
DECISIONS_A_MATCH = 515
CHECKPOINTS = 20
HEALTH, CARRIED, RAIDING, WAY_HOME = 10, 11, 22, 33  # docs/rl.md lays out the vector
REWARD_SCALE = 0.25  # so that a return is of about one

# Random play never stands on the other hearth for 3 s, so under the real rules it never learns to
# raid. These numbers start easy, and reach the real ones after so many rounds of matches.
EASY, EASY_ROUNDS = {"hearth_radius": 120, "raid_ticks": 20}, 250


class Decisions(VecEnvWrapper):  # type: ignore[misc]
    """One step for each of the learner's decisions, with its memory as the observation."""

    def __init__(self, seed: int) -> None:
        self._seed, self._round = seed, 0
        super().__init__(matches(0), Box(-1, 1, (INPUTS,), np.float32))
        self._waiting = np.zeros(ROWS, int)

    def reset(self) -> Rows:
        self.venv = matches(self._round)
        self.venv.seed(self._seed + self._round * ROWS)
        self._round += 1
        seen = self.venv.reset()
        self._memory, self._promise = Memory(ROWS), promise(seen)
        return self._memory.inputs(seen)

    def step_async(self, actions: Any) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Rows, Any, Any, Any]:
        self._memory.acted(self._actions)
        rewards = -self._promise
        for actions in self._actions, *[self._waiting] * (HOLD - 1):
            seen, scored, over, infos = self.venv.step(actions)
            rewards += scored
            if over.all():
                return self.reset(), rewards * REWARD_SCALE, over, infos
            self._memory.notice(seen)
        self._promise = promise(seen)
        rewards += DISCOUNT * self._promise
        return self._memory.inputs(seen), rewards * REWARD_SCALE, over, infos


def matches(round_number: int) -> SB3Env:
    real, share = Numbers(), min(round_number / EASY_ROUNDS, 1)
    rules = {
        name: round(easy * (getattr(real, name) / easy) ** share) for name, easy in EASY.items()
    }
    return SB3Env(
        vector_env("duel", ROWS, opponent="self", profile=PROFILE, rules=rules, compiled=True)
    )


def promise(seen: Rows) -> Rows:
    """A potential. It speeds learning, and cannot change which play is best."""
    carried = seen[:, CARRIED] / (1 - seen[:, CARRIED])
    tiles_home = 3 / seen[:, WAY_HOME] - 3
    worth: Rows = carried * (0.9 - 0.015 * tiles_home) + 0.5 * (seen[:, HEALTH] - 1)
    return worth + 4 * seen[:, RAIDING]


class Trunk(BaseFeaturesExtractor):  # type: ignore[misc]
    """Policy and value share it, which halves the cost."""

    def __init__(self, space: Box, bfloat16: bool) -> None:
        super().__init__(space, WIDTH)
        linear, relu = torch.nn.Linear, torch.nn.ReLU
        self.layers = torch.nn.Sequential(
            linear(INPUTS, WIDTH), relu(), linear(WIDTH, WIDTH), relu()
        )
        self._bfloat16 = bfloat16

    def forward(self, inputs: Any) -> Any:
        with torch.autocast("cpu", torch.bfloat16, self._bfloat16):
            return self.layers(inputs).float()


class Checkpoints(BaseCallback):  # type: ignore[misc]
    def __init__(self, folder: Path, every: int) -> None:
        super().__init__()
        self._folder, self._every, self._saved = folder, every, 0

    def _on_step(self) -> bool:
        if self.num_timesteps >= (self._saved + 1) * self._every:
            self._saved += 1
            save(self.model, self._folder / f"checkpoint-{self._saved:02}.npz")
        return True


def save(model: Any, path: Path) -> None:
    layers = *model.policy.features_extractor.parameters(), *model.policy.action_net.parameters()
    record = Record(
        method="PPO by self-play, from random weights, with raids made easy at first",
        profile=PROFILE,
        seed=model.seed,
        decisions=model.num_timesteps,
        cpu_seconds=round(time.process_time()),
    )
    Network([layer.detach().numpy() for layer in layers], record).save(path)
    print(f"{path}: {record.decisions:,} decisions, {record.cpu_seconds:,} s of CPU", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for learner.npz and the checkpoints")
    parser.add_argument("--decisions", type=float, default=8e7, help="to train for")
    parser.add_argument("--seed", type=int, default=1_000_000, help="of the first match")
    parser.add_argument("--bfloat16", action="store_true", help="faster, on a CPU that has it")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)

    torch.set_num_threads(1)
    os.environ["NUMBA_NUM_THREADS"] = "1"
    torch.distributions.Distribution.set_default_validate_args(False)
    decisions = int(options.decisions)
    trunk = {"features_extractor_class": Trunk, "net_arch": []}
    model = MaskablePPO(
        "MlpPolicy",
        Decisions(options.seed),
        policy_kwargs=trunk | {"features_extractor_kwargs": {"bfloat16": options.bfloat16}},
        n_steps=DECISIONS_A_MATCH,  # the matches run in step, so less would hold only one phase
        batch_size=ROWS * DECISIONS_A_MATCH // 32,
        n_epochs=2,
        learning_rate=lambda left: 1e-3 * left,
        gamma=DISCOUNT,
        gae_lambda=0.92,
        ent_coef=0.006,
        seed=options.seed,
        device="cpu",
    )
    model.learn(decisions, Checkpoints(options.folder, decisions // CHECKPOINTS))
    save(model, options.folder / "learner.npz")


if __name__ == "__main__":
    main()
