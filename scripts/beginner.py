#!/usr/bin/env python3
"""How much room `scout` leaves a beginner.

The beginner is a script. It shows that plain play can beat `scout`, not how people will do.
"""

from statistics import fmean

from peip import Agent, Limits
from peip.chance import Seed
from peip.players.local import LocalAgent
from peip.profiles.loading import load_profile
from peip.profiles.profile import Profile
from peip.referee.lockstep import play_lockstep
from peip.referee.match import Match
from peip.referee.player import Seat
from peip_agents.duel.greedy import Greedy
from peip_agents.duel.scout import Scout
from peip_games.duel.host import Duel
from peip_games.duel.rules import Cast, Observation
from peip_games.duel.rules.geometry import Point
from peip_lab.stats.estimates import mean

SEEDS = 60
CLUMSY = Profile(
    id="clumsy", limits=Limits(reaction_limit=300, reaction_tail=50, apm_limit=180, aim_noise=8)
)

Entrant = tuple[type[Agent], Profile]


class Beginner(Scout):
    """Knows to gather, bank and raid. Aims straight at the opponent, and uses only the bolt."""

    def notice(self, seen: Observation) -> None:
        super().notice(seen)
        self._tend_until = 0

    def choose_cast(self, seen: Observation, here: Point) -> Cast | None:
        return Greedy.choose_cast(self, seen, here)  # type: ignore[arg-type]


def score(first: Entrant, second: Entrant, seed: int, side: int) -> float:
    entrants = (second, first) if side else (first, second)
    players = [LocalAgent(agent.__name__, agent()) for agent, _ in entrants]
    seats = [Seat(p.identity, profile) for p, (_, profile) in zip(players, entrants, strict=True)]
    match = Match(Duel(), Seed.of(str(seed)), seats)
    play_lockstep(match, players)
    return match.scores()[side]


def report(first: Entrant, second: Entrant) -> None:
    pairs = [[score(first, second, seed, side) for side in (0, 1)] for seed in range(SEEDS)]
    wins = fmean(y > 0 for pair in pairs for y in pair)
    y = mean([fmean(pair) for pair in pairs])
    names = " against ".join(f"{a.__name__.lower()} ({p.id})" for a, p in (first, second))
    print(f"{names}: wins {wins:.0%}, Y {y.text()}")


def main() -> None:
    report((Beginner, CLUMSY), (Scout, load_profile("human-like")))


if __name__ == "__main__":
    main()
