"""What `greedy` and `scout` share: a body that walks to goals."""

import random
from abc import abstractmethod
from collections.abc import Iterable

from peip import Agent, Briefing
from peip_agents.duel.actuator import Actuator
from peip_agents.duel.routes import Routes
from peip_games.duel.rules import Action, Cast, Numbers, Observation, Rules
from peip_games.duel.rules.geometry import TICK_RATE, Direction, Point, length, tile_at
from peip_games.duel.rules.observation import Embers, Enemy, Figure, Me
from peip_games.duel.rules.terrain import Terrain

_DECISION_TICKS = 4


class Walker(Agent):
    """Casts when `choose_cast` says so, and otherwise walks the way that `choose_heading` says."""

    def start(self, briefing: Briefing) -> None:
        self.rules: Rules = briefing.rules
        self.numbers: Numbers = self.rules.numbers
        self.terrain: Terrain = self.rules.terrain
        self.carry_limit = self.numbers.carry_limit
        self.actuator = Actuator(briefing)
        self.routes = Routes(briefing, self.actuator)
        self.roll = random.Random(briefing.agent_seed).random
        self._next_decision = 0
        self._going_for: Point | None = None

    def act(self, seen: Observation) -> Action | None:
        self.notice(seen)
        if seen.me.respawn or seen.me.carried >= self.carry_limit:
            self._going_for = None
        due = seen.tick >= self._next_decision and not seen.me.respawn
        if not (due and self.actuator.can_act(seen.tick)):
            return None
        self._next_decision = seen.tick + _DECISION_TICKS
        here = self.actuator.foresee(seen)
        cast = self.choose_cast(seen, here)
        return cast or self.actuator.turn(seen.tick, self.choose_heading(seen, here))

    def notice(self, seen: Observation) -> None:
        """Called for every observation, since events and sounds are told only once."""

    @abstractmethod
    def choose_cast(self, seen: Observation, here: Point) -> Cast | None: ...

    @abstractmethod
    def choose_heading(self, seen: Observation, here: Point) -> Direction: ...

    def target(self, seen: Observation, here: Point, enemies: Iterable[Enemy]) -> Enemy | None:
        """The first of these that could be shot from here."""
        for enemy in enemies:
            exposed = not enemy.protected and tile_at(enemy.x, enemy.y) in self.lit(here)
            if exposed and self.actuator.can_cast(seen, "bolt"):
                return enemy
        return None

    def shoot(self, seen: Observation, here: Point, enemy: Enemy, lead: float = 0) -> Cast:
        """`lead` is a share of the time until the bolt arrives."""
        flight = distance(here, enemy) * TICK_RATE // self.numbers.bolt_speed
        ticks = int((self.actuator.delay + self.numbers.bolt_windup + flight) * lead)
        aim = self.actuator.walked(Point(enemy.x, enemy.y), enemy.heading, ticks)
        return self.actuator.cast(seen.tick, "bolt", aim)

    def nearest(self, seen: Observation, here: Point, heaps: Iterable[Embers]) -> Point | None:
        """The heap to go for. It is kept to when a wall hides it on the way."""
        forward, reach = self.routes.forward, self.numbers.pickup_radius // 2
        places = [Point(heap.x, heap.y) for heap in heaps]
        if (last := self._going_for) and tile_at(last.x, last.y) not in self.lit(seen.me):
            places.append(last)
        if seen.me.heading != "stop":  # one underfoot is about to be picked up in any case
            places = [place for place in places if distance(here, place) > reach]
        self._going_for = min(
            places,
            key=lambda to: (self.routes.steps(here, to), to.x * forward, to.y * forward),
            default=None,
        )
        return self._going_for

    def lit(self, origin: Point | Me) -> frozenset[int]:
        return self.terrain.grid.lit(tile_at(origin.x, origin.y), self.numbers.sight_tiles)


def distance(a: Point, b: Point | Figure) -> int:
    return length(a.x - b.x, a.y - b.y)
