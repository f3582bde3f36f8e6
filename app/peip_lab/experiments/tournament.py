"""Every agent against every other from every side, or with no one to oppose, each on its own."""

from itertools import combinations
from typing import Any

from msgspec.structs import replace

from peip.teams import opponents_of, partners_of
from peip_lab.batch.series import Outcome, sides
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
    partner, in_teams = lab.experiment.partner, bool(partners_of(lab.game, 0))

    def sample(agent: str, **against: Any) -> Sample:
        return lab.sample(agent=agent, partner=partner or (agent if in_teams else None), **against)

    pairs = list(combinations(agents, 2)) if opponents_of(lab.game, 0) else []
    pairings: dict[tuple[str, str], Sample] = {}
    for one, other in pairs:
        pairings[one, other] = sample(one, opponent=other, opponent_profile=profile)
        if len(sides(lab.game)) == 2 and not partner:  # the same matches, seen from the other side
            pairings[other, one] = _other_side(pairings[one, other])
        else:
            pairings[other, one] = sample(other, opponent=one, opponent_profile=profile)
    if pairs:
        totals = {a: _pooled([s for (b, _), s in pairings.items() if a == b]) for a in agents}
    else:
        totals = {agent: sample(agent) for agent in agents}
    waiting = {agent: is_waited_for(agent) for agent in agents}
    order = sorted(agents, key=lambda a: (waiting[a], rank(totals[a].y, totals[a].own_forfeits)))
    beside = f"Each plays beside {partner or 'a copy of itself'}, against a team of the other."
    sections = [
        _standings(title, name, own, [beside] * in_teams)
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


def _standings(title: str, name: str, ranked: dict[str, Sample], text: list[str]) -> Section:
    chart = dot_chart(name, "Y", {agent: sample.y for agent, sample in ranked.items()})
    return Section(title, text, [score_table(name, "agent", ranked)], [chart])


def _other_side(sample: Sample) -> Sample:
    turned = {seed: list(map(_as_opponent, own)) for seed, own in sample.by_seed.items()}
    return Sample(turned, sample.match)


def _as_opponent(own: Outcome) -> Outcome:
    return replace(
        own,
        score=own.rival_score,
        won=own.lost and not own.opponent_forfeit,
        lost=own.won or bool(own.opponent_forfeit),
        forfeit=own.opponent_forfeit,
        partner_forfeit=None,
        opponent_forfeit=own.forfeit or own.partner_forfeit,
    )


def _pooled(samples: list[Sample]) -> Sample:
    seeds = shared_seeds([each.by_seed for each in samples])
    by_seed = {seed: [o for each in samples for o in each.by_seed[seed]] for seed in seeds}
    return Sample(by_seed, samples[0].match)
