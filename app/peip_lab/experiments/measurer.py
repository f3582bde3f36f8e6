"""Measures one check of a balance target."""

from fnmatch import fnmatchcase
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from peip.errors import BadInput
from peip.profiles.loading import load_profile
from peip.registry import agent_names
from peip_lab.experiments.lab import Lab
from peip_lab.experiments.sample import Sample, combined, shared_seeds
from peip_lab.experiments.targets import Check, Matchup
from peip_lab.stats import estimates
from peip_lab.stats.estimates import Estimate


class Measurement(Struct, frozen=True):
    check: Check
    who: Matchup  # the check's, with a name in place of any *
    estimate: Estimate
    fact_unknown: bool  # no match has it, so it may be misspelt

    @property
    def holds(self) -> bool:
        return self.check.holds(self.estimate)


class Measurer:
    def __init__(self, lab: Lab, usual_seeds: int) -> None:
        self.strategies: dict[str, float | None] = {}  # the win rate of each that vied to be best
        self._lab = lab
        self._usual_seeds = usual_seeds

    def find(self, check: Check) -> Measurement:
        who = self._best(check.of)
        sample = self._sample(who)
        if check.minus:
            field = "won" if check.measure == "wins" else "score"
            samples = sample, self._sample(self._best(check.minus))
            own, other = (each.means(lambda o: getattr(o, field)) for each in samples)
            estimate = combined((1, own), (-1, other))
        elif check.measure == "wins_alone":
            estimate = self._wins_alone(sample, check.unlike)
        else:
            estimate = _measured(check, sample)
        known = any(check.fact in each.facts for each in sample.outcomes)
        return Measurement(check, who, estimate, bool(check.fact and sample.outcomes and not known))

    def _all(self, who: Matchup) -> list[Matchup]:
        if "*" not in who.agent:
            return [who]
        game = self._lab.game.name
        if names := [name for name in agent_names(game) if fnmatchcase(name, who.agent)]:
            return [replace(who, agent=name) for name in names]
        raise BadInput(f'{self._lab.instruments.targets}: no agent of {game} fits "{who.agent}"')

    def _best(self, who: Matchup) -> Matchup:
        """By wins, and then by Y."""
        if "*" not in who.agent:
            return who
        samples = {each.agent: self._sample(each) for each in self._all(who)}
        self.strategies |= {name: sample.wins.value for name, sample in samples.items()}
        ranks = {name: (s.wins.value or 0, s.y.value or 0) for name, s in samples.items()}
        return replace(who, agent=max(ranks, key=ranks.__getitem__))

    def _wins_alone(self, sample: Sample, unlike: list[Matchup]) -> Estimate:
        others = [each for who in unlike for each in self._all(who)]
        rivals = [self._sample(who).means(lambda each: each.won) for who in others]
        wins = sample.means(lambda each: each.won)
        seeds = shared_seeds([wins, *rivals])
        alone = [0 if any(rival[seed] for rival in rivals) else wins[seed] for seed in seeds]
        return estimates.rate(alone, [1] * len(alone))

    def _sample(self, who: Matchup) -> Sample:
        lab, seeds, deals = self._lab, self._lab.experiment.seeds.each, None
        changes: dict[str, Any] = {"agent": who.agent, "rules": lab.experiment.rules | who.rules}
        changes |= {key: name for key in ("opponent", "partner") if (name := getattr(who, key))}
        for key in ("profile", "opponent_profile", "partner_profile"):
            changes |= {key: load_profile(name)} if (name := getattr(who, key)) else {}
        if count := who.matches:
            count = min(count, max(1, count * len(seeds) // self._usual_seeds))
            deals = [(f"{seeds[n % len(seeds)]}/{n // len(seeds)}", 0) for n in range(count)]
        return lab.sample(deals, keep=False, **changes)


def _measured(check: Check, sample: Sample) -> Estimate:
    match check.measure:
        case "wins":
            return sample.wins
        case "y":
            return sample.y
        case "first_seat_wins":
            return sample.share(lambda each: each.won, among=lambda each: each.won or each.lost)
        case "share":
            tries = sample.totals(check.among) if check.among else sample.sums(lambda each: 1)
            return estimates.rate(sample.totals(check.fact), tries)
    if any(check.fact not in each.facts for each in sample.outcomes):
        return estimates.missing("not available: a match lacks the fact")
    values = list(sample.means(lambda each: each.facts[check.fact]).values())
    return (estimates.mean if check.measure == "mean" else estimates.median)(values)
