"""The difference between two conditions, with its 95% interval. Each value is one person's."""

from collections.abc import Sequence
from math import sqrt

from peip_lab.stats.estimates import TOO_FEW, Estimate, average, between, t_quantile, variance

LEAST_UNITS = 3  # on each side. Two that happen to agree would give an interval of no width


def unpaired(first: Sequence[float], second: Sequence[float]) -> Estimate:
    """Second minus first, by Welch's interval, which lets the groups differ in size and spread."""
    groups, n = (first, second), len(first) + len(second)
    value = average(second) - average(first) if first and second else None
    if value is None or min(map(len, groups)) < LEAST_UNITS:
        return Estimate(value, None, n, TOO_FEW)
    if not any(map(_varies, groups)):
        return between(value, value, value, n)
    errors = [variance(group) / len(group) for group in groups]
    parts = (error**2 / (len(group) - 1) for error, group in zip(errors, groups, strict=True))
    half = t_quantile(sum(errors) ** 2 / sum(parts)) * sqrt(sum(errors))
    return Estimate(value, (value - half, value + half), n)


def paired(first: Sequence[float], second: Sequence[float]) -> Estimate:
    """Second minus first, of the same people in the same order."""
    return bounded_mean([after - before for before, after in zip(first, second, strict=True)])


def bounded_mean(
    values: Sequence[float], least: float | None = None, most: float | None = None
) -> Estimate:
    """Student's interval, cut to the values that are possible, which costs it no coverage."""
    n, value = len(values), average(values) if values else None
    if value is None or n < LEAST_UNITS:
        return Estimate(value, None, n, TOO_FEW)
    if not _varies(values):
        return between(value, value, value, n)
    half = t_quantile(n - 1) * sqrt(variance(values) / n)
    low = value - half if least is None else max(value - half, least)
    high = value + half if most is None else min(value + half, most)
    return Estimate(value, (low, high), n)


def figures_of(estimate: Estimate) -> str:
    """Its value and any interval, for a place that shows its note apart."""
    return "" if estimate.value is None else Estimate(estimate.value, estimate.interval).text()


def _varies(values: Sequence[float]) -> bool:
    """By more than rounding."""
    return max(values) - min(values) > 1e-9 * max(1, *map(abs, values))
