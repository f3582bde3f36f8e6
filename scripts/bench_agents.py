#!/usr/bin/env python3
"""What the built-in agents cost: `tactician` beside `scout`, and `solver` beside `steward`.

With `teams`, a match in teams beside a duel of the same agents.
"""

import sys
import time
from statistics import median
from typing import Any

import numpy as np

from peip.chance import Seed
from peip.lineup import Lineup, play_headless
from peip.players.local import LocalAgent
from peip.profiles.loading import load_profile
from peip.registry import load_agent, load_game
from verdicts import conclude, judge


class Timed(LocalAgent):
    def __init__(self, game: str, name: str, decisions: list[float]) -> None:
        super().__init__(name, load_agent(game, name)())
        self._decisions = decisions

    def send(self, seen: Any) -> None:
        began = time.process_time()
        super().send(seen)
        self._decisions.append(time.process_time() - began)


def cost(game: str, agents: list[str], profile: str, seeds: int) -> tuple[float, float]:
    """The median CPU seconds of a match, and the first seat's p99 decision in milliseconds."""
    matches, decisions = [], list[float]()
    for seed in range(seeds):
        began = time.process_time()
        play_headless(
            Lineup.of(
                load_game(game),
                [Timed(game, agents[0], decisions), *agents[1:]],
                [load_profile(profile)] * len(agents),
            ),
            Seed.of(str(seed)),
        )
        matches.append(time.process_time() - began)
    return median(matches), float(np.percentile(decisions, 99)) * 1000


def teams() -> None:
    """The two games take turns, so that a host whose speed drifts slows both alike."""
    for agent, seeds in ("random", 12), ("greedy", 12), ("scout", 12), ("tactician", 6):
        spent = dict.fromkeys(("duel", "duel-teams"), 0.0)
        for seed in range(seeds):
            for name in spent:
                game, began = load_game(name), time.process_time()
                lineup = Lineup.of(game, [agent] * game.seats, [load_profile("human-like")])
                play_headless(lineup, Seed.of(str(seed)))
                spent[name] += (time.process_time() - began) / seeds
        duel, four = spent.values()
        figures = f"{four:.2f} s a match, {four / duel:.2f}× a duel's {duel:.2f} s"
        judge(f"four of {agent}: {figures} (target 2.5×)", four <= 2.5 * duel)


def main() -> None:
    match, decision = cost("duel", ["tactician", "scout"], "human-like", 10)
    judge(f"tactician against scout: {match:.2f} s a match (target 2)", match <= 2)
    judge(f"its decision: p99 {decision:.1f} ms (target 15)", decision <= 15)
    match, decision = cost("duel", ["scout", "scout"], "human-like", 10)
    print(f"peer: scout against scout: {match:.2f} s a match, p99 {decision:.2f} ms")
    match, _ = cost("keris", ["solver"], "foresight", 40)
    judge(f"solver: {match:.3f} s a seed (target 1)", match <= 1)
    print(f"peer: steward: {cost('keris', ['steward'], 'open-cognition', 40)[0]:.3f} s a seed")


if __name__ == "__main__":
    if sys.argv[1:] == ["teams"]:
        teams()
    else:
        main()
    conclude()
