"""The outcomes of one series, grouped by seed: the sides of one seed are not independent."""

from collections.abc import Callable, Mapping, Sequence

from peip_lab.batch.series import Outcome
from peip_lab.stats import estimates
from peip_lab.stats.estimates import Estimate, average

Measure = Callable[[Outcome], float]
BySeed = Mapping[str, float]


class Sample:
    """It holds only the seeds that have been played from every side."""

    def __init__(
        self,
        by_seed: Mapping[str, Sequence[Outcome]],
        match: str | None = None,
        winnable: bool = True,
    ) -> None:
        self.winnable = winnable
        self.by_seed = by_seed
        self.match = match  # the id of one of them, to show
        self.outcomes = [outcome for sides in by_seed.values() for outcome in sides]

    def means(self, measure: Measure) -> dict[str, float]:
        return {seed: average(list(map(measure, sides))) for seed, sides in self.by_seed.items()}

    def sums(self, measure: Measure) -> list[float]:
        return [sum(map(measure, sides)) for sides in self.by_seed.values()]

    def totals(self, fact: str) -> list[float]:
        return self.sums(lambda outcome: outcome.facts.get(fact, 0))

    @property
    def scores(self) -> dict[str, float]:
        return self.means(lambda outcome: outcome.score)

    @property
    def y(self) -> Estimate:
        return estimates.mean(list(self.scores.values()))

    @property
    def wins(self) -> Estimate:
        if not self.winnable:
            return estimates.missing("not applicable: the game names no winner")
        return self.share(lambda outcome: outcome.won)

    @property
    def forfeits(self) -> int:
        return sum(
            bool(o.forfeit or o.partner_forfeit or o.opponent_forfeit) for o in self.outcomes
        )

    @property
    def own_forfeits(self) -> int:
        """A partner's too: it loses the match for both."""
        return sum(bool(each.forfeit or each.partner_forfeit) for each in self.outcomes)

    def share(self, counts: Measure, among: Measure = lambda outcome: 1) -> Estimate:
        hits = self.sums(lambda outcome: among(outcome) and counts(outcome))
        return estimates.rate(hits, self.sums(among))

    def joined(self, other: "Sample") -> "Sample":
        """The matches of both, on the seeds that both have."""
        seeds = shared_seeds([self.by_seed, other.by_seed])
        by_seed = {seed: [*self.by_seed[seed], *other.by_seed[seed]] for seed in seeds}
        return Sample(by_seed, self.match, self.winnable)

    def minus(self, other: "Sample") -> Estimate:
        return combined((1, self.scores), (-1, other.scores))


def shared_seeds(by_seed: Sequence[Mapping[str, object]]) -> list[str]:
    return [seed for seed in by_seed[0] if all(seed in each for each in by_seed)]


def paired(*terms: tuple[float, BySeed]) -> list[float]:
    """A weighted sum for each seed that all the terms have."""
    seeds = shared_seeds([values for _, values in terms])
    return [sum(weight * values[seed] for weight, values in terms) for seed in seeds]


def combined(*terms: tuple[float, BySeed]) -> Estimate:
    return estimates.mean(paired(*terms))
