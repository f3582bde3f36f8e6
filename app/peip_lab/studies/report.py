"""The report of a study: the baseline, how it came about, and a paragraph of methods."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import median
from typing import Any

from peip.errors import counted
from peip_lab.reports.document import (
    Curve,
    Report,
    Section,
    Table,
    line_chart,
    row,
    table_of,
)
from peip_lab.scores.baseline import Baseline
from peip_lab.stats import estimates
from peip_lab.stats.estimates import Estimate, average
from peip_lab.stats.hnis import Hnis, hnis
from peip_lab.storage.store import Store
from peip_lab.studies import analysis
from peip_lab.studies.analysis import Attempt
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.clashes import clashes, unsettled
from peip_lab.studies.design import Study
from peip_lab.studies.methods import against, methods_paragraph
from peip_lab.studies.records import Record, count_withdrawn, records_of
from peip_lab.studies.schedule import is_balanced

SYNTHETIC = "SYNTHETIC: scripts played, not people. This is no human baseline."
_COLUMNS = ["against", "participants", "mean Y", "σ between people", "matches each", "reliability"]


def study_report(store: Store, study: Study, synthetic: bool = False) -> Report:
    everyone = records_of(store, study.name)
    records = [record for record in everyone if record.synthetic == synthetic]
    judged = analysis.judge(study, records)
    baselines = analysis.baselines(study, judged)
    scales = [hnis(baseline.scores, [0, 0]) for baseline in baselines]
    scored = [each for each in judged if not each.fixture.practice]
    left_out = Counter(reason for each in scored for reason in each.reasons)
    counts = {
        "planned": study.design.participants,
        "enrolled": len(records),
        "finished": sum(record.debriefed for record in records),
        "withdrawn": count_withdrawn(store, study.name, synthetic),
        "scripted": sum(record.synthetic for record in everyone),
        "matches": sum(each.counts for each in judged),
        "excluded": sum(bool(each.reasons) for each in scored),
        "clashes": len(clashes(records)),
    }
    counting = {each.record.participant for each in judged if each.counts}
    balanced = is_balanced(study, [participant.slot for participant in counting])
    frozen = bool(Catalogue(store).listed(study.name).frozen)
    methods = methods_paragraph(study, counts, scales[0], synthetic, frozen, balanced)
    sections = [
        _baseline_section(study, baselines, scales),
        *_learning(judged),
        _exclusions(counts, left_out, synthetic, len(unsettled(records))),
        *_participants(study, records),
        Section("Methods", [methods]),
    ]
    data = {
        **_figures(scales[0]),
        **counts,
        "study": study.name,
        "hash": study.hash,
        "synthetic": synthetic,
        "baselines": [
            {"opponent": block.public_opponent, "key": baseline.key, **_figures(scale)}
            for block, baseline, scale in zip(study.design.scored, baselines, scales, strict=True)
        ],
        "exclusions": dict(sorted(left_out.items())),
        "methods": methods,
    }
    banner = SYNTHETIC if synthetic else ""
    return Report(title=study.design.title, banner=banner, sections=sections, data=data)


def _figures(scale: Hnis) -> dict[str, Any]:
    keys = "participants", "human_mean", "human_sd", "matches_each", "reliability"
    return {key: getattr(scale, key) for key in keys}


def _baseline_section(
    study: Study, baselines: Sequence[Baseline], scales: Sequence[Hnis]
) -> Section:
    rows, people, matches = [], [], []
    for block, baseline, scale in zip(study.design.scored, baselines, scales, strict=True):
        means = [average(own) for own in baseline.scores.values()]
        y = estimates.mean(means) if means else estimates.missing("no scores yet")
        spread = scale.human_sd, scale.matches_each, scale.reliability
        rows.append(row(against(block), len(means), y, *spread))
        label = against(block) if len(baselines) > 1 else ""
        people.append(_distribution(label, means))
        matches.append(_distribution(label, [y for own in baseline.scores.values() for y in own]))
    charts = [
        line_chart(name, label, "share at or below", curves)
        for name, label, curves in (
            ("people", "a participant's mean Y", people),
            ("matches", "Y in one match", matches),
        )
        if any(curve.points for curve in curves)
    ]
    warnings = dict.fromkeys(warning for scale in scales for warning in scale.warnings)
    text = ["Y is the score in one match.", *warnings]
    return Section("The baseline", text, [Table("baseline", _COLUMNS, rows)], charts)


def _distribution(label: str, values: Sequence[float]) -> Curve:
    shares = {value: (rank + 1) / len(values) for rank, value in enumerate(sorted(values))}
    return Curve(label, [(value, Estimate(share)) for value, share in shares.items()])


def _learning(judged: Sequence[Attempt]) -> list[Section]:
    """Opponents are kept apart, as they are in the baseline."""
    by_step: dict[tuple[str, str], dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    for each in judged:
        if not each.reasons:
            kind = "practice" if each.fixture.practice else "scored"
            by_step[kind, against(each.fixture.block)][each.step + 1].append(each.score)
    rivals = Counter(kind for kind, _ in by_step)
    curves = []
    for (kind, rival), steps in sorted(by_step.items()):
        label = f"{kind}, against {rival}" if rivals[kind] > 1 else kind
        curves.append(Curve(label, [(n, estimates.mean(ys)) for n, ys in sorted(steps.items())]))
    rows = [row(int(n), curve.label, y, y.n) for curve in curves for n, y in curve.points]
    chart = line_chart("learning", "match of the visit", "Y", curves)
    text = "If the scored matches still rise, these people were still learning the game."
    table = Table("learning", ["match", "kind", "Y", "n"], rows)
    return [Section("Learning", [text], [table], [chart])] if curves else []


def _exclusions(
    counts: dict[str, int], left_out: Counter[str], synthetic: bool, namesakes: int
) -> Section:
    text = []
    if counts["scripted"] and not synthetic:
        text.append(f"Left out as synthetic: {counted(counts['scripted'], 'scripted visit')}.")
    if namesakes:
        text.append("Some visits share a pseudonym, so one person may be counted twice.")
    elif counts["clashes"]:
        text.append("Some visits share a place, or went on at two machines; a merge lists them.")
    tables = [table_of("counts", ["", "count"], counts.items())]
    if left_out:
        columns = ["scored matches left out for", "count"]
        tables.append(table_of("exclusions", columns, sorted(left_out.items())))
    return Section("Counts and exclusions", text, tables)


def _participants(study: Study, records: Sequence[Record]) -> list[Section]:
    """Free text could name someone, so only choices are counted."""
    answers = [record.answers for record in records]
    rows = [
        row(question.text, choice or "no answer", count)
        for question in study.design.questions
        for choice in (question.choices and [*question.choices, ""])
        if (count := sum(own.get(question.id, "") == choice for own in answers))
    ]
    medians = [median(record.reaction_ms) for record in records if record.reaction_ms]
    reaction = estimates.mean(medians).text()
    text = [f"Participants' median reaction times had a mean of {reaction} ms."] if medians else []
    tables = [Table("answers", ["question", "answer", "count"], rows)] if rows else []
    return [Section("Participants", text, tables)] if text or tables else []
