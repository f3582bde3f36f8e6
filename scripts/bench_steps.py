#!/usr/bin/env python3
"""Headless steps a second beside mpe2, and the cost of a match. Needs the extra `bench`."""

import random
import time
from itertools import count
from statistics import median

from mpe2 import simple_tag_v4

from peip.chance import Seed
from peip.lineup import Lineup, play_headless
from peip.profiles.loading import load_profile
from peip.registry import load_game
from verdicts import conclude, judge

ROUNDS = 9
TARGET = 10
_seeds = count()


def duel_seconds(agent: str, profile: str, matches: int) -> float:
    """For one whole match: making the map, both firewalls and their logs, and the result."""
    game, profiles = load_game("duel"), [load_profile(profile)] * 2
    began = time.perf_counter()
    for _ in range(matches):
        play_headless(Lineup.of(game, [agent] * 2, profiles), Seed.of(str(next(_seeds))))
    return (time.perf_counter() - began) / matches


def simple_tag_rate(steps: int = 1000) -> float:
    """Its actions are drawn beforehand and it is never reset, so only its own step is timed."""
    env = simple_tag_v4.parallel_env(max_cycles=steps + 1)
    env.reset(seed=next(_seeds))
    script = [{agent: random.randrange(5) for agent in env.agents} for _ in range(steps)]
    began = time.perf_counter()
    for actions in script:
        env.step(actions)
    return steps / (time.perf_counter() - began)


def main() -> None:
    rates: dict[str, list[float]] = {"simple_tag": [], "open-cognition": [], "human-like": []}
    for _ in range(ROUNDS):  # in turn, so that a busy moment of the machine falls on all alike
        for name, measured in rates.items():
            peer = name == "simple_tag"
            measured.append(simple_tag_rate() if peer else 3600 / duel_seconds("random", name, 4))
    peer_rate = median(rates.pop("simple_tag"))
    print(f"mpe2 simple_tag: {peer_rate:,.0f} steps a second")
    for profile, measured in rates.items():
        rate = median(measured)
        judge(
            f"random against random, {profile}: {rate:,.0f} steps a second, "
            f"{rate / peer_rate:.1f}× (target {TARGET}×)",
            rate / peer_rate >= TARGET,
        )
    print(
        f"scout against scout, human-like: {duel_seconds('scout', 'human-like', 10):.2f} s a match"
    )


if __name__ == "__main__":
    main()
    conclude()
