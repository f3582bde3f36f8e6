"""A search with full information. It shows that a win exists, not that a player would find it."""

from msgspec.structs import replace

from peip import Agent, Briefing
from peip_agents.keris.plans import sensible_plans, worth
from peip_games.keris.rules import TIDES, Numbers, Observation, Plan
from peip_games.keris.rules.world import World, score, step

_WIDTHS = (8, 80, 800)  # of the beam, each tried only if the last has found no win
_DISTRICT = 6  # in ells
Line = tuple[World, tuple[Plan, ...]]


class Solver(Agent):
    """Finds a plan for all twelve tides before the first, and plays it through the referee."""

    version = "1"
    needs = frozenset({"future_events"})

    def start(self, briefing: Briefing) -> None:
        self._numbers: Numbers = briefing.rules
        self._plans: tuple[Plan, ...] = ()

    def act(self, seen: Observation) -> Plan:
        if not self._plans:
            assert seen.grants
            tides, deals = list(seen.grants.tides or ()), list(seen.grants.deals or ())
            world = World(seed="", numbers=self._numbers, city=seen.city, tides=tides, deals=deals)
            self._plans = solve(world)
        return self._plans[seen.tick]


def solve(world: World) -> tuple[Plan, ...]:
    for width in _WIDTHS:
        end, plans = _search(world, width)
        if end.city.dry:
            break
    return plans


def _search(world: World, width: int) -> Line:
    beam: list[Line] = [(world, ())]
    while not beam[0][0].over:
        lines: dict[object, Line] = {}
        for before, plans in (line for line in beam if not line[0].over):
            for plan in sensible_plans(before.city, before.offer, before.numbers):
                step(after := replace(before), plan)
                lines.setdefault((after.city, after.debts), (after, (*plans, plan)))
        beam = sorted(lines.values(), key=lambda line: _value(line[0]), reverse=True)[:width]
    return beam[0]


def _value(world: World) -> tuple[int, float]:
    city, left = world.city, TIDES - world.tick
    owed = sum(harm.size * (1 if harm.kind == "crack" else left) for harm in world.debts)
    ells = worth(city, world.tick, world.numbers) + _DISTRICT * city.dry - owed
    return score(world.tick, city.dry), ells
