"""Every agent beside every other, and beside itself, against the same opponents."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from msgspec import Struct

from peip_lab.experiments.lab import Lab
from peip_lab.experiments.sample import BySeed, Sample, combined, shared_seeds
from peip_lab.experiments.tables import summary
from peip_lab.reports.document import Cell, Report, Section, Table, heat_chart, row
from peip_lab.scores.leaderboard import rank
from peip_lab.stats.estimates import Estimate, missing

_HOW_TO_READ = (
    "The drop is an agent's Y beside itself, less its mean beside the others, so it is large for a "
    "strong agent among weak ones. In the last row each agent weighs the same on both sides, so "
    "that drop is what it costs to be strangers. The best partner is sure only if the whole "
    "interval of its lead over the next is above 0. A forfeit stops a match at whatever the score "
    "was, so no figure is given that would rest on one."
)
_BOTH_ORDERS = "A pair plays in both orders of its seats, and its Y pools the two."
_FORFEITED = missing("forfeited")


class Partnering(Struct, frozen=True):
    """These fields are keys of `--json`."""

    self_play: Estimate
    with_strangers: Estimate
    drop: Estimate
    best_partner: str | None = None
    lead: Estimate | None = None  # of the best partner, over the next


def cross_play(lab: Lab) -> Report:
    agents, opponent = lab.experiment.agents, lab.experiment.opponent
    seated = {(a, b): lab.sample(agent=a, partner=b) for a in agents for b in agents}
    pairs = {
        a: {b: seated[a, b] if a == b else seated[a, b].joined(seated[b, a]) for b in agents}
        for a in agents
    }
    each = {agent: _of_agent(agent, beside) for agent, beside in pairs.items()}
    strangers = [pairs[a][b] for a in agents for b in agents if a != b]
    overall = Partnering(*_drop([pairs[a][a] for a in agents], strangers))
    against = f", against a team of {opponent}" if opponent else ""
    rows = [row(agent, *map(_cell, beside.values())) for agent, beside in pairs.items()]
    ys = {a: [sample.y for sample in beside.values()] for a, beside in pairs.items()}
    columns = ["agent", "beside itself", "beside strangers", "drop", "best partner", "its lead"]
    partnering = [
        row(name, own.self_play, own.with_strangers, own.drop, own.best_partner, own.lead)
        for name, own in (*each.items(), ("all together", overall))
    ]
    sections = [
        Section(
            "Y of each pair",
            [f"The agent of each row plays beside that of each column{against}. {_BOTH_ORDERS}"],
            [Table("cross-play", ["agent", *(f"beside {b}" for b in agents)], rows)],
            [heat_chart("cross-play", "partner", "agent", ys)],
        ),
        Section("Who partners well", [_HOW_TO_READ], [Table("partners", columns, partnering)]),
    ]
    data = {
        "pairs": [
            {"agent": a, "partner": b, **summary(pairs[a][b])} for a in agents for b in agents
        ],
        "agents": each,
        "overall": overall,
    }
    return Report(title=lab.experiment.title, sections=sections, data={"cross_play": data})


def _of_agent(agent: str, beside: Mapping[str, Sample]) -> Partnering:
    figures = _drop([beside[agent]], [sample for name, sample in beside.items() if name != agent])
    if not all(sample.outcomes for sample in beside.values()):
        return Partnering(*figures)
    best, second, *_ = sorted(beside, key=lambda b: rank(beside[b].y, beside[b].own_forfeits))
    if beside[best].forfeits:
        return Partnering(*figures, lead=_FORFEITED)
    lead = _FORFEITED if beside[second].forfeits else beside[best].minus(beside[second])
    return Partnering(*figures, best, lead)


def _drop(
    alike: Sequence[Sample], strangers: Sequence[Sample]
) -> tuple[Estimate, Estimate, Estimate]:
    return _sum_of((1, alike)), _sum_of((1, strangers)), _sum_of((1, alike), (-1, strangers))


def _sum_of(*terms: tuple[float, Sequence[Sample]]) -> Estimate:
    if any(sample.forfeits for _, samples in terms for sample in samples):
        return _FORFEITED
    return combined(*((weight, _mean_scores(samples)) for weight, samples in terms))


def _mean_scores(samples: Sequence[Sample]) -> BySeed:
    scores = [sample.scores for sample in samples]
    return {seed: fmean(each[seed] for each in scores) for seed in shared_seeds(scores)}


def _cell(sample: Sample) -> Cell:
    forfeits = f", {sample.forfeits} forfeited" if sample.forfeits else ""
    return Cell(sample.y.text() + forfeits, sample.y, match=sample.match)
