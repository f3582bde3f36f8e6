"""The plain way to play."""

from peip import Briefing
from peip_agents.duel.walker import Walker
from peip_agents.duel.wells import empty_in_sight, wells_of
from peip_games.duel.rules import Cast, Observation
from peip_games.duel.rules.geometry import Direction, Point


class Greedy(Walker):
    """Takes the nearest ember in sight, banks when there is none, and shoots at what it sees."""

    version = "1"

    def start(self, briefing: Briefing) -> None:
        super().start(briefing)
        self._wells = list(wells_of(briefing))
        self._bound_for = self._any_well()

    def choose_cast(self, seen: Observation, here: Point) -> Cast | None:
        enemy = self.target(seen, here, seen.enemies)
        return self.shoot(seen, here, enemy) if enemy else None

    def choose_heading(self, seen: Observation, here: Point) -> Direction:
        has_room = seen.me.carried < self.carry_limit
        goal = self.nearest(seen, here, seen.embers) if has_room else None
        if goal is None and seen.me.carried:
            goal = Point(seen.hearth.x, seen.hearth.y)
        if self._bound_for in empty_in_sight(self.rules, seen):
            self._bound_for = self._any_well()
        return self.routes.heading(here, goal or self._bound_for)

    def _any_well(self) -> Point:
        return self._wells[int(self.roll() * len(self._wells))]
