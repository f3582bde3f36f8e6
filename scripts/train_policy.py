#!/usr/bin/env python3
"""Train a duel policy with masked PPO on one core, score it, and then play against it live.

Needs the extra `rl`, and `pip install stable-baselines3 sb3-contrib`.
"""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import mean, stdev
from tempfile import TemporaryDirectory
from typing import Any

import gymnasium
import numpy as np
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv, VecMonitor

from peip.rl import single_env

HOLD = 8  # observations to a decision: 225 a minute, which is within the human-like APM cap
CARRIED, WAY_HOME, WAYS_TO_WELLS = 11, 33, slice(39, 71)  # docs/rl.md lays out the vector
MATCHES = 20
PEIP = [sys.executable, "-m", "peip_app"]

AGENT = '''"""A policy that was trained by train_policy.py. Playing it takes only numpy."""

from pathlib import Path

import numpy as np

from peip.rl import ArrayAgent

HOLD = {hold}


class Trained(ArrayAgent):
    def start(self, briefing):
        super().start(briefing)
        weights = list(np.load(Path(__file__).with_name("weights.npz")).values())
        self.layers = list(zip(weights[::2], weights[1::2]))
        self.chance = np.random.default_rng(briefing.agent_seed)
        self.observations = 0

    def choose(self, observation, mask):
        self.observations += 1
        if (self.observations - 1) % HOLD:
            return 0
        signal = observation
        for weight, bias in self.layers[:-1]:
            signal = np.tanh(weight @ signal + bias)
        weight, bias = self.layers[-1]
        logits = np.where(mask, weight @ signal + bias, -np.inf)
        return np.argmax(logits + self.chance.gumbel(size=len(logits)))  # a draw from the softmax
'''


class Coached(gymnasium.Wrapper[Any, Any, Any, Any]):
    """Acts once in `HOLD` observations, and rewards fetching embers as well as the score."""

    def reset(self, **options: Any) -> tuple[Any, dict[str, Any]]:
        observation, info = self.env.reset(**options)
        self._last = observation
        return observation, info

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        total = 0.0
        for row in [action] + [0] * (HOLD - 1):
            observation, reward, terminated, truncated, info = self.env.step(row)
            total += float(reward)
            if terminated or truncated:
                break
        total += encouragement(self._last, observation)
        self._last = observation
        return observation, total, terminated, truncated, info


def encouragement(before: Any, after: Any) -> float:
    if before[CARRIED] != after[CARRIED]:
        return 0.5 if after[CARRIED] > before[CARRIED] else 0.0
    return 0.1 * (tiles_to_go(before) - tiles_to_go(after))


def tiles_to_go(observation: Any) -> float:
    """To the hearth with embers in hand, and otherwise to the nearest central well."""
    wells = observation[WAYS_TO_WELLS].reshape(-1, 4)
    nearness = observation[WAY_HOME] if observation[CARRIED] else wells[wells[:, 3] > 0][0, 0]
    return float(3 / nearness - 3)


def train(opponent: str, decisions: int, seed: int) -> Any:
    def make() -> Coached:
        # Short matches show it more maps.
        return Coached(single_env("duel", opponent=opponent, rules={"match_ticks": 2400}))

    envs = VecMonitor(DummyVecEnv([make] * 16))
    model = MaskablePPO(
        "MlpPolicy", envs, n_steps=128, batch_size=256, n_epochs=4, learning_rate=1e-3,
        gamma=0.95, gae_lambda=0.8, ent_coef=0.005, seed=seed, verbose=1,
    )  # fmt: skip
    model.learn(decisions, log_interval=10)
    envs.close()
    return model


def export(model: Any, folder: Path) -> str:
    """Write the policy's layers and an agent that runs them, and return its name as an AGENT."""
    layers = [*model.policy.mlp_extractor.policy_net.parameters()]
    layers += model.policy.action_net.parameters()
    folder.mkdir(parents=True, exist_ok=True)
    np.savez(folder / "weights.npz", *[layer.detach().numpy() for layer in layers])
    (folder / "agent.py").write_text(AGENT.format(hold=HOLD), encoding="utf-8")
    return f"{folder / 'agent.py'}:Trained"


def score(agent: str, opponent: str) -> str:
    """The game's own score in whole matches, from both seats, on seeds that training never had."""
    scores = [play(agent, opponent, match % 2, f"unseen-{match}") for match in range(MATCHES)]
    return f"{mean(scores):+.1f} ± {stdev(scores) / MATCHES**0.5:.1f}"


def play(agent: str, opponent: str, seat: int, seed: str) -> float:
    players = [(opponent, "human-like")]
    players.insert(seat, (agent, "open-cognition"))
    command = [*PEIP, "match", "duel", "--json", "--seed", seed]
    for player, profile in players:
        command += [player, "--profile", profile]
    with TemporaryDirectory() as home:  # keeps these matches out of your results
        output = subprocess.check_output(command, env=os.environ | {"PEIP_HOME": home})
    seats = json.loads(output)["seats"]
    if forfeits := [each["reason"] for each in seats if each["status"] == "forfeit"]:
        sys.exit(f"a match ended in a forfeit: {forfeits[0]}")
    return float(seats[seat]["score"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for the weights and the agent")
    parser.add_argument("--opponent", default="random", help="any AGENT; it plays human-like")
    parser.add_argument("--decisions", type=int, default=200_000, help="to train for")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--no-play", action="store_true", help="do not open the window")
    options = parser.parse_args()

    agent = export(train(options.opponent, options.decisions, options.seed), options.folder)
    print(f"Mean score against {options.opponent} in {MATCHES} matches, with its standard error:")
    for name in agent, "random":
        print(f"  {score(name, options.opponent)}  {name}", flush=True)
    if not options.no_play:
        subprocess.run([*PEIP, "play", "duel", "--vs", agent, "--profile", "open-cognition"])


if __name__ == "__main__":
    main()
