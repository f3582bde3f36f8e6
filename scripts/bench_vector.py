#!/usr/bin/env python3
"""The compiled duel's speed beside OpenSpiel's `laser_tag`. Needs the extras `fast` and `games`."""

import multiprocessing
import random
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from statistics import median
from typing import Any

import numba
import numpy as np
import pyspiel

from peip.rl import vector_env
from peip_games.duel.arrays.layout import SIZE
from peip_games.duel.compiled.world import WORLD
from verdicts import conclude, judge

ROUNDS = 5
EPISODE = 3601  # steps, its reset included
_START = "from peip.rl import vector_env as v; e = v('duel', 256, opponent='random'); e.reset()"


def laser_tag(steps: int = 100_000) -> float:
    """Both players move at random, and one observation is built a step, as for the duel."""
    game = pyspiel.load_game("laser_tag")
    state, moves = game.new_initial_state(), game.num_distinct_actions()
    script = [[random.randrange(moves), random.randrange(moves)] for _ in range(steps)]
    began = time.perf_counter()
    for actions in script:
        while not state.is_simultaneous_node():  # a chance move too can end the game
            if state.is_terminal():
                state = game.new_initial_state()
            state.apply_action(random.choice(state.legal_actions()))
        state.observation_tensor(0)
        state.apply_actions(actions)
    return steps / (time.perf_counter() - began)


def laser_tag_twice() -> float:
    """Two processes at once, which shows how much this machine's second core can add."""
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        return sum(pool.map(laser_tag, [300_000] * 2))


def duel(worlds: int, cores: int, **options: Any) -> float:
    """Over one whole episode, with uniformly random, unmasked actions."""
    numba.set_num_threads(cores)
    env = vector_env("duel", worlds, opponent="random", profile="human-like", **options)
    script = np.random.default_rng(0).integers(46, size=(251, worlds))
    env.reset(seed=0)
    began = time.perf_counter()
    for step in range(EPISODE):
        env.step(script[step % len(script)])
    return worlds * EPISODE / (time.perf_counter() - began)


def main() -> None:
    runs: dict[str, Callable[[], float]] = {
        "laser_tag": laser_tag,
        "laser_tag twice": laser_tag_twice,
        "256": lambda: duel(256, 1, copy=False),
        "256, copied": lambda: duel(256, 1),
        "1,024": lambda: duel(1024, 1, copy=False),
        "1,024 on two cores": lambda: duel(1024, 2, copy=False),
        "4,096": lambda: duel(4096, 1, copy=False),
        "4,096 on two cores": lambda: duel(4096, 2, copy=False),
    }
    rounds = [{name: run() for name, run in runs.items()} for _ in range(ROUNDS)]  # in turn
    rate = {name: median(each[name] for each in rounds) for name in runs}

    def ratio(name: str, to: str) -> float:
        """Round by round, since a shared machine's speed drifts."""
        return median(each[name] / each[to] for each in rounds)

    for name, steps in rate.items():
        print(f"{name}: {steps:,.0f} steps a second, {ratio(name, 'laser_tag'):.1f}× laser_tag")
    judge("one core is at least 5× laser_tag", ratio("256", "laser_tag") >= 5)
    gain = ratio("1,024 on two cores", "1,024")
    judge(f"two cores: {gain:.2f}× one (target 1.7×)", gain >= 1.7)
    growth = ratio("256", "4,096")
    judge(
        f"a step takes {growth:.2f}× as long at 4,096 worlds as at 256 (flat: 1.2×)", growth <= 1.2
    )
    print(f"a world and its observation take {(WORLD.itemsize + 4 * SIZE) / 1000:.0f} KB")
    began = time.perf_counter()
    subprocess.run([sys.executable, "-c", _START], check=True)
    seconds = time.perf_counter() - began
    judge(f"start, with a warm cache: {seconds:.1f} s (target 3)", seconds <= 3)


if __name__ == "__main__":
    main()
    conclude()
