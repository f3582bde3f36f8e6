"""How unlike the reference agents an agent behaves."""

from collections.abc import Sequence
from math import sqrt

import numpy as np

from peip_lab.batch.series import Outcome
from peip_lab.experiments.sample import Sample, shared_seeds
from peip_lab.stats.estimates import Estimate, between, jackknife, missing

_LEAST_SEEDS = 3


def strategy_novelty(own: Sample, references: Sequence[Sample], facts: Sequence[str]) -> Estimate:
    """The distance to the nearest: the root mean square of the gaps in each fact.

    A gap is in standard deviations of that fact, over the seeds of all of them together.
    """
    if not (references and facts):
        return missing("not applicable: the game describes no behaviour")
    samples = [own, *references]
    seeds = shared_seeds([each.by_seed for each in samples])
    if len(seeds) < _LEAST_SEEDS:
        return missing(f"not available: it takes {_LEAST_SEEDS} seeds")

    def means(outcomes: Sequence[Outcome]) -> list[np.floating]:
        return [np.mean([outcome.facts[fact] for outcome in outcomes]) for fact in facts]

    # By agent, seed and fact.
    table = np.array([[means(each.by_seed[seed]) for seed in seeds] for each in samples])

    def squared_distances(chosen: Sequence[int]) -> list[float]:
        some = table[:, list(chosen)]
        gaps = (some[0] - some[1:]) / np.maximum(some.std(axis=(0, 1)), 1e-9)
        # Less the part that noise alone would give, or no two agents would ever come out alike.
        unbiased = gaps.mean(axis=1) ** 2 - gaps.var(axis=1, ddof=1) / len(chosen)
        return list(map(float, unbiased.mean(axis=1)))

    nearest = int(np.argmin(squared_distances(range(len(seeds)))))
    squared = jackknife(lambda chosen: squared_distances(chosen)[nearest], len(seeds))
    assert squared.value is not None
    ends = squared.interval or (squared.value, squared.value)
    value, low, high = (sqrt(max(0, each)) for each in (squared.value, *ends))
    return between(value, low, high, len(seeds))
