"""Scores an agent's beliefs against the truth, beside a naive guess, as sums over one match."""

from collections import defaultdict
from collections.abc import Mapping
from math import log

import numpy as np

from peip.agent import Value
from peip.instruments import Odds, Quantity

BINS = 5
_LEAST_ODDS = 0.001  # or one confident miss would make a loss infinite
_LARGEST = 1e9

Judged = tuple[float, list[tuple[float, bool]]]


class BeliefScores:
    """Its facts are `quantity.moments`, `.unreported`, `.error`, `.naive` and `.bin-N.…`."""

    def __init__(self, hidden: Mapping[str, Quantity]) -> None:
        self.facts: dict[str, float] = defaultdict(float)
        self._hidden = hidden

    def score(
        self, truth: Mapping[str, Value], belief: Mapping[str, Odds], naive: Mapping[str, Odds]
    ) -> None:
        for name, actual in truth.items():
            quantity = self._hidden[name]
            if not (judged := judge(quantity, belief.get(name, ()), actual)):
                self.facts[f"{name}.unreported"] += 1
                continue
            error, forecasts = judged
            self.facts[f"{name}.moments"] += 1
            self.facts[f"{name}.error"] += error
            if baseline := judge(quantity, naive.get(name, ()), actual):
                self.facts[f"{name}.naive"] += baseline[0]
            for said, came_true in forecasts:
                prefix = f"{name}.bin-{min(int(said * BINS), BINS - 1)}"
                self.facts[f"{prefix}.count"] += 1
                self.facts[f"{prefix}.said"] += said
                self.facts[f"{prefix}.true"] += came_true


def judge(quantity: Quantity, odds: Odds, actual: Value) -> Judged | None:
    """The error, and each probability that was given with whether it came true.

    `None` if the belief is not a distribution over values of the right form.
    """
    try:
        weights = np.array([weight for _, weight in odds], float)
        if not (len(odds) and weights.min() >= 0 and 0 < weights.sum() < _LARGEST):
            return None
        weights /= weights.sum()
        believed = [value for value, _ in odds]
        if quantity.kind == "choice":
            return _judge_choice(believed, weights.tolist(), actual)
        point = np.array(actual, float).reshape(-1) / quantity.size
        values = np.array(believed, float).reshape(len(odds), len(point)) / quantity.size
    except (ValueError, TypeError, OverflowError):
        return None
    if not np.abs(values).max() < _LARGEST:
        return None
    misses, likeliest = np.linalg.norm(values - point, axis=1), weights.argmax()
    around_it = np.linalg.norm(values - values[likeliest], axis=1) <= quantity.near
    forecast = float(weights[around_it].sum()), bool(misses[likeliest] <= quantity.near)
    return float(weights @ misses), [forecast]


def _judge_choice(values: list[Value], weights: list[float], actual: Value) -> Judged:
    odds: dict[Value, float] = defaultdict(float)
    for value, weight in zip(values, weights, strict=True):
        odds[value] += weight
    loss = -log(max(odds[actual], _LEAST_ODDS))
    return loss, [(weight, value == actual) for value, weight in odds.items()]
