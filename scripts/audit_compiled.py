#!/usr/bin/env python3
"""Twin worlds through the compiled duel. `audit_compiled.py OBSERVATIONS` compares about so many.

It first plants leaks of its own, and must catch each. docs/audit.md has the method.
"""

import sys
from collections.abc import Iterator
from itertools import count, cycle, islice
from typing import Any

import numpy as np
from msgspec.structs import astuple, replace

from compare_steppers import FAR_SIGHTED, HURRIED, Script
from compiled_audit.pairs import NO_PLANT, run_pairs
from compiled_audit.twins import PARTS
from peip.rl import vector_env
from peip_games.duel.compiled.world import NUMBERS, SCRATCH
from peip_games.duel.rules import Numbers
from verdicts import conclude, judge

WORLDS, EVERY, STATES = 512, 150, 24  # a state every 5 s of a match
SETTINGS = [
    (profile, rules)
    for rules in ({}, HURRIED, {}, FAR_SIGHTED)
    for profile in ("human-like", "open-cognition")
]
KEENER = {  # the stepper's senses, against the judge's
    "a lantern that shows a tile too far": {"sight_tiles": 7},
    "a ward that shows a tile too far": {"ward_sight_tiles": 6},
    "steps in brush heard a tile too far": {"rustle_hearing": 528},
}


def states(profile: str, rules: dict[str, int], seed: int) -> Iterator[Any]:
    """Of scripted play that gathers, raids and fights. Each is the worlds of a whole batch."""
    envs: Any = vector_env(
        "duel", 2 * WORLDS, opponent="self", profile=profile, rules=rules, copy=False, compiled=True
    )
    script, (seen, _) = Script(2 * WORLDS, seed), envs.reset(seed=seed * WORLDS)
    for _ in range(STATES):
        yield envs.batch.worlds
        for _ in range(EVERY):
            seen = envs.step(script.choose(seen))[0]


def audit(worlds: Any, stepper: Numbers, rule_book: Numbers, seed: int, plant: int) -> Any:
    numbers = np.array([astuple(stepper), astuple(rule_book)], NUMBERS)
    return run_pairs(worlds, numbers, np.zeros(1, SCRATCH), seed, plant)


def catch_planted_leaks() -> None:
    worlds, usual = next(islice(states("human-like", {}, 0), 6, None)), Numbers()
    plants = {f"the {part} in the vector": (usual, index) for index, part in enumerate(PARTS)}
    plants |= {name: (replace(usual, **senses), NO_PLANT) for name, senses in KEENER.items()}
    for name, (stepper, plant) in plants.items():
        caught = sum(audit(worlds, stepper, usual, seed, plant)[1].sum() for seed in range(4))
        judge(f"planted, {name}: caught in {caught} of {8 * WORLDS:,} pairs", caught > 0)


def main(wanted: int) -> None:
    catch_planted_leaks()
    lengths, total, seeds = [], 0, count()
    for batch, (profile, rules) in enumerate(cycle(SETTINGS)):
        numbers = replace(Numbers(), **rules)
        for worlds in states(profile, rules, batch):
            for seed in islice(seeds, 4):
                compared, leaks = audit(worlds, numbers, numbers, seed, NO_PLANT)
                lengths.append(compared)
                total += compared.sum()
                for world, seat in np.argwhere(leaks):
                    where = f"batch {batch}, world {world}, tick {worlds['tick'][0]}, seed {seed}"
                    judge(f"a leak to seat {seat} under {profile}: {where}", False)
                    return
        if total >= wanted:
            break
    print(f"{np.size(lengths):,} pairs ran for a median of {np.median(lengths):.0f} observations")
    judge(f"no leak in {total:,} observations (target 100,000,000)", total >= 10**8)


if __name__ == "__main__":
    main(int(float(sys.argv[1])) if sys.argv[1:] else 10**8)
    conclude()
