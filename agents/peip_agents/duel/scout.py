"""The reference opponent.

Human scores are measured against it, so any change to how it plays, here or in what it is built
on, needs a new `version`. A test pins its play to hold that.
"""

from peip import Briefing
from peip_agents.duel.walker import Walker, distance
from peip_agents.duel.wells import WellPatrol
from peip_games.duel.rules import Cast, Observation
from peip_games.duel.rules.geometry import TICK_RATE, TILE, Direction, Point
from peip_games.duel.rules.observation import Enemy, Hearth
from peip_games.duel.rules.terrain import unlit

_WORTH_RAIDING = 6  # embers in the opponent's bank
_WORTH_CHASING = 2  # embers in the opponent's hands
_RAID_EVERY = 15 * TICK_RATE
_DEFEND_FOR = 4 * TICK_RATE
_DEFEND_WITHIN = 16  # steps from home
_ON_THE_WAY = 3  # steps
_TICKS_A_STEP = 13
_LAST_CALL = 3 * TICK_RATE  # to spare, on the last way home
_CHASE_TO = 4 * TILE

# What leaves a beginner room to win: it never dodges, draws breath between shots, leads them only
# so far, and stops to tend its hearth after banking.
_BREATH = (3, 7)  # in reaction times, so that with no limits it is quick
_LEAD = (0.0, 0.9)  # of the time until the bolt arrives
_TENDING = 3  # likewise


class Scout(Walker):
    """Gathers, banks, finds the opponent's hearth and raids it. Out of sight is out of mind."""

    version = "1"
    worth_banking = 3  # embers

    def start(self, briefing: Briefing) -> None:
        super().start(briefing)
        self._sites = self.terrain.opponent_sites(briefing.seat)  # still to search
        self._likely_site: Point | None = None
        self.wells = WellPatrol(briefing, self.routes)
        self._raiding = False
        self._next_raid = 0
        self._next_shot = 0
        self._defend_until = 0
        self._tend_until = 0

    def notice(self, seen: Observation) -> None:
        for event in seen.events:
            if event.mine and event.kind in ("raid", "knockout") and self._raiding:
                self._give_up_raid(seen)
            if event.mine and event.kind == "bank":
                self._tend_until = seen.tick + _TENDING * self.actuator.delay
        if any(sound.kind == "alarm" for sound in seen.sounds):
            self._defend_until = seen.tick + _DEFEND_FOR

    def choose_cast(self, seen: Observation, here: Point) -> Cast | None:
        me, actuator, home = seen.me, self.actuator, _place(seen.hearth)
        enemies = (seen.grants and seen.grants.enemies) or seen.enemies
        if seen.tick >= self._next_shot and (enemy := self.target(seen, here, enemies)):
            breath, lead = int(actuator.delay * self._between(*_BREATH)), self._between(*_LEAD)
            self._next_shot = seen.tick + self.numbers.bolt_cooldown + breath
            return self.shoot(seen, here, enemy, 0 if enemy.rooted else lead)
        if seen.enemies and me.health == 1 and me.carried and actuator.can_cast(seen, "blink"):
            return actuator.cast(seen.tick, "blink", home)
        if seen.bank and distance(here, home) < 2 * TILE and actuator.can_cast(seen, "snare"):
            return actuator.cast(seen.tick, "snare", home)
        if not me.carried and not seen.embers and actuator.can_cast(seen, "ward"):
            goal = self.goal(seen, here)
            if TILE * 4 < distance(here, goal) < self.numbers.ward_range + 2 * TILE:
                return actuator.cast(seen.tick, "ward", goal)
        return None

    def choose_heading(self, seen: Observation, here: Point) -> Direction:
        if seen.tick < self._tend_until and not seen.enemies:
            return "stop"
        goal = self.goal(seen, here)
        if self._raiding and (hearth := self.enemy_hearth(seen)) and goal == _place(hearth):
            # It makes for the middle, but once stopped anywhere on the hearth will do.
            radius = self.numbers.hearth_radius
            close_enough = radius if self.actuator.heading == "stop" else radius // 2
            if distance(here, goal) < close_enough:
                return "stop"
        return self.routes.heading(here, goal)

    def goal(self, seen: Observation, here: Point) -> Point:
        self.wells.look(seen)
        me, home = seen.me, _place(seen.hearth)
        steps_home = self.routes.steps(here, home)
        ticks_left = self.numbers.match_ticks - seen.tick
        if me.carried >= self.carry_limit or (
            me.carried and ticks_left < steps_home * _TICKS_A_STEP + _LAST_CALL
        ):
            return home
        if seen.tick < self._defend_until and steps_home < _DEFEND_WITHIN and not seen.enemies:
            return home
        heap = self.nearest(seen, here, (seen.grants and seen.grants.embers) or seen.embers)
        single_minded = self._raiding or me.carried >= self.worth_banking
        if heap and (not single_minded or self.routes.steps(here, heap) <= _ON_THE_WAY):
            return heap
        if me.carried >= self.worth_banking:
            return home
        for enemy in seen.enemies:
            tempting = enemy.carried >= _WORTH_CHASING and me.health >= enemy.health
            if tempting and not self._raiding and distance(here, enemy) > _CHASE_TO:
                return _place(enemy)
        return self._raid_goal(seen, here) or self.well_to_try(seen, here)

    def well_to_try(self, seen: Observation, here: Point) -> Point:
        return self.wells.next(seen.tick, here)

    def enemy_hearth(self, seen: Observation) -> Hearth | None:
        return (seen.grants and seen.grants.enemy_hearth) or seen.enemy_hearth

    def search_first(self, site: Point) -> None:
        """For the opponent's hearth. The other sites stay, in case it is not there."""
        self._likely_site = site

    def _raid_goal(self, seen: Observation, here: Point) -> Point | None:
        """The opponent's hearth, or the next site to search for it, while a raid is on."""
        if not seen.me.carried and seen.tick >= self._next_raid:
            self._raiding |= seen.enemy_bank >= _WORTH_RAIDING
        if not self._raiding:
            return None
        if hearth := self.enemy_hearth(seen):
            if hearth.shielded or seen.me.carried >= self.worth_banking:
                self._give_up_raid(seen)
                return None
            return _place(hearth)
        self._sites = unlit(self._sites, self.lit(seen.me))
        if self._likely_site in self._sites:
            return self._likely_site
        return min(self._sites, key=lambda site: self.routes.steps(here, site), default=None)

    def _give_up_raid(self, seen: Observation) -> None:
        self._raiding = False
        self._next_raid = seen.tick + _RAID_EVERY

    def _between(self, low: float, high: float) -> float:
        return low + (high - low) * self.roll()


def _place(thing: Enemy | Hearth) -> Point:
    return Point(thing.x, thing.y)
