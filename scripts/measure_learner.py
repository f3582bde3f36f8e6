#!/usr/bin/env python3
"""Plays a learner's weights in the readable duel, under `human-like`, from both seats.

Several files give the curve of a training run. With none it measures the built-in `learner`.
"""

import argparse
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import peip
from peip_agents.duel.learner.agent import Learner
from peip_agents.duel.learner.weights import Network
from peip_games.duel.rules import Observation
from peip_lab.stats import estimates

DEEDS = "bank", "raid", "knockout", "bolt", "blink", "snare", "ward"


def deeds_in(replay: Path, seat: int) -> Counter[str]:
    """Embers that it banked and raided, and how often it was knocked out and cast."""
    deeds = Counter[str]()
    for seen in peip.load_replay(replay).observations(seat):
        assert isinstance(seen, Observation)
        for event in seen.events:
            deeds[event.kind] += event.mine * (event.count if event.kind in DEEDS[:2] else 1)
    return deeds


def measure(weights: Path, opponent: str, seeds: range, deeds: bool) -> None:
    record = Network.load(weights).record
    learner: Any = type("Learner", (Learner,), {"weights": weights})
    scores, done = [], (Counter[str](), Counter[str]())
    with TemporaryDirectory() as folder:
        replay = Path(folder, "match.json") if deeds else None
        for seed in seeds:
            for seat, agents in enumerate(([learner, opponent], [opponent, learner])):
                result = peip.run_match("duel", agents, "human-like", seed, record=replay)
                if trouble := [each for each in result.seats if each.forfeited]:
                    raise peip.BadInput(f"seed {seed}: {trouble[0].player} {trouble[0].reason}")
                scores.append(result.seats[seat].score)
                for counts, whose in zip(done, (seat, 1 - seat), strict=True):
                    counts.update(deeds_in(replay, whose) if replay else {})
    # A seed's two matches share a map, so they count as one unit. A draw is not a win.
    pairs = list(zip(scores[::2], scores[1::2], strict=True))
    wins = estimates.rate([(west > 0) + (east > 0) for west, east in pairs], [2] * len(pairs))
    score = estimates.mean([sum(pair) / 2 for pair in pairs])
    print(f"{record.decisions:,} decisions, {record.cpu_seconds:,} s of CPU, against {opponent}:")
    print(f"  wins {shown(wins, '.1%')}, score {shown(score, '+.1f')}", flush=True)
    for name, counts in zip(("learner", opponent), done, strict=True) if deeds else ():
        print(f"  {name}:", ", ".join(f"{deed} {counts[deed] / len(scores):.1f}" for deed in DEEDS))


def shown(estimate: estimates.Estimate, form: str) -> str:
    interval = " to ".join(format(end, form) for end in estimate.interval or ())
    return f"{estimate.value:{form}} ({interval})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path, nargs="*", default=[Learner.weights])
    parser.add_argument("--against", nargs="+", default=["scout", "tactician"])
    parser.add_argument("--first-seed", type=int, default=5000)
    parser.add_argument("--seeds", type=int, default=60, help="how many")
    parser.add_argument("--deeds", action="store_true", help="count what each does in a match")
    options = parser.parse_args()
    if options.seeds < 1:
        parser.error("--seeds is at least 1")
    seeds = range(options.first_seed, options.first_seed + options.seeds)
    for weights in options.weights:
        for opponent in options.against:
            measure(weights, opponent, seeds, options.deeds)


if __name__ == "__main__":
    try:
        main()
    except peip.BadInput as error:
        raise SystemExit(str(error)) from None
