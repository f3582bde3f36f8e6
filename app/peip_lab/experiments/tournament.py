"""Every agent against every other from both sides, or in a game of one seat, each on its own."""

from itertools import combinations

from msgspec.structs import replace

from peip_lab.experiments.lab import Lab
from peip_lab.experiments.sample import Sample
from peip_lab.experiments.tables import score_table, summary
from peip_lab.reports.document import Report, Section, dots
from peip_lab.scores.leaderboard import rank


def tournament(lab: Lab) -> Report:
    agents, profile = lab.experiment.agents, lab.experiment.profiles[0]
    pairings: dict[tuple[str, str], Sample] = {}
    if lab.game.seats == 1:
        totals = {agent: lab.sample(agent=agent) for agent in agents}
    else:
        for one, other in combinations(agents, 2):
            pairings[one, other] = own = lab.sample(
                agent=one, opponent=other, opponent_profile=profile
            )
            pairings[other, one] = (
                _other_side(own)
                if lab.game.seats == 2
                else lab.sample(agent=other, opponent=one, opponent_profile=profile)
            )
        totals = {a: _pooled([s for (b, _), s in pairings.items() if a == b]) for a in agents}
    ranked = dict(sorted(totals.items(), key=lambda each: rank(each[1].y, each[1].own_forfeits)))
    chart = dots("standings", "Y", {agent: sample.y for agent, sample in ranked.items()})
    sections = [Section("Standings", [], [score_table("standings", "agent", ranked)], [chart])]
    if pairings:
        named = {
            f"{one} against {other}": pairings[one, other] for one, other in combinations(agents, 2)
        }
        sections.append(Section("Pairings", [], [score_table("pairings", "pairing", named)]))
    data = {
        "standings": [{"agent": agent, **summary(sample)} for agent, sample in ranked.items()],
        "pairings": [{"agent": a, "opponent": b, **summary(s)} for (a, b), s in pairings.items()],
    }
    return Report(title=lab.experiment.title, sections=sections, data={"tournament": data})


def _other_side(sample: Sample) -> Sample:
    turned = {
        seed: [
            replace(
                each,
                score=each.rival_score,
                won=each.lost,
                lost=each.won,
                forfeit=each.opponent_forfeit,
                opponent_forfeit=each.forfeit,
            )
            for each in sides
        ]
        for seed, sides in sample.by_seed.items()
    }
    return Sample(turned, sample.match)


def _pooled(samples: list[Sample]) -> Sample:
    seeds = [seed for seed in samples[0].by_seed if all(seed in each.by_seed for each in samples)]
    by_seed = {seed: [o for each in samples for o in each.by_seed[seed]] for seed in seeds}
    return Sample(by_seed, samples[0].match)
