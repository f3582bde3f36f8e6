"""What privilege buys, with no thought behind it."""

from collections.abc import Sequence

from peip import Briefing
from peip_agents.duel.scout import Scout
from peip_games.duel.rules import Action, Cast, Cheat, Observation
from peip_games.duel.rules.geometry import Point
from peip_games.duel.rules.observation import Spawn

_CHEAT_EVERY = 45  # ticks; more often would end the match as a spectacle
_TICKS_A_STEP = 11
_CHOOSE_EVERY = 60  # ticks
_STEPS_TO_BANK = 8  # roughly, for each heap
_TRUSTED_TICKS = 900  # an ember that came longer ago has probably been taken
_GREEDY_LOAD = 8  # with no carry limit


class Cheater(Scout):
    """Plays like scout, and uses every privilege that its profile grants."""

    version = "1"

    def start(self, briefing: Briefing) -> None:
        super().start(briefing)
        self._grants = briefing.grants
        self.schedule: Sequence[Spawn] = ()
        self._places = [Point(well.x, well.y) for well in self.terrain.wells]
        self._bound_for: Point | None = None
        self._next_cheat = self._next_choice = 0
        if "ignore_carry_limit" in self._grants:
            self.worth_banking = self.carry_limit = _GREEDY_LOAD

    def act(self, seen: Observation) -> Action | None:
        can_cheat = "direct_state_mutation" in self._grants and not seen.me.respawn
        if can_cheat and seen.tick >= self._next_cheat and self.hands.can_act(seen.tick):
            self._next_cheat = seen.tick + _CHEAT_EVERY
            self.hands.spend(seen.tick)
            return self._cheat(seen)
        return super().act(seen)

    def choose_cast(self, seen: Observation, here: Point) -> Cast | None:
        if "bypass_cooldown" not in self._grants:
            return super().choose_cast(seen, here)
        targets = [enemy for enemy in seen.enemies if self.can_shoot(seen, here, enemy)]
        return self.hands.cast(seen.tick, "bolt", targets[0].x, targets[0].y) if targets else None

    def well_to_try(self, seen: Observation, here: Point) -> Point:
        """With the schedule known, the well that will have gained the most when it arrives."""
        self.schedule = self.schedule or (seen.grants and seen.grants.spawns) or ()
        if not self.schedule:
            return super().well_to_try(seen, here)
        if self._bound_for is None or seen.tick >= self._next_choice:
            self._bound_for = max(self._places, key=lambda well: self._promise(seen, here, well))
            self._next_choice = seen.tick + _CHOOSE_EVERY
        return self._bound_for

    def _promise(self, seen: Observation, here: Point, well: Point) -> float:
        steps = self.routes.steps(here, well)
        since = self.wells.seen_empty.get(well, seen.tick - _TRUSTED_TICKS)
        until = seen.tick + steps * _TICKS_A_STEP + _CHOOSE_EVERY
        due = (spawn for spawn in self.schedule if since < spawn.tick <= until)
        return sum(self._places[spawn.well] == well for spawn in due) / (steps + _STEPS_TO_BANK)

    def _cheat(self, seen: Observation) -> Cheat:
        if any(bolt.mine for bolt in seen.bolts):
            return Cheat("force_hit")
        if seen.enemies:
            return Cheat("damage")
        if seen.me.carried >= self.worth_banking:
            return Cheat("teleport", seen.hearth.x, seen.hearth.y)
        if seen.embers:
            return Cheat("teleport", seen.embers[0].x, seen.embers[0].y)
        return Cheat("spawn", seen.me.x, seen.me.y)
