#!/usr/bin/env python3
"""Train a duel policy with masked PPO in a minute or two, save it, and play against it live.

Needs the extra `train`.
"""

import argparse
import subprocess
import sys
from pathlib import Path
from statistics import mean, stdev
from typing import Any

import numpy as np
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import VecEnvWrapper, VecMonitor

from peip import run_match
from peip.rl import SB3Env, vector_env

HOLD = 8  # observations to a decision: 225 a minute, which is within the human-like APM cap
CARRIED, WAY_HOME, WAYS_TO_WELLS = 11, 33, slice(39, 71)  # docs/rl.md lays out the vector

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


class Coached(VecEnvWrapper):  # type: ignore[misc]
    """Rewards fetching embers as well as the score, which random play would seldom change."""

    def reset(self) -> Any:
        self._last = self.venv.reset()
        return self._last

    def step_wait(self) -> tuple[Any, Any, Any, Any]:
        before, (after, rewards, over, infos) = self._last, self.venv.step_wait()
        self._last, gained = after, after[:, CARRIED] - before[:, CARRIED]
        nearer = 0.1 * (tiles_to_go(before) - tiles_to_go(after))
        return after, rewards + np.where(gained, 0.5 * (gained > 0), nearer) * ~over, over, infos


def tiles_to_go(seen: Any) -> Any:
    """To the hearth with embers in hand, and otherwise to the nearest central well."""
    wells = seen[:, WAYS_TO_WELLS].reshape(len(seen), -1, 4)
    central = (wells[..., 0] * (wells[..., 3] > 0)).max(axis=1)
    return 3 / np.where(seen[:, CARRIED], seen[:, WAY_HOME], central) - 3


def train(opponent: str, decisions: int, seed: int) -> Any:
    envs = vector_env("duel", 64, opponent=opponent, profile="human-like", repeat=HOLD)
    model = MaskablePPO(
        "MlpPolicy", Coached(VecMonitor(SB3Env(envs))), n_steps=64, batch_size=512, n_epochs=4,
        learning_rate=1e-3, gamma=0.95, gae_lambda=0.8, ent_coef=0.005, seed=seed, verbose=1,
    )  # fmt: skip
    return model.learn(decisions, log_interval=10)


def export(model: Any, folder: Path) -> str:
    """Write the policy's layers and an agent that runs them, and return its name as an AGENT."""
    layers = [*model.policy.mlp_extractor.policy_net.parameters()]
    layers += model.policy.action_net.parameters()
    folder.mkdir(parents=True, exist_ok=True)
    np.savez(folder / "weights.npz", *[layer.detach().numpy() for layer in layers])
    (folder / "agent.py").write_text(AGENT.format(hold=HOLD), encoding="utf-8")
    return f"{folder / 'agent.py'}:Trained"


def score(agent: str, opponent: str) -> str:
    """The game's own score in the ordinary referee, on seeds that training never had."""
    matches = [run_match("duel", [agent, opponent], "human-like", f"unseen-{n}") for n in range(10)]
    scores = [match.seats[0].score for match in matches]
    return f"{mean(scores):+.1f} ± {stdev(scores) / len(scores) ** 0.5:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for the weights and the agent")
    parser.add_argument("--opponent", default="random", help="any AGENT; most step slowly")
    parser.add_argument("--decisions", type=int, default=600_000, help="to train for")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--no-play", action="store_true", help="do not open the window")
    options = parser.parse_args()

    print(f"Training until total_timesteps is {options.decisions:,}.", flush=True)
    agent = export(train(options.opponent, options.decisions, options.seed), options.folder)
    print(f"Mean score against {options.opponent} in ten matches, with its standard error:")
    for name in agent, "random":
        print(f"  {score(name, options.opponent)}  {name}", flush=True)
    print(f"To play against it again: peip play duel --vs {agent}", flush=True)
    if not options.no_play:
        subprocess.run([sys.executable, "-m", "peip_app", "play", "duel", "--vs", agent])


if __name__ == "__main__":
    main()
