"""Confidence intervals."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev


def mean_interval(sample: Sequence[float]) -> tuple[float, float]:
    """Student's 95% interval for the mean of two or more independent values."""
    from scipy.special import stdtrit  # here, since it would add a fifth of a second to every start

    half = float(stdtrit(len(sample) - 1, 0.975)) * stdev(sample) / sqrt(len(sample))
    return fmean(sample) - half, fmean(sample) + half
