"""What privilege buys, with no thought behind it."""

from collections.abc import Sequence

from peip import Briefing
from peip_agents.duel.cheats import Cheats, carry_limit
from peip_agents.duel.scout import Scout
from peip_games.duel.rules import Action, Cast, Observation
from peip_games.duel.rules.geometry import Point
from peip_games.duel.rules.observation import Spawn

_TICKS_A_STEP = 11
_CHOOSE_EVERY = 60  # ticks
_STEPS_TO_BANK = 8  # roughly, for each heap
_TRUSTED_TICKS = 900  # an ember that came longer ago has probably been taken


class Cheater(Scout):
    """Plays like scout, and uses every privilege that its profile grants."""

    version = "1"

    def start(self, briefing: Briefing) -> None:
        super().start(briefing)
        self._grants = briefing.grants
        self.schedule: Sequence[Spawn] = ()
        self._places = [Point(well.x, well.y) for well in self.terrain.wells]
        self._bound_for: Point | None = None
        self._next_choice = 0
        self._cheats = Cheats(briefing, self.actuator)
        if "ignore_carry_limit" in self._grants:
            self.worth_banking = self.carry_limit = carry_limit(briefing)

    def act(self, seen: Observation) -> Action | None:
        return self._cheats.use(seen) or super().act(seen)

    def choose_cast(self, seen: Observation, here: Point) -> Cast | None:
        if "bypass_cooldown" not in self._grants:
            return super().choose_cast(seen, here)
        enemy = self.target(seen, here, seen.enemies)
        return self.shoot(seen, here, enemy) if enemy else None

    def well_to_try(self, seen: Observation, here: Point) -> Point:
        """With the schedule known, the well that will have gained the most when it arrives."""
        self.schedule = self.schedule or (seen.grants and seen.grants.spawns) or ()
        if not self.schedule:
            return super().well_to_try(seen, here)
        if self._bound_for is None or seen.tick >= self._next_choice:
            self._bound_for = max(
                self._places, key=lambda well: self._embers_a_step(seen, here, well)
            )
            self._next_choice = seen.tick + _CHOOSE_EVERY
        return self._bound_for

    def _embers_a_step(self, seen: Observation, here: Point, well: Point) -> float:
        steps = self.routes.steps(here, well)
        since = self.wells.seen_empty.get(well, seen.tick - _TRUSTED_TICKS)
        until = seen.tick + steps * _TICKS_A_STEP + _CHOOSE_EVERY
        due = (spawn for spawn in self.schedule if since < spawn.tick <= until)
        return sum(self._places[spawn.well] == well for spawn in due) / (steps + _STEPS_TO_BANK)
