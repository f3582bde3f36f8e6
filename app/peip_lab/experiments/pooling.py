"""What a team gains by talking, and what more by sharing one mind, as an engine's AIs do."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import asdict, replace

from peip.errors import printable
from peip_lab.batch.series import Teamwork
from peip_lab.experiments.lab import Lab
from peip_lab.experiments.sample import Sample
from peip_lab.experiments.tables import score_table, summary
from peip_lab.reports.document import Report, Section, Table, dot_chart, row
from peip_lab.stats.estimates import Estimate

# Each worth is the Y of one condition, less that of another.
_WORTHS = {
    "talking": ("talking", "silent"),
    "pooling": ("pooled", "talking"),
    "both": ("pooled", "silent"),
}
_IN_WORDS = {
    "helps": "{more}, the pair scores {gap:.1f} more than {less}.",
    "harms": "{more}, the pair scores {gap:.1f} less than {less}.",
    "unused": "{more}, the pair plays the very same matches as {less}: it makes no use of that.",
    "never talked": "The pair sent no {talk} at all, so these matches do not price talking.",
    "inconclusive": "{more}, the pair does neither clearly better nor clearly worse than {less}.",
    "forfeited": "{more} or {less}, forfeits cut matches short, so the two are not compared.",
}


def pooling(lab: Lab) -> Report:
    how, fair, agent = lab.instruments.pooling, lab.experiment.profiles[0], lab.experiment.agents[0]
    assert how, "`design` refuses a game without it"
    name = f"{fair.id}-{how.grant.replace('_', '-')}"
    pooled = replace(fair, id=name, grants=fair.grants | {how.grant})
    samples = {
        "pooled": lab.sample(profile=pooled, partner_profile=pooled),
        "talking": lab.sample(),
        "silent": lab.sample(perturbation=how.silence, partner_perturbation=how.silence),
    }
    labels = {"pooled": f"with {how.grant}", "talking": f"with {how.talk}", "silent": "in silence"}
    conditions = {labels[key]: sample for key, sample in samples.items()}
    teamwork = {key: _teamwork(sample) for key, sample in samples.items()}
    worths = {key: _worth(samples[more], samples[less]) for key, (more, less) in _WORTHS.items()}
    verdicts = {key: verdict(samples[more], samples[less]) for key, (more, less) in _WORTHS.items()}
    if teamwork["talking"].talk == 0 and verdicts["talking"] != "forfeited":
        verdicts["talking"] = "never talked"
    captions = {key: f"{labels[more]} − {labels[less]}" for key, (more, less) in _WORTHS.items()}

    def in_words() -> Iterator[str]:
        for key in ("talking", "pooling"):
            more, less = (labels[each] for each in _WORTHS[key])
            if (gap := worths[key].value) is not None:
                more = more[0].upper() + more[1:]
                words = _IN_WORDS[verdicts[key]]
                yield words.format(more=more, less=less, gap=abs(gap), talk=how.talk)
        if (own := teamwork["talking"]).rejected:
            yield (
                f"With {how.talk}, the referee rejected {own.rejected:,} of the pair's actions, "
                f"most often for this: {printable(own.reason, 200)}"
            )

    method = (
        f"{agent} plays beside {lab.experiment.partner}, both under {fair.id} and the same "
        f"condition. With {how.grant} they keep their {how.talk}. In silence, {how.silent}."
    )
    rows = [row(captions[key], worths[key], verdicts[key]) for key in _WORTHS]
    counts = [row(labels[key], own.talk, own.rejected) for key, own in teamwork.items()]
    columns = ["condition", f"{how.talk} sent in all", "actions rejected in all"]
    sections = [
        Section(
            "The worth of pooling",
            conclusion := list(in_words()),
            [Table("worths", ["difference", "in Y", "verdict"], rows)],
            [dot_chart("worths", "difference in Y", {captions[k]: worths[k] for k in _WORTHS})],
        ),
        Section(
            "The three conditions",
            [method],
            [score_table("pooling", "condition", conditions), Table("talk", columns, counts)],
            [dot_chart("pooling", "Y", {label: s.y for label, s in conditions.items()})],
        ),
    ]
    data = {
        "agent": agent,
        "partner": lab.experiment.partner,
        "grant": how.grant,
        **{key: summary(sample) | asdict(teamwork[key]) for key, sample in samples.items()},
        "worths": worths,
        "verdicts": verdicts,
        "conclusion": " ".join(conclusion),
    }
    return Report(title=lab.experiment.title, sections=sections, data={"pooling": data})


def verdict(more: Sample, less: Sample) -> str:
    """It helps or harms only where the whole interval of the difference agrees."""
    if more.forfeits or less.forfeits:
        return "forfeited"
    if _same_matches(more, less):
        return "unused"
    low, high = more.minus(less).bounds or (0, 0)
    return "helps" if low > 0 else "harms" if high < 0 else "inconclusive"


def _worth(more: Sample, less: Sample) -> Estimate:
    worth = more.minus(less)
    return replace(worth, note="the same matches") if _same_matches(more, less) else worth


def _same_matches(first: Sample, second: Sample) -> bool:
    own, other = ([each.state_hash for each in sample.outcomes] for sample in (first, second))
    return bool(own) and own == other


def _teamwork(sample: Sample) -> Teamwork:
    matches = [each.teamwork for each in sample.outcomes if each.teamwork]
    talk = [each.talk for each in matches if each.talk is not None]
    reasons = Counter[str]()
    for each in matches:
        reasons[each.reason] += each.rejected
    commonest = max(reasons, key=reasons.__getitem__, default="")
    return Teamwork(sum(talk) if talk else None, reasons.total(), commonest)
