#!/usr/bin/env python3
"""A real model's scores beside those of `random`, on the same seeds and from every seat."""

import argparse
from itertools import product

import peip
from peip.registry import load_game
from peip.transcript import Usage
from peip_lab.stats.estimates import average, mean
from peip_lab.storage.comparable import usual_opponent


def report(game: str, agent: str, seeds: range, rules: dict[str, object]) -> None:
    seats, opponent = range(load_game(game).seats), usual_opponent(load_game(game))
    own = {}
    for seed, seat in product(seeds, seats):
        agents = [agent if each == seat else opponent for each in seats]
        if (result := peip.run_match(game, agents, seed=seed, rules=rules)).void:
            raise SystemExit(result.void)
        own[seed, seat] = result.seats[seat]
    y = mean([average([own[seed, seat].score for seat in seats]) for seed in seeds])
    print(f"{game}, {agent}: {y.text()} in {len(own)} matches", flush=True)
    if usages := [each.usage for each in own.values() if each.usage]:
        rejected = sum(each.actions.rejected for each in own.values())
        print(f"  {Usage.total(usages, None).in_words()}; {rejected} rejected", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("model", help="llm:MODEL, or a model file")
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--rule", action="append", default=[], metavar="NAME=VALUE")
    given = parser.parse_args()
    rules: dict[str, object] = dict(each.split("=", 1) for each in given.rule)
    for agent in "random", given.model:
        report(given.game, agent, range(given.seeds), rules)


if __name__ == "__main__":
    main()
