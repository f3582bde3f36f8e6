"""Holds a game to its balance targets."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec.structs import replace

from peip.profiles.loading import load_profile
from peip.referee.seating import rule_numbers
from peip.registry import load_game
from peip_lab.batch.seeds import Seeds, read_seeds
from peip_lab.experiments.experiment import Experiment, design
from peip_lab.experiments.lab import Lab
from peip_lab.experiments.measurer import Measurement, Measurer
from peip_lab.experiments.targets import Matchup, Target, targets_of
from peip_lab.reports.document import Cell, Report, Row, Section, Table, dot_chart, row
from peip_lab.stats.estimates import Estimate
from peip_lab.storage.comparable import REFERENCE_PROFILE

_IN_PERCENT = ("wins", "first_seat_wins", "wins_alone", "share")


def design_balance(
    game: str, seeds: Seeds | None, quick: bool, rules: Mapping[str, object] | None = None
) -> Experiment:
    targets = targets_of(load_game(game))
    seeds = seeds or read_seeds(targets.quick_seeds if quick else targets.seeds)
    profiles = [load_profile(targets.profile)]
    return design("balance", game, [], seeds=seeds, profiles=profiles, rules=rules, quick=quick)


def balance(lab: Lab) -> Report:
    stated = targets_of(lab.game)
    usual, seeds = read_seeds(stated.seeds).each, lab.experiment.seeds.each
    tuned = len(set(usual) & set(seeds))
    unseen, measurer = not tuned, Measurer(lab, len(usual))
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
    text += [_which_bounds(stated.seeds, tuned, len(seeds))]
    if lab.experiment.quick:
        text.append("So few seeds are only a guide.")
    rows = [each for target in targets for each in _rows(target, found[target.id])]
    table = Table("targets", ["target", "what is measured", "value", "wanted", "holds"], rows)
    data = {
        "targets": entries,
        "unseen_seeds": unseen,
        "numbers": msgspec.to_builtins(rule_numbers(lab.game, lab.experiment.rules)),
        "strategies": measurer.strategies,
    }
    every = [each for own in found.values() for each in own]
    plain = [each for each in every if not each.check.minus]
    wins = {_describe(e): e.estimate for e in plain if e.check.measure == "wins"}
    gains = {_describe(e): e.estimate for e in every if e.check.minus}
    charts = [dot_chart("wins", "share of matches won", wins)] if wins else []
    if gains:
        charts.append(dot_chart("gains", "gain", gains))
    section = Section("Targets", text, [table], charts)
    return Report(title=lab.experiment.title, sections=[section], data=data, holds=not missed)


def _which_bounds(tuned_on: str, tuned: int, seeds: int) -> str:
    if not tuned:
        return (
            f"None of these seeds was tuned on ({tuned_on}), so the bounds for unseen ones apply."
        )
    return (
        f"{tuned} of these {seeds} seeds were tuned on ({tuned_on}), so this run confirms nothing "
        "on unseen seeds, and their bounds do not apply."
    )


def _entry(target: Target, found: list[Measurement]) -> dict[str, Any]:
    """A target's own value is that of a check that fails, or else of its first."""
    shown = min(found, key=lambda each: each.holds).estimate if found else Estimate(None)
    checks = [
        {"what": _describe(e), "check": e.check, "holds": e.holds}
        | msgspec.structs.asdict(e.estimate)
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


def _rows(target: Target, found: list[Measurement]) -> list[Row]:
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
        rows.append(row(target.id, f"  {_describe(each)}", value, wanted, verdict))
    return rows


def _describe(found: Measurement) -> str:
    check = replace(found.check, of=found.who)

    def name(who: Matchup) -> str:
        notes = [who.profile, *(f"{key}={value}" for key, value in who.rules.items())]
        if who.partner_profile and who.partner_profile != who.profile:
            notes.append(f"its partner {who.partner_profile}")
        beside = who.partner and f" beside {who.partner}"
        against = who.opponent and f" against {who.opponent}"
        theirs = who.opponent_profile or (who.opponent and who.profile and REFERENCE_PROFILE)
        theirs = theirs if theirs != who.profile else None
        noted = ", ".join(filter(None, [*notes, theirs and f"the latter {theirs}"]))
        return who.agent + (beside or "") + (against or "") + (noted and f" ({noted})")

    if check.minus:
        return f"{name(check.of)} − {name(check.minus)}"
    if check.unlike:
        return f"{name(check.of)} wins, and not {' or '.join(map(name, check.unlike))}"
    topic = check.fact or (check.measure if check.measure != "wins" else "")
    doubt = " (no match has this fact; is it misspelt?)" if found.fact_unknown else ""
    return name(check.of) + (topic and f": {topic.replace('_', ' ')}") + doubt
