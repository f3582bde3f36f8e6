"""The Human-Normalized Interface Score. The participant is the unit, never the match."""

from collections.abc import Mapping, Sequence
from math import isclose, sqrt

from msgspec import Struct

from peip_lab.stats.estimates import Estimate, average, between, missing, t_quantile, variance

LEAST_FOR_A_CLAIM = 5  # participants
_RELIABLE = 0.5


class Hnis(Struct, frozen=True, kw_only=True):
    """These fields are the keys of `peip score --json`."""

    participants: int
    human_mean: float | None
    human_sd: float | None
    matches_each: float | None  # on average. σ shrinks as this grows
    reliability: float | None  # the share of σ² that is not the noise of a few matches
    agent_mean: float | None
    agent_n: int
    hnis: float | None
    interval: tuple[float, float] | None
    reason: str | None  # why there is no HNIS
    warnings: list[str]

    @property
    def estimate(self) -> Estimate:
        note = self.reason and f"not available: {self.reason}"
        return Estimate(self.hnis, self.interval, self.participants, note)

    @property
    def beats_people(self) -> bool:
        enough = self.participants >= LEAST_FOR_A_CLAIM and self.agent_n > 1
        return enough and self.interval is not None and self.interval[0] > 0


def hnis(humans: Mapping[str, Sequence[float]], agent: Sequence[float]) -> Hnis:
    """`humans` has each participant's scores, and `agent` one score for each independent unit."""
    means = [average(scores) for scores in humans.values()]
    n, spread = len(means), sqrt(variance(means)) if len(means) > 1 else None
    if spread is not None and spread <= 1e-12 * max(map(abs, means)):
        spread = 0.0  # all that is left is rounding
    reason = _why_not(n, spread, agent)
    value = interval = None
    if spread and not reason:
        value = (average(agent) - average(means)) / spread
        agent_error = variance(agent) / len(agent) if len(agent) > 1 else 0
        interval = noncentral_interval(value, n, agent_error / spread**2)
    noise = _noise(humans)
    reliability = None
    if spread and noise is not None:
        reliability = 0 if isclose(noise, spread**2) else max(0, 1 - noise / spread**2)
    return Hnis(
        participants=n,
        human_mean=average(means) if means else None,
        human_sd=spread,
        matches_each=average([len(scores) for scores in humans.values()]) if means else None,
        reliability=reliability,
        agent_mean=average(agent) if agent else None,
        agent_n=len(agent),
        hnis=value,
        interval=interval,
        reason=reason,
        warnings=_warnings(reliability, noise, agent) if value is not None else [],
    )


def noncentral_interval(value: float, n: int, agent_error: float = 0) -> tuple[float, float]:
    """`agent_error` is the variance of the agent's mean, in units of σ²."""
    from scipy.special import nctdtrinc
    from scipy.stats import chi2

    scale = sqrt(1 / n + agent_error)
    t = value / scale
    if abs(t) > 200:  # where the exact form overflows, only σ's own error still matters
        low, high = sorted(value * sqrt(q / (n - 1)) for q in chi2.ppf([0.025, 0.975], n - 1))
        return low, high
    low, high = (float(nctdtrinc(n - 1, tail, t)) * scale for tail in (0.975, 0.025))
    return low, high


def between_chance_and_people(
    people: Sequence[float], agent: Sequence[float], chance: Sequence[float]
) -> Estimate:
    """(agent − random) / (human − random), with Fieller's interval. `people` are their means."""
    if min(map(len, (people, agent, chance))) < 2:
        return missing("not available: it takes two values each of people, agent and random")
    human, own, luck = (variance(each) / len(each) for each in (people, agent, chance))
    top, bottom = average(agent) - average(chance), average(people) - average(chance)
    if not bottom:
        return missing("not available: people score as random does")
    value = top / bottom
    parts = zip(
        (value**2 * human, own, (1 - value) ** 2 * luck), (people, agent, chance), strict=True
    )
    errors = [(error, len(sample) - 1) for error, sample in parts]
    welch = sum(error**2 / degrees for error, degrees in errors)
    t2 = t_quantile(sum(error for error, _ in errors) ** 2 / welch) ** 2 if welch else 0
    a, b, c = bottom**2 - t2 * (human + luck), top * bottom - t2 * luck, top**2 - t2 * (own + luck)
    if a <= 0:
        return Estimate(value, None, len(people), "people are not clearly above random")
    root = sqrt(max(0, b * b - a * c)) if t2 else 0
    return between(value, (b - root) / a, (b + root) / a, len(people))


def _why_not(n: int, spread: float | None, agent: Sequence[float]) -> str | None:
    if n < 2:
        return "one participant gives no σ" if n else "there are no human scores"
    if not spread:
        return "all participants have the same mean, so σ is 0"
    return None if agent else "the agent has no scores"


def _noise(humans: Mapping[str, Sequence[float]]) -> float | None:
    """The variance of participants' means, if all of them played alike."""
    repeated = [scores for scores in humans.values() if len(scores) > 1]
    if not repeated:
        return None
    degrees = sum(len(scores) - 1 for scores in repeated)
    within = sum(variance(scores) * (len(scores) - 1) for scores in repeated) / degrees
    return within * average([1 / len(scores) for scores in humans.values()])


def _warnings(reliability: float | None, noise: float | None, agent: Sequence[float]) -> list[str]:
    warnings = []
    if reliability is None or noise is None:
        warnings.append("With one score each, σ cannot be told apart from the noise of one match.")
    elif reliability < _RELIABLE:
        how = "no" if reliability == 0 else "little"
        warnings.append(
            f"These participants differ {how} more than sampling noise predicts "
            f"({sqrt(noise):.3g}), so this σ says little about people."
        )
    if len(agent) == 1:
        warnings.append("With one score, the agent's own error is not in the interval.")
    return warnings
