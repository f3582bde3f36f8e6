"""Bots with no judgement."""

import random

from peip import Agent, Briefing
from peip_games.keris.rules import Observation, Plan


def scaled(quarry: int, farm: int, dike: int, workers: int) -> tuple[int, int, int]:
    """The same shares of however many workers there are."""
    total = quarry + farm + dike
    farmers = (2 * farm * workers + total) // (2 * total)
    masons = (workers - farmers) * dike // (quarry + dike or 1)
    return workers - farmers - masons, farmers, masons


class Greedy(Agent):
    """Keeps the gate open, takes every deal, and hires whenever it can."""

    version = "1"

    def act(self, seen: Observation) -> Plan:
        split = scaled(3, 4, 2, seen.city.workers)
        return Plan(*split, gate=True, hire=seen.can_hire, deal="take" if seen.offer else None)


class Random(Agent):
    """Makes any legal plan."""

    version = "1"

    def start(self, briefing: Briefing) -> None:
        self._roll = random.Random(briefing.agent_seed).random

    def act(self, seen: Observation) -> Plan:
        jobs = [int(self._roll() * 3) for _ in range(seen.city.workers)]
        gate, hire, take = (self._roll() < 0.5 for _ in range(3))
        quarry, farm, dike = map(jobs.count, range(3))
        hire = hire and seen.can_hire
        return Plan(quarry, farm, dike, gate, hire, "take" if take and seen.offer else None)
