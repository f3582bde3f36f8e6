"""An agent for Kêr-Is. Make it yours."""

from peip import Agent, Briefing
from peip_games.keris.rules import Numbers, Observation, Plan


class MyAgent(Agent):
    def start(self, briefing: Briefing) -> None:
        self.numbers: Numbers = briefing.rules

    def act(self, seen: Observation) -> Plan:
        city = seen.city
        farm = min(city.workers, self.numbers.appetite // self.numbers.farm_yield)
        dike = (city.workers - farm) // 2
        return Plan(
            quarry=city.workers - farm - dike,
            farm=farm,
            dike=dike,
            gate=city.dike >= (seen.forecast or 0) + self.numbers.gate_surge,
            hire=seen.can_hire,
            deal="take" if seen.offer and seen.offer.voice == "warm" else None,
        )
