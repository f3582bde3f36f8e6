#!/usr/bin/env python3
"""Steps a second in one PettingZoo loop, beside two peers. Needs the extras `fast`, `bench`."""

import random
import time
from itertools import count
from statistics import median
from typing import Any

from magent2.environments import battle_v4
from mpe2 import simple_tag_v4

from peip.rl import parallel_env
from verdicts import conclude, judge

ROUNDS = 7
STEPS = 3600  # one whole duel
TARGETS = {"mpe2 simple_tag": 5, "MAgent2 battle": 1.5}
_seeds = count()


def steps_a_second(env: Any, sampling: bool) -> float:
    """Uniformly random, unmasked actions. Resets are timed too.

    With `sampling` it is the loop of PettingZoo's manual, which draws each action from its space.
    Without, they are drawn beforehand, which spares most the environment with the most agents.
    """
    sizes = {agent: int(env.action_space(agent).n) for agent in env.possible_agents}
    script = [{agent: random.randrange(n) for agent, n in sizes.items()} for _ in range(STEPS)]
    began = time.perf_counter()
    env.reset(seed=next(_seeds))
    for actions in script:
        if not env.agents:
            env.reset(seed=next(_seeds))
        if sampling:
            env.step({agent: env.action_space(agent).sample() for agent in env.agents})
        else:
            env.step({agent: actions[agent] for agent in env.agents})
    return STEPS / (time.perf_counter() - began)


def compare(sampling: bool) -> None:
    print("\nActions " + ("sampled in the loop" if sampling else "drawn beforehand"))
    envs = {
        # As long as a duel, so that no environment pays for more resets than another.
        "mpe2 simple_tag": simple_tag_v4.parallel_env(max_cycles=STEPS),
        "MAgent2 battle": battle_v4.parallel_env(map_size=16, max_cycles=STEPS),
        "duel, open-cognition": parallel_env("duel", profile="open-cognition", compiled=True),
        "duel, human-like": parallel_env("duel", profile="human-like", compiled=True),
        "duel, human-like, without Numba": parallel_env(
            "duel", profile="human-like", compiled=False
        ),
    }
    measured: dict[str, list[float]] = {name: [] for name in envs}
    for _ in range(ROUNDS):  # in turn, so that a busy moment of the machine falls on all alike
        for name, env in envs.items():
            measured[name].append(steps_a_second(env, sampling))
    rates = {name: median(rounds) for name, rounds in measured.items()}
    for name, rate in rates.items():
        print(f"{name} ({len(envs[name].possible_agents)} agents): {rate:,.0f} steps a second")
        for peer, target in () if name in TARGETS else TARGETS.items():
            ratio = rate / rates[peer]
            judge(f"  {ratio:.2f}× {peer} (target {target}×)", ratio >= target)


if __name__ == "__main__":
    compare(sampling=False)
    compare(sampling=True)
    conclude()
