"""Every function takes one value for each independent unit, such as a seed or a participant."""

from collections.abc import Callable, Sequence
from math import comb, isclose, sqrt
from statistics import median as middle

from msgspec import Struct

TOO_FEW, ALL_ALIKE = "too few to say", "all alike"
_LEAST_BY_SIGN = 6  # units that all agree, for a sign test at 5%


class Estimate(Struct, frozen=True):
    value: float | None
    interval: tuple[float, float] | None = None
    n: int = 0  # independent units
    note: str | None = None  # why there is no value, or no interval

    @property
    def bounds(self) -> tuple[float, float] | None:
        """For a verdict. Values that do not vary give no interval, but enough of them do tell."""
        if self.value is not None and self.note == ALL_ALIKE:
            return self.value, self.value
        return self.interval

    def text(self, percent: bool = False) -> str:
        def shown(number: float) -> str:
            return f"{number:.1%}" if percent else f"{number + 0:.2f}".replace("-0.00", "0.00")

        if self.value is None:
            return self.note or "not available"
        why_none = (self.note or "").partition(":")[0]
        span = " to ".join(map(shown, self.interval)) if self.interval else why_none
        return f"{shown(self.value)} ({span})" if span else shown(self.value)


def missing(note: str) -> Estimate:
    return Estimate(None, note=note)


NOT_PLAYED = missing("not played yet")


def between(value: float, low: float, high: float, n: int) -> Estimate:
    """Every interval is made here. One of no width would claim a certainty that no sample gives."""
    if n < 2:
        return Estimate(value, None, n, f"{TOO_FEW}: one unit gives no interval")
    if isclose(low, high, abs_tol=1e-12):
        note = ALL_ALIKE if n >= _LEAST_BY_SIGN else f"{TOO_FEW}: the values do not vary"
        return Estimate(value, None, n, note)
    return Estimate(value, (low, high), n)


def t_quantile(degrees: float) -> float:
    from scipy.special import stdtrit  # here, since it would add a fifth of a second to every start

    return float(stdtrit(degrees, 0.975))


def average(values: Sequence[float]) -> float:
    return sum(values) / len(values)


def variance(values: Sequence[float]) -> float:
    centre = average(values)
    return sum((value - centre) ** 2 for value in values) / (len(values) - 1)


def t_interval(value: float, error: float, n: int) -> Estimate:
    """Student's interval, from a standard error."""
    half = t_quantile(n - 1) * error if n > 1 else 0
    return between(value, value - half, value + half, n)


def mean(values: Sequence[float]) -> Estimate:
    if not (n := len(values)):
        return NOT_PLAYED
    return t_interval(average(values), sqrt(variance(values) / n) if n > 1 else 0, n)


def ratio(tops: Sequence[float], bottoms: Sequence[float]) -> Estimate:
    """Of two sums, by the delta method."""
    if not (n := len(tops)):
        return NOT_PLAYED
    if not sum(bottoms):
        return missing("not available: nothing to divide by")
    value = sum(tops) / sum(bottoms)
    residuals = [top - value * bottom for top, bottom in zip(tops, bottoms, strict=True)]
    error = sqrt(variance(residuals) / n) / abs(average(bottoms)) if n > 1 else 0
    return t_interval(value, error, n)


def rate(successes: Sequence[float], tries: Sequence[float]) -> Estimate:
    """Wilson's interval. Tries of one unit that go together count as fewer."""
    total, n = sum(tries), sum(map(bool, tries))
    if not total:
        return missing("not available: it never arose") if tries else NOT_PLAYED
    share = sum(successes) / total
    scatter = sum((s - share * t) ** 2 for s, t in zip(successes, tries, strict=True)) / total**2
    size = min(total, share * (1 - share) / scatter) if scatter else (total if 0 < share < 1 else n)
    z = 1.96
    centre = (share + z * z / (2 * size)) / (1 + z * z / size)
    half = z * sqrt(share * (1 - share) / size + (z / size / 2) ** 2) / (1 + z * z / size)
    low, high = max(0, min(centre - half, share)), min(1, max(centre + half, share))
    return between(share, low, high, n)


def median(values: Sequence[float]) -> Estimate:
    """Between two order statistics, which assumes no shape."""
    if not (n := len(values)):
        return NOT_PLAYED
    ordered, outside, tail = sorted(values), 0, 1
    while tail * 40 <= 2**n:
        outside += 1
        tail += comb(n, outside)
    if not outside:
        return Estimate(middle(values), None, n, f"{TOO_FEW}: a median takes six units")
    return between(middle(values), ordered[outside - 1], ordered[n - outside], n)


def jackknife(statistic: Callable[[Sequence[int]], float], n: int) -> Estimate:
    """`statistic` is given the numbers of the units to use."""
    whole = statistic(range(n))
    parts = [statistic([*range(left_out), *range(left_out + 1, n)]) for left_out in range(n)]
    return t_interval(whole, sqrt(variance(parts) / n) * (n - 1), n)
