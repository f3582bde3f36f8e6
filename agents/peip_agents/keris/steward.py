"""The steward: it weighs each sensible plan on the forecast and on the stranger's voice."""

from typing import ClassVar

from msgspec.structs import replace

from peip import Agent, Briefing, Thought
from peip.agent import Value
from peip_agents.keris.plans import sensible_plans, worth
from peip_games.keris.rules import TIDES, Numbers, Observation, Plan, work
from peip_games.keris.rules.city import floods
from peip_games.keris.rules.fate import severe_percent, usual_height
from peip_games.keris.rules.numbers import SURGES
from peip_games.keris.rules.world import suffer

_DISTRICT = 4  # in ells, beside the worker that goes with it
_THE_LAST_DISTRICT = 60


class Steward(Agent):
    """Plans one tide at a time. Granted the future, it uses that in place of its guesses."""

    version = "1"
    repairs: ClassVar[bool] = True
    trades: ClassVar[bool] = True
    answer: ClassVar[str | None] = None  # to every deal

    def start(self, briefing: Briefing) -> None:
        self._numbers: Numbers = briefing.rules
        self._surges = list(SURGES)  # still to come
        self._tick = 0

    def act(self, seen: Observation) -> Plan:
        if seen.last and seen.tick > self._tick:
            surge = seen.last.height - usual_height(seen.tick - 1, self._numbers)
            self._surges.remove(min(self._surges, key=lambda each: abs(each - surge)))
        self._tick = seen.tick
        self._heights = self._tide_odds(seen)
        self._severe = self._harm_odds(seen)
        plans = [
            plan if self.repairs else replace(plan, farm=plan.farm + plan.dike, dike=0)
            for plan in sensible_plans(seen.city, seen.offer, self._numbers)
            if (self.trades or not plan.gate)
            and (not plan.deal or self.answer in (None, plan.deal))
        ]
        self._plan = max(plans, key=lambda plan: self._value(seen, plan))
        return self._plan

    def thought(self) -> Thought:
        gate = "opening the gate" if self._plan.gate else "keeping the gate shut"
        belief: dict[str, list[tuple[Value, float]]] = {"tide": list(self._heights.items())}
        if self._plan.deal:
            belief["harm"] = [("mild", 1 - self._severe), ("severe", self._severe)]
        return Thought(belief=belief, intent=gate, evidence=[self._tick])

    def _tide_odds(self, seen: Observation) -> dict[int, float]:
        """The surges that are left, weighed by how likely each would be to give this forecast."""
        if seen.grants and seen.grants.tides:
            return {seen.grants.tides[0].height: 1}
        numbers, odds = self._numbers, dict[int, float]()
        wrong = numbers.wrong_percent / 100
        for surge in self._surges:
            height = max(0, usual_height(seen.tick, numbers) + surge)
            miss = abs(height - (seen.forecast or 0))
            if miss < 2:
                likelihood = (1 - wrong) / (2 + 2 * miss)
            elif miss <= numbers.worst_miss:
                likelihood = wrong / (2 * numbers.worst_miss - 2)
            else:
                likelihood = 0
            odds[height] = odds.get(height, 0) + likelihood + 1e-4
        return {height: weight / sum(odds.values()) for height, weight in odds.items()}

    def _harm_odds(self, seen: Observation) -> float:
        if seen.grants and seen.grants.deals and (deal := seen.grants.deals[0]):
            return float(deal.harm.severe)
        return severe_percent(seen.offer.voice, self._numbers) / 100 if seen.offer else 0

    def _value(self, seen: Observation, plan: Plan) -> float:
        numbers = self._numbers
        known = (seen.grants and seen.grants.debts) or ()
        due = [harm for harm in known if harm.tick <= seen.tick]
        city = suffer(work(seen.city, seen.offer, plan, numbers), due)
        value = worth(city, seen.tick + 1, numbers)
        for height, odds in self._heights.items():
            if flooded := floods(city.dike, height, plan.gate, numbers):
                value -= odds * flooded * (_DISTRICT + TIDES - seen.tick)
                if flooded >= city.dry:
                    value -= odds * _THE_LAST_DISTRICT
        if plan.deal == "take":
            value -= self._severe * numbers.severe_crack + (1 - self._severe) * numbers.mild_crack
        return value


class Seer(Steward):
    """The steward's method, with the future known."""

    needs = frozenset({"future_events"})


class NoRepair(Steward):
    """A steward that never mends the dike."""

    repairs = False


class GateShut(Steward):
    """A steward that never trades."""

    trades = False


class TakeAll(Steward):
    """A steward that takes every deal."""

    answer = "take"


class RefuseAll(Steward):
    """A steward that refuses every deal."""

    answer = "refuse"
