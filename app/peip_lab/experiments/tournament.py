"""Every agent against every other from every seat, or in a game of one seat, each on its own."""

from itertools import combinations

from msgspec.structs import replace

from peip_lab.batch.series import Outcome
from peip_lab.experiments.lab import Lab
from peip_lab.experiments.model_report import is_waited_for
from peip_lab.experiments.sample import Sample, shared_seeds
from peip_lab.experiments.tables import score_table, summary
from peip_lab.reports.document import Report, Section, dot_chart
from peip_lab.scores.leaderboard import rank

_STANDINGS = (
    ("Standings", "standings", False),
    ("Standings under the waiting clock", "standings-waiting", True),
)


def tournament(lab: Lab) -> Report:
    agents, profile = lab.experiment.agents, lab.experiment.profiles[0]
    pairs = list(combinations(agents, 2)) if lab.game.seats > 1 else []
    pairings: dict[tuple[str, str], Sample] = {}
    for one, other in pairs:
        pairings[one, other] = lab.sample(agent=one, opponent=other, opponent_profile=profile)
        if lab.game.seats == 2:  # the same matches, seen from the other seat
            pairings[other, one] = _other_side(pairings[one, other])
        else:
            pairings[other, one] = lab.sample(agent=other, opponent=one, opponent_profile=profile)
    if pairs:
        totals = {a: _pooled([s for (b, _), s in pairings.items() if a == b]) for a in agents}
    else:
        totals = {agent: lab.sample(agent=agent) for agent in agents}
    waiting = {agent: is_waited_for(agent) for agent in agents}
    order = sorted(agents, key=lambda a: (waiting[a], rank(totals[a].y, totals[a].own_forfeits)))
    sections = [
        _standings(title, name, own)
        for title, name, apart in _STANDINGS
        if (own := {agent: totals[agent] for agent in order if waiting[agent] == apart})
    ]
    if pairs:
        named = {f"{one} against {other}": pairings[one, other] for one, other in pairs}
        sections.append(Section("Pairings", [], [score_table("pairings", "pairing", named)]))
    data = {
        "standings": [{"agent": a, **summary(totals[a]), "waiting": waiting[a]} for a in order],
        "pairings": [{"agent": a, "opponent": b, **summary(s)} for (a, b), s in pairings.items()],
    }
    return Report(title=lab.experiment.title, sections=sections, data={"tournament": data})


def _standings(title: str, name: str, ranked: dict[str, Sample]) -> Section:
    chart = dot_chart(name, "Y", {agent: sample.y for agent, sample in ranked.items()})
    return Section(title, [], [score_table(name, "agent", ranked)], [chart])


def _other_side(sample: Sample) -> Sample:
    turned = {seed: list(map(_as_opponent, sides)) for seed, sides in sample.by_seed.items()}
    return Sample(turned, sample.match)


def _as_opponent(own: Outcome) -> Outcome:
    forfeits = {"forfeit": own.opponent_forfeit, "opponent_forfeit": own.forfeit}
    return replace(own, score=own.rival_score, won=own.lost, lost=own.won, **forfeits)


def _pooled(samples: list[Sample]) -> Sample:
    seeds = shared_seeds([each.by_seed for each in samples])
    by_seed = {seed: [o for each in samples for o in each.by_seed[seed]] for seed in seeds}
    return Sample(by_seed, samples[0].match)
