"""Holds a game to its balance targets."""

from fnmatch import fnmatchcase
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from peip.profiles.loading import load_profile
from peip.referee.seating import rule_numbers
from peip.registry import agent_names, load_game
from peip_lab.experiments.experiment import Experiment, design
from peip_lab.experiments.lab import Lab
from peip_lab.experiments.targets import Check, Target, Who, targets_of
from peip_lab.reports.document import Cell, Report, Section, Table, dots, row
from peip_lab.sample import Sample, combined
from peip_lab.seeds import Seeds, read_seeds
from peip_lab.stats import estimates
from peip_lab.stats.estimates import Estimate

_IN_PERCENT = ("wins", "first_seat_wins", "wins_alone", "share")


class Found(Struct, frozen=True):
    check: Check
    what: str
    estimate: Estimate
    holds: bool


def design_balance(
    game: str, seeds: Seeds | None, quick: bool, rules: dict[str, str] | None = None
) -> Experiment:
    targets = targets_of(load_game(game))
    seeds = seeds or read_seeds(targets.quick_seeds if quick else targets.seeds)
    profiles = [load_profile(targets.profile)]
    return design("balance", game, [], seeds=seeds, profiles=profiles, rules=rules, quick=quick)


def balance(lab: Lab) -> Report:
    stated = targets_of(lab.game)
    unseen = set(read_seeds(stated.seeds).each).isdisjoint(lab.experiment.seeds.each)
    measurer = _Measurer(lab, len(read_seeds(stated.seeds).each))
    targets = [target for target in stated.targets if target.since <= lab.game.version]
    found = {
        target.id: [
            measurer.find(replace(c, **c.on_unseen) if unseen else c) for c in target.checks
        ]
        for target in targets
    }
    entries = [_entry(target, found[target.id]) for target in targets]
    missed = [entry["id"] for entry in entries if entry["holds"] is False]
    text = [f"Missed: {', '.join(missed)}." if missed else "Every target holds."]
    text += ["So few seeds are only a guide."] * lab.experiment.quick
    rows = [each for target in targets for each in _rows(target, found[target.id])]
    table = Table("targets", ["target", "what is measured", "value", "wanted", "holds"], rows)
    data = {
        "targets": entries,
        "unseen_seeds": unseen,
        "numbers": msgspec.to_builtins(rule_numbers(lab.game, lab.experiment.rules)),
        "strategies": measurer.strategies,
    }
    every = [each for own in found.values() for each in own]
    charts = [
        dots(name, label, chosen)
        for name, label, wanted in (
            ("wins", "share of matches won", False),
            ("gains", "gain", True),
        )
        if (chosen := {e.what: e.estimate for e in every if _charted(e.check, wanted)})
    ]
    section = Section("Targets", text, [table], charts)
    return Report(title=lab.experiment.title, sections=[section], data=data, holds=not missed)


class _Measurer:
    def __init__(self, lab: Lab, usual_seeds: int) -> None:
        self.strategies: dict[str, float | None] = {}  # the win rate of each that a * stood for
        self._lab = lab
        self._usual_seeds = usual_seeds

    def find(self, check: Check) -> Found:
        who = self._best(check.of)
        sample, measure = self._sample(who), check.measure
        if check.minus:
            field = "won" if measure == "wins" else "score"
            own, other = (
                s.means(lambda o: getattr(o, field)) for s in (sample, self._sample(check.minus))
            )
            estimate = combined((1, own), (-1, other))
        elif measure == "wins_alone":
            estimate = self._wins_alone(sample, check.unlike)
        else:
            estimate = _measured(check, sample)
        return Found(check, _describe(replace(check, of=who)), estimate, check.holds(estimate))

    def _best(self, who: Who) -> Who:
        if "*" not in who.agent:
            return who
        names = [name for name in agent_names(self._lab.game.name) if fnmatchcase(name, who.agent)]
        wins = {name: self._sample(replace(who, agent=name)).wins.value for name in names}
        self.strategies |= wins
        return replace(who, agent=max(wins, key=lambda name: wins[name] or 0))

    def _wins_alone(self, sample: Sample, others: list[Who]) -> Estimate:
        rivals = [self._sample(self._best(who)).means(lambda each: each.won) for who in others]
        wins = sample.means(lambda each: each.won)
        seeds = [seed for seed in wins if all(seed in rival for rival in rivals)]
        alone = [wins[seed] * (not any(rival[seed] for rival in rivals)) for seed in seeds]
        return estimates.rate(alone, [1] * len(alone))

    def _sample(self, who: Who) -> Sample:
        lab, seeds, deals = self._lab, self._lab.experiment.seeds.each, None
        changes: dict[str, Any] = {"agent": who.agent, "rules": lab.experiment.rules | who.rules}
        changes |= {"opponent": who.opponent} if who.opponent else {}
        for key in ("profile", "opponent_profile"):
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
    values = list(sample.means(lambda each: each.facts[check.fact]).values())
    return (estimates.mean if check.measure == "mean" else estimates.median)(values)


def _charted(check: Check, difference: bool) -> bool:
    return bool(check.minus) == difference and (difference or check.measure == "wins")


def _entry(target: Target, found: list[Found]) -> dict[str, Any]:
    """A target's own value is that of a check that fails, or else of its first."""
    shown = min(found, key=lambda each: each.holds).estimate if found else Estimate(None)
    checks = [
        {"what": e.what, "check": e.check, "holds": e.holds} | msgspec.structs.asdict(e.estimate)
        for e in found
    ]
    return {
        "id": target.id,
        "since": target.since,
        "says": target.says,
        "value": shown.value,
        "interval": shown.interval,
        "holds": all(each.holds for each in found) if found else None,
        "checks": checks,
        **({"elsewhere": target.elsewhere} if target.elsewhere else {}),
    }


def _rows(target: Target, found: list[Found]) -> list[Any]:
    rows = [row(target.id, target.says, target.elsewhere, "", "")]
    for each in found:
        check, in_percent = each.check, each.check.measure in _IN_PERCENT
        bounds = (("≥", check.at_least), ("≤", check.at_most), ("interval >", check.surely_above))
        wanted = ", ".join(
            f"{sign} {bound:{'.1%' if in_percent else 'g'}}"
            for sign, bound in bounds
            if bound is not None
        )
        value = Cell(each.estimate.text(in_percent), each.estimate)
        verdict = "" if not wanted else "yes" if each.holds else "NO"
        rows.append(row(target.id, f"  {each.what}", value, wanted, verdict))
    return rows


def _describe(check: Check) -> str:
    def name(who: Who) -> str:
        notes = [who.profile, *(f"{key}={value}" for key, value in who.rules.items())]
        against = who.opponent and f" against {who.opponent}"
        theirs = who.opponent_profile if who.opponent_profile != who.profile else None
        noted = ", ".join(filter(None, [*notes, theirs and f"the latter {theirs}"]))
        return who.agent + (against or "") + (noted and f" ({noted})")

    if check.minus:
        return f"{name(check.of)} − {name(check.minus)}"
    if check.unlike:
        return f"{name(check.of)} wins, and not {' or '.join(map(name, check.unlike))}"
    topic = check.fact or (check.measure if check.measure != "wins" else "")
    return name(check.of) + (topic and f": {topic.replace('_', ' ')}")
