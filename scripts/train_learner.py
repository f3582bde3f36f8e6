#!/usr/bin/env python3
"""Trains `learner` by self-play under `human-like`, on one core. Needs the extra `train`.

The PPO is written out here, since it then runs nearly twice as fast as Stable-Baselines3's.
"""

import argparse
import os
import time
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from peip.chance import Stream
from peip.profiles.loading import load_profile
from peip.rl import vector_env
from peip_agents.duel.learner.interface import CHOICES, INPUTS, Interface
from peip_agents.duel.learner.reading import Rows
from peip_agents.duel.learner.weights import Network, Record
from peip_games.duel.arrays import layout
from peip_games.duel.rules import Numbers
from peip_games.duel.rules.mapmaking import MAP_STREAM, make_terrain

PROFILE, MATCHES, DECISIONS_A_MATCH = "human-like", 64, 515  # a round is so many whole matches
ROWS = 2 * MATCHES
WIDTH, CHECKPOINTS = 256, 20
DISCOUNT, LAMBDA, CLIP, EPOCHS, BATCHES = 0.993, 0.92, 0.2, 2, 32
LEARNING_RATE, ENTROPY = 1e-3, 0.007  # both fall to nothing over the run
REWARD_SCALE = 0.25  # so that a return is of about one
CARRYING_ON = 3.0  # its first bias toward a wait, so that a goal tried by chance is reached

# Random play never stands on the other hearth for 3 s, so under the real rules it never learns to
# raid. These numbers start easy, and reach the real ones after so many rounds.
EASY, EASY_ROUNDS = {"hearth_radius": 120, "raid_ticks": 20}, 200


class Model(nn.Module):  # type: ignore[misc]
    """Policy and value share all but the last layer, which halves the cost."""

    def __init__(self) -> None:
        super().__init__()
        layers = nn.Linear(INPUTS, WIDTH), nn.ReLU(True), nn.Linear(WIDTH, WIDTH), nn.ReLU(True)
        self.trunk = nn.Sequential(*layers)
        self.policy, self.value = nn.Linear(WIDTH, CHOICES), nn.Linear(WIDTH, 1)
        for layer, gain in (layers[0], 1.4), (layers[2], 1.4), (self.policy, 0.01), (self.value, 1):
            nn.init.orthogonal_(layer.weight, gain)
            nn.init.zeros_(layer.bias)
        self.policy.bias.data[layout.WAIT] = CARRYING_ON

    def forward(self, inputs: Tensor, allowed: Tensor) -> tuple[Tensor, Tensor]:
        """Each choice's log-probability, and the value."""
        with torch.autocast("cpu", torch.bfloat16, inputs.dtype == torch.bfloat16):
            hidden = self.trunk(inputs)
            logits = self.policy(hidden)
        logits = logits.float().masked_fill(~allowed, -30)
        return logits.log_softmax(1), self.value(hidden.float())[:, 0]


class Round:
    """Every decision of some matches of the model against itself, by time and row."""

    def __init__(self, dtype: torch.dtype) -> None:
        shape = DECISIONS_A_MATCH, ROWS
        self.inputs = torch.zeros((*shape, INPUTS), dtype=dtype)
        self.allowed = torch.zeros((*shape, CHOICES), dtype=torch.bool)
        self.choices = torch.zeros(shape, dtype=torch.long)
        self.log_chances, self.values, self.rewards, self.advantages = torch.zeros((4, *shape))

    def play(self, model: Model, first_seed: int, rules: dict[str, int]) -> None:
        envs = vector_env(
            "duel", ROWS, opponent="self", profile=PROFILE, rules=rules, copy=False, compiled=True
        )
        seen, infos = envs.reset(seed=first_seed)
        # The public map, which an agent is handed in its briefing.
        maps = [make_terrain(Stream(str(first_seed + n), MAP_STREAM)) for n in range(MATCHES)]
        by_row = [maps[row // 2] for row in range(ROWS)]
        interface = Interface(by_row, Numbers(), load_profile(PROFILE).limits)
        waiting = [np.full(ROWS, layout.WAIT)] * (interface.pace.hold - 1)
        for now in range(DECISIONS_A_MATCH):
            self.inputs[now] = torch.from_numpy(interface.inputs(seen))
            self.allowed[now] = torch.from_numpy(interface.allowed(infos["action_mask"]))
            log_chances, self.values[now] = model(self.inputs[now], self.allowed[now])
            choices = draw(log_chances)
            self.choices[now], self.log_chances[now] = choices, of_choices(log_chances, choices)
            rewards = -potential(seen)
            for actions in interface.actions_for(choices.numpy()), *waiting:
                seen, scored, over, _, infos = envs.step(actions)
                rewards += scored
                if over.all():
                    break
                interface.notice(seen)
            rewards += DISCOUNT * potential(seen) * ~over
            self.rewards[now] = torch.from_numpy(rewards * REWARD_SCALE)
        assert over.all()
        self._estimate_advantages()

    def _estimate_advantages(self) -> None:
        value = advantage = torch.zeros(ROWS)
        for now in reversed(range(DECISIONS_A_MATCH)):
            surprise = self.rewards[now] + DISCOUNT * value - self.values[now]
            value, advantage = self.values[now], surprise + DISCOUNT * LAMBDA * advantage
            self.advantages[now] = advantage

    def loss(self, model: Model, batch: Tensor, entropy_bonus: float) -> Tensor:
        kept = self.inputs, self.allowed, self.choices, self.log_chances, self.values
        inputs, allowed, choices, before, expected, advantages = (
            each.flatten(0, 1).index_select(0, batch) for each in (*kept, self.advantages)
        )
        log_chances, values = model(inputs, allowed)
        ratio = (of_choices(log_chances, choices) - before).exp()
        scaled = (advantages - advantages.mean()) / (advantages.std() + 1e-8)
        gain = torch.minimum(scaled * ratio, scaled * ratio.clamp(1 - CLIP, 1 + CLIP))
        entropy = -(log_chances.exp() * log_chances).sum(1)
        error = (values - expected - advantages) ** 2
        return (error / 2 - gain - entropy_bonus * entropy).mean()


def eased(rounds: int) -> dict[str, int]:
    real, share = Numbers(), min(rounds / EASY_ROUNDS, 1)
    return {name: round(at * (getattr(real, name) / at) ** share) for name, at in EASY.items()}


def draw(log_chances: Tensor) -> Tensor:
    """One random number for each row; `multinomial` takes one for each choice."""
    bounds = log_chances.exp().cumsum(1)
    return (bounds < torch.rand(len(bounds), 1) * bounds[:, -1:]).sum(1)


def of_choices(by_choice: Tensor, choices: Tensor) -> Tensor:
    return by_choice.gather(1, choices[:, None])[:, 0]


def potential(seen: Rows) -> Rows:
    """It speeds learning, and cannot change which play is best."""
    load, health = (seen[:, layout.BODY + part] for part in (layout.CARRIED, layout.HEALTH))
    tiles_home = 3 / seen[:, layout.WAY_HOME] - 3
    worth: Rows = load / (1 - load) * (0.9 - 0.015 * tiles_home) + 0.5 * (health - 1)
    return worth + 4 * seen[:, layout.RAIDING]


def save(model: Model, path: Path, seed: int, decisions: int) -> None:
    record = Record(
        method="PPO by self-play from random weights, with shaped rewards and easy raids at first",
        profile=PROFILE,
        seed=seed,
        decisions=decisions,
        cpu_seconds=round(time.process_time()),
    )
    layers = *model.trunk.parameters(), *model.policy.parameters()
    Network([layer.detach().numpy() for layer in layers], record).save(path)
    print(f"{path}: {decisions:,} decisions, {record.cpu_seconds:,} s of CPU", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for learner.npz and the checkpoints")
    parser.add_argument("--decisions", type=float, default=1.2e8, help="to train for")
    parser.add_argument("--seed", type=int, default=1_000_000, help="of the first match")
    parser.add_argument("--bfloat16", action="store_true", help="faster, on a CPU that has it")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)

    os.environ["NUMBA_NUM_THREADS"] = "1"
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(options.seed)
    model, played = Model(), Round(torch.bfloat16 if options.bfloat16 else torch.float32)
    optimizer = torch.optim.Adam(model.parameters(), eps=1e-5, fused=True)
    size = ROWS * DECISIONS_A_MATCH
    rounds = max(round(options.decisions / size), 1)
    for done in range(rounds):
        with torch.no_grad():
            played.play(model, options.seed + done * MATCHES, eased(done))
        left = 1 - done / rounds
        optimizer.param_groups[0]["lr"] = LEARNING_RATE * left
        for _ in range(EPOCHS):
            for batch in torch.randperm(size).chunk(BATCHES):
                optimizer.zero_grad()
                played.loss(model, batch, ENTROPY * left).backward()
                nn.utils.clip_grad_norm_(model.parameters(), 0.5)
                optimizer.step()
        if (number := (done + 1) * CHECKPOINTS // rounds) > done * CHECKPOINTS // rounds:
            name = "learner" if number == CHECKPOINTS else f"checkpoint-{number:02}"
            save(model, options.folder / f"{name}.npz", options.seed, (done + 1) * size)


if __name__ == "__main__":
    main()
