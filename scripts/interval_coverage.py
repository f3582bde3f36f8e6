#!/usr/bin/env python3
"""How often each kind of 95% interval covers the truth, in a seeded simulation."""

from collections.abc import Callable
from math import log, sqrt

import numpy as np

from peip_lab.batch.series import Outcome
from peip_lab.experiments.novelty import strategy_novelty
from peip_lab.experiments.sample import Sample
from peip_lab.stats import estimates
from peip_lab.stats.hnis import between_chance_and_people, hnis

REPLICATES = 2000
SEEDS = 30
Trial = tuple[tuple[float, float] | None, float]  # an interval, and the truth
Case = Callable[[np.random.Generator], Trial]


def scores(chance: np.random.Generator, centre: float) -> list[float]:
    """A mean for each seed: a map's own luck, and two whole-numbered, skewed matches on it."""
    sides = chance.normal(0, 3, (SEEDS, 1)) + chance.poisson(25, (SEEDS, 2)) - 25 + centre
    return list(sides.mean(axis=1).tolist())


def iis(chance: np.random.Generator) -> Trial:
    return estimates.mean(scores(chance, 20)).interval, 20


def oai(chance: np.random.Generator) -> Trial:
    gains = np.subtract(scores(chance, 26), scores(chance, 20))
    return estimates.mean(gains.tolist()).interval, 6


def wins(share: float) -> Case:
    def case(chance: np.random.Generator) -> Trial:
        odds = chance.beta(4 * share, 4 * (1 - share), SEEDS)  # some maps suit it
        return estimates.rate(chance.binomial(2, odds).tolist(), [2] * SEEDS).interval, share

    return case


def belief_error(chance: np.random.Generator) -> Trial:
    moments = chance.integers(100, 400, SEEDS)
    errors = moments * chance.gamma(16, 4 / 16, SEEDS)
    return estimates.ratio(errors.tolist(), moments.tolist()).interval, 4


def median(chance: np.random.Generator) -> Trial:
    return estimates.median(chance.exponential(10, SEEDS).tolist()).interval, 10 * log(2)


def people(chance: np.random.Generator, count: int) -> dict[str, list[float]]:
    matches = chance.normal(0, 4, (count, 1)) + chance.normal(0, 6, (count, 6))
    return {str(number): own for number, own in enumerate(matches.tolist())}


def human_normalized(count: int, lead: float) -> Case:
    def case(chance: np.random.Generator) -> Trial:
        agent = chance.normal(lead, 5, 12).tolist()
        return hnis(people(chance, count), agent).interval, lead / sqrt(4**2 + 6**2 / 6)

    return case


def familiar(chance: np.random.Generator) -> Trial:
    means = [estimates.average(own) for own in people(chance, 20).values()]
    return between_chance_and_people(means, scores(chance, 20), scores(chance, -25)).interval, 1.8


def dependency(chance: np.random.Generator) -> Trial:
    oracle, fair, random = (np.array(scores(chance, centre)) for centre in (26, 20, -14))
    return estimates.ratio((oracle - fair).tolist(), (oracle - random).tolist()).interval, 6 / 40


def novelty(chance: np.random.Generator) -> Trial:
    """Two agents, one standard deviation apart in each of four facts."""

    def sample(centre: float) -> Sample:
        rows = chance.normal(centre, 1, (SEEDS, 4)).tolist()
        facts = (dict(zip("abcd", row, strict=True)) for row in rows)
        outcomes = (Outcome(score=0, won=False, state_hash="", facts=each) for each in facts)
        return Sample({str(seed): [outcome] for seed, outcome in enumerate(outcomes)})

    return strategy_novelty(sample(1), [sample(0)], "abcd").interval, 1 / sqrt(1 + 1 / 4)


CASES: dict[str, Case] = {
    "IIS": iis,
    "OAI": oai,
    "wins at 50%": wins(0.5),
    "wins at 85%": wins(0.85),
    "belief error": belief_error,
    "median": median,
    "HNIS, 5 people, level": human_normalized(5, 0),
    "HNIS, 5 people, far ahead": human_normalized(5, 20),
    "HNIS, 20 people, level": human_normalized(20, 0),
    "HNIS, 20 people, far ahead": human_normalized(20, 20),
    "(agent − random) / (human − random)": familiar,
    "a conclusion's share": dependency,
    "strategy novelty": novelty,
}


def coverage(case: Case) -> float:
    chance = np.random.default_rng(0)
    trials = (case(chance) for _ in range(REPLICATES))
    return sum(bool(span and span[0] <= truth <= span[1]) for span, truth in trials) / REPLICATES


if __name__ == "__main__":
    for name, each in CASES.items():
        print(f"{name}: {coverage(each):.1%}")
