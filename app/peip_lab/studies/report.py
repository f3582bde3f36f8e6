"""The report of a study: the baseline, how it came about, and a paragraph of methods."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from msgspec import Struct, to_builtins

from peip.errors import counted
from peip_lab.outside.origins import as_data, in_words, with_leak_warning
from peip_lab.reports.document import (
    Curve,
    Report,
    Section,
    Table,
    line_chart,
    row,
    table_of,
)
from peip_lab.scores.baseline import Baseline, screens_in_words
from peip_lab.stats import estimates
from peip_lab.stats.estimates import Estimate, average
from peip_lab.stats.hnis import Hnis, hnis
from peip_lab.storage.store import Store
from peip_lab.studies import analysis, report_conditions, report_online, report_people
from peip_lab.studies.analysis import Attempt
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.checks import check_outcomes, tutorial_versions
from peip_lab.studies.clashes import clashes, unsettled
from peip_lab.studies.cohort import Cohort
from peip_lab.studies.design import Design, Study
from peip_lab.studies.methods import Conduct, against, arm_name, methods_paragraph
from peip_lab.studies.records import Where, count_screened_out, count_withdrawn, records_of
from peip_lab.studies.report_partners import partner_scores, partners_section
from peip_lab.studies.schedule import Arm, arms, conditions_are_balanced, is_balanced, levels

SYNTHETIC = "SYNTHETIC: scripts played, not people. This is no human baseline."
_COLUMNS = ["against", "participants", "mean Y", "σ between people", "matches each", "reliability"]


class _Scored(Struct, frozen=True):
    arm: Arm
    baseline: Baseline
    scale: Hnis
    for_agents: bool  # whether it is the baseline of its key


def study_report(
    store: Store,
    study: Study,
    synthetic: bool = False,
    for_release: bool = False,
    where: Where | None = None,
) -> Report:
    """One `for_release` has only those who agreed to it, and nothing exact of a banded number."""
    design, everyone = study.design, records_of(store, study.name)
    enrolled = [record for record in everyone if record.synthetic == synthetic]
    agreeing = analysis.releasable(study, enrolled)
    records = agreeing if for_release else enrolled
    judged = analysis.judge(study, records)
    cohort = analysis.cohort_of(study, records, judged, where)
    members, own = list(filter(cohort.holds, records)), analysis.attempts_of(cohort, judged)
    scored = _score_arms(study, cohort, own)
    first = next(each for each in scored if each.for_agents)
    faults = [each.reasons for each in judged if not each.fixture.practice]
    left_out = Counter(reason for reasons in faults for reason in reasons)
    screened_out = count_screened_out(store, study.name, synthetic)
    counts = {
        "planned": design.participants,
        "enrolled": len(records),
        "finished": sum(record.debriefed for record in records),
        "withdrawn": count_withdrawn(store, study.name, synthetic),
        "scripted": sum(record.synthetic for record in everyone),
        "matches": sum(each.counts for each in judged),
        "excluded": sum(map(bool, faults)),
        "clashes": len(clashes(records)),
        "screened_out": sum(screened_out.values()),
        "declined_release": len(enrolled) - len(agreeing),
    }
    by_where = report_online.turnouts(design, records, judged)
    browsers = report_online.browsers_of(judged)
    replaced = sum(record.replaced for record in records)
    if "online" in by_where:
        counts |= {"enrolled_online": by_where["online"].enrolled, "replaced": replaced}
    slots = [who.slot for who in {each.record.participant for each in own if each.counts}]
    # Whoever was replaced has played only the start of a slot that someone else plays too.
    doubled = any(each.counts and each.record.replaced for each in own)
    conduct = Conduct(
        counts=counts,
        synthetic=synthetic,
        for_release=for_release,
        frozen=bool(Catalogue(store).listed(study.name).frozen),
        cohort=cohort,
        balanced=is_balanced(study, slots) and not doubled,
        conditions_balanced=conditions_are_balanced(study, slots),
        checks=check_outcomes(design, records),
        tutorials=tutorial_versions(records),
        views=Counter(each.view_version for each in judged if each.result and each.result.quality),
        origins=analysis.origins_of_study(store, study, judged),
    )
    methods = methods_paragraph(study, conduct, first.arm, first.scale)
    compared = report_conditions.compare_conditions(design, own, for_release)
    sections = [_baseline_section(design, scored, conduct, analysis.view_versions(own))]
    if partners := partner_scores(design, own, for_release):
        sections.append(partners_section(partners))
    if "online" in by_where:
        sections.append(report_online.where_section(design, cohort, by_where, browsers, replaced))
    if design.between or design.within:
        even = conduct.conditions_balanced
        sections.append(report_conditions.conditions_section(study, members, own, compared, even))
    sections += _learning(design, own)
    sections.append(_exclusions(conduct, left_out, screened_out, len(unsettled(records))))
    if conduct.checks:
        sections.append(report_people.checks_section(conduct.checks, records))
    sections += [
        report_people.participants_section(study, members, for_release),
        report_people.after_match_section(design, own, for_release),
        Section("Methods", [methods]),
    ]
    data = {
        **_figures(first.scale),
        "enrolled_online": 0,
        "replaced": 0,
        **counts,
        "where": cohort.where,
        "view_versions": first.baseline.view_versions,
        "by_where": by_where,
        "browsers": browsers,
        "online_limits": study.limits_in_force,
        "study": study.name,
        "hash": study.hash,
        "synthetic": synthetic,
        "condition": first.arm.condition or None,
        "baselines": [
            {
                "opponent": each.arm.block.agent("opponent").public_name,
                "partner": each.arm.block.agent("partner").public_name,
                "key": each.baseline.key,
                **_figures(each.scale),
                "condition": each.arm.condition or None,
                "for_agents": each.for_agents,
                "view_versions": each.baseline.view_versions,
            }
            for each in scored
        ],
        "partners": partners,
        "comparisons": report_conditions.comparison_data(compared),
        "exclusions": dict(sorted(left_out.items())),
        "screening": screened_out,
        "checks": conduct.checks,
        "reaction_ms": report_people.mean_reaction(members),
        "methods": methods,
        **as_data(conduct.origins),
    }
    shown = [section for section in sections if section.text or section.tables]
    banner = with_leak_warning(SYNTHETIC if synthetic else "", conduct.origins)
    return Report(title=design.title, banner=banner, sections=shown, data=to_builtins(data))


def _score_arms(study: Study, cohort: Cohort, judged: Sequence[Attempt]) -> list[_Scored]:
    chosen, scored = analysis.baseline_arms(study).values(), []
    for arm in arms(study.design):
        baseline = analysis.baseline_of(study, arm, cohort, judged)
        scored.append(_Scored(arm, baseline, hnis(baseline.scores, [0, 0]), arm in chosen))
    return scored


def _figures(scale: Hnis) -> dict[str, Any]:
    keys = "participants", "human_mean", "human_sd", "matches_each", "reliability"
    return {key: getattr(scale, key) for key in keys}


def _baseline_section(
    design: Design, scored: Sequence[_Scored], conduct: Conduct, screens: Sequence[int]
) -> Section:
    rows, people, matches = [], [], []
    every_arm = [each.arm for each in scored]
    for each in scored:
        arm, scale, scores = each.arm, each.scale, each.baseline.scores.values()
        means = [average(own) for own in scores]
        y = estimates.mean(means) if means else estimates.missing("no scores yet")
        spread = scale.human_sd, scale.matches_each, scale.reliability
        cells = against(arm.block), len(means), y, *spread
        rows.append(row(arm.condition, *cells) if arm.condition else row(*cells))
        label = arm_name(arm, every_arm)
        people.append(_distribution(label, means))
        matches.append(_distribution(label, [y for own in scores for y in own]))
    charts = [
        line_chart(name, label, "share at or below", curves)
        for name, label, curves in (
            ("people", "a participant's mean Y", people),
            ("matches", "Y in one match", matches),
        )
        if any(curve.points for curve in curves)
    ]
    whose = f" The baseline is of {conduct.cohort.in_words}." if conduct.counts["enrolled"] else ""
    text = [f"Y is the score in one match.{whose}"]
    text += [*screens_in_words(screens), *in_words(conduct.origins), *_for_agents(design, scored)]
    text += dict.fromkeys(
        f"{each.arm.condition}: {warning}" if each.arm.condition else warning
        for each in scored
        for warning in each.scale.warnings
    )
    columns = ["condition", *_COLUMNS] if every_arm[0].condition else _COLUMNS
    return Section("The baseline", text, [Table("baseline", columns, rows)], charts)


def _for_agents(design: Design, scored: Sequence[_Scored]) -> Iterator[str]:
    every_arm = [each.arm for each in scored]
    chosen = [each.arm for each in scored if each.for_agents]

    def named(some: Sequence[Arm]) -> str:
        return "; ".join(arm_name(arm, every_arm) for arm in some)

    if others := [arm for arm in every_arm if arm not in chosen]:
        yield (
            f"Agents are set beside: {named(chosen)}. Kept apart, since only their instructions "
            f"differ from one of those: {named(others)}."
        )
    if told := [arm for arm in chosen if analysis.added_instructions(design, arm)]:
        yield f"An HNIS may be biased by instructions that agents do not get, in: {named(told)}."


def _distribution(label: str, values: Sequence[float]) -> Curve:
    shares = {value: (rank + 1) / len(values) for rank, value in enumerate(sorted(values))}
    return Curve(label, [(value, Estimate(share)) for value, share in shares.items()])


def _learning(design: Design, judged: Sequence[Attempt]) -> list[Section]:
    rows, charts = [], []
    for number, group in enumerate(levels(design.between), start=1):
        if curves := _learning_curves([each for each in judged if each.fixture.between == group]):
            rows += [row(int(n), curve.label, y, y.n) for curve in curves for n, y in curve.points]
            name = f"learning-{number}" if group else "learning"
            charts.append(line_chart(name, "match of the visit", "Y", curves))
    text = ["If the scored matches still rise, these people were still learning the game."]
    if design.within:
        text.append("Where conditions change over, so do the seeds, and the people on each curve.")
    table = Table("learning", ["match", "kind", "Y", "n"], rows)
    return [Section("Learning", text, [table], charts)] if charts else []


def _learning_curves(judged: Sequence[Attempt]) -> list[Curve]:
    """Agents and conditions are kept apart, as they are in the baseline."""
    by_step: dict[tuple[str, str], dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    for each in judged:
        if not each.reasons:
            kind = "practice" if each.fixture.practice else "scored"
            if condition := each.fixture.arm.condition:
                kind += f" in {condition}"
            by_step[kind, against(each.fixture.block)][each.step + 1].append(each.score)
    rivals = Counter(kind for kind, _ in by_step)
    curves = []
    for (kind, rival), steps in sorted(by_step.items()):
        label = f"{kind}, against {rival}" if rivals[kind] > 1 else kind
        curves.append(Curve(label, [(n, estimates.mean(ys)) for n, ys in sorted(steps.items())]))
    return curves


def _exclusions(
    conduct: Conduct, left_out: Mapping[str, int], screened_out: Mapping[str, int], namesakes: int
) -> Section:
    counts, text = conduct.counts, conduct.changes_midway
    if counts["scripted"] and not conduct.synthetic:
        text.append(f"Left out as synthetic: {counted(counts['scripted'], 'scripted visit')}.")
    if declined := counts["declined_release"]:
        fate = (
            "Left out of this release" if conduct.for_release else "Counted here, but not released"
        )
        text.append(f"{fate}: {counted(declined, 'participant')} who did not agree to it.")
    if namesakes:
        text.append("Some visits share a pseudonym, so one person may be counted twice.")
    elif counts["clashes"]:
        text.append("Some visits share a place, or went on at two machines; a merge lists them.")
    tables = [table_of("counts", ["", "count"], counts.items())]
    if screened_out:
        tables.append(table_of("screening", ["screened out by", "count"], screened_out.items()))
    if left_out:
        columns = ["scored matches left out for", "count"]
        tables.append(table_of("exclusions", columns, sorted(left_out.items())))
    return Section("Counts and exclusions", text, tables)
