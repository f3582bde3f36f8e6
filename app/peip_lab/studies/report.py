"""The report of a study: the baseline, how it came about, and a paragraph of methods."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import median
from typing import Any

from peip.errors import counted
from peip_lab.reports.document import Chart, Curve, Report, Section, Table, row
from peip_lab.scores.baseline import Baseline
from peip_lab.stats import estimates
from peip_lab.stats.estimates import Estimate, average
from peip_lab.stats.hnis import Hnis, hnis
from peip_lab.storage.store import Store
from peip_lab.studies import analysis
from peip_lab.studies.analysis import Judged
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.clashes import clashes, unsettled
from peip_lab.studies.design import Study
from peip_lab.studies.methods import against, methods_paragraph
from peip_lab.studies.records import AFTER, REACTION, Record, count_withdrawn, records_of
from peip_lab.studies.schedule import is_balanced

SYNTHETIC = "SYNTHETIC: scripts played, not people. This is no human baseline."


def study_report(store: Store, study: Study, synthetic: bool = False) -> Report:
    everyone = records_of(store, study.name)
    records = [record for record in everyone if record.synthetic == synthetic]
    judged = analysis.judge(study, records)
    baselines = analysis.baselines(study, judged)
    scales = [hnis(baseline.scores, [0, 0]) for baseline in baselines]
    left_out = Counter(
        reason for each in judged if not each.fixture.practice for reason in each.reasons
    )
    counts = {
        "planned": study.design.participants,
        "enrolled": len(records),
        "finished": sum(record.entry(AFTER) is not None for record in records),
        "withdrawn": count_withdrawn(store, study.name, synthetic),
        "scripted": sum(record.synthetic for record in everyone),
        "matches": sum(each.counts for each in judged),
        "excluded": sum(bool(each.reasons) and not each.fixture.practice for each in judged),
        "clashes": len(clashes(records)),
    }
    slots = {
        each.record.participant.id: each.record.participant.slot for each in judged if each.counts
    }
    frozen, balanced = (
        Catalogue(store).listed(study.name).frozen,
        is_balanced(study, list(slots.values())),
    )
    methods = methods_paragraph(study, counts, scales[0], synthetic, bool(frozen), balanced)
    sections = [
        _baseline_section(study, baselines, scales),
        *_learning(judged),
        _exclusions(counts, left_out, synthetic, len(unsettled(records))),
        *_participants(study, records),
        Section("Methods", [methods]),
    ]
    data = (
        _figures(scales[0])
        | counts
        | {
            "study": study.name,
            "hash": study.hash,
            "synthetic": synthetic,
            "baselines": [
                {"opponent": block.public_opponent, "key": baseline.key} | _figures(scale)
                for block, baseline, scale in zip(
                    study.design.scored, baselines, scales, strict=True
                )
            ],
            "exclusions": dict(sorted(left_out.items())),
            "methods": methods,
        }
    )
    return Report(
        title=study.design.title, banner=SYNTHETIC * synthetic, sections=sections, data=data
    )


def _figures(scale: Hnis) -> dict[str, Any]:
    return {
        key: getattr(scale, key)
        for key in ("participants", "human_mean", "human_sd", "matches_each", "reliability")
    }


def _baseline_section(
    study: Study, baselines: Sequence[Baseline], scales: Sequence[Hnis]
) -> Section:
    rows, people, matches = [], [], []
    for block, baseline, scale in zip(study.design.scored, baselines, scales, strict=True):
        means = [average(own) for own in baseline.scores.values()]
        y = estimates.mean(means) if means else estimates.missing("no scores yet")
        rows.append(
            row(
                against(block),
                len(means),
                y,
                scale.human_sd,
                scale.matches_each,
                scale.reliability,
            )
        )
        label = against(block) * (len(baselines) > 1)
        people.append(_distribution(label, means))
        matches.append(_distribution(label, [y for own in baseline.scores.values() for y in own]))
    columns = [
        "against",
        "participants",
        "mean Y",
        "σ between people",
        "matches each",
        "reliability",
    ]
    charts = [
        Chart(name=name, kind="line", x_label=label, y_label="share at or below", curves=curves)
        for name, label, curves in (
            ("people", "a participant's mean Y", people),
            ("matches", "Y in one match", matches),
        )
        if any(curve.points for curve in curves)
    ]
    warnings = list(dict.fromkeys(warning for scale in scales for warning in scale.warnings))
    return Section(
        "The baseline",
        ["Y is the score in one match.", *warnings],
        [Table("baseline", columns, rows)],
        charts,
    )


def _distribution(label: str, values: Sequence[float]) -> Curve:
    shares = {value: (rank + 1) / len(values) for rank, value in enumerate(sorted(values))}
    return Curve(label, [(value, Estimate(share)) for value, share in shares.items()])


def _learning(judged: Sequence[Judged]) -> list[Section]:
    """Opponents are kept apart, as they are in the baseline."""
    by_step: dict[tuple[str, str], dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    for each in judged:
        if not each.reasons:
            kind = "practice" if each.fixture.practice else "scored"
            by_step[kind, against(each.fixture.block)][each.step + 1].append(each.score)
    rivals = Counter(kind for kind, _ in by_step)
    curves = [
        Curve(
            kind + f", against {rival}" * (rivals[kind] > 1),
            [(n, estimates.mean(ys)) for n, ys in sorted(steps.items())],
        )
        for (kind, rival), steps in sorted(by_step.items())
    ]
    rows = [row(int(n), curve.label, y, y.n) for curve in curves for n, y in curve.points]
    chart = Chart(
        name="learning", kind="line", x_label="match of the visit", y_label="Y", curves=curves
    )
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
    totals = Table("counts", ["", "count"], [row(*each) for each in counts.items()])
    reasons = Table(
        "exclusions",
        ["scored matches left out for", "count"],
        [row(*e) for e in sorted(left_out.items())],
    )
    return Section("Counts and exclusions", text, [totals, *[reasons] * bool(left_out)])


def _participants(study: Study, records: Sequence[Record]) -> list[Section]:
    """Free text could name someone, so only choices are counted."""
    questions = [*study.design.questions_before, *study.design.questions_after]
    answers = [record.answers for record in records]
    rows = [
        row(question.text, choice or "no answer", count)
        for question in questions
        for choice in (question.choices and [*question.choices, ""])
        if (count := sum(own.get(question.id, "") == choice for own in answers))
    ]
    tests = [entry.ms for record in records if (entry := record.entry(REACTION)) and entry.ms]
    reaction = estimates.mean([median(ms) for ms in tests])
    text = [f"Participants' median reaction times had a mean of {reaction.text()} ms."] * bool(
        tests
    )
    tables = [Table("answers", ["question", "answer", "count"], rows)] * bool(rows)
    return [Section("Participants", text, tables)] if text or tables else []
