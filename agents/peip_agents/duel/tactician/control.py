"""From a plan to actions, under a reaction delay and an APM cap.

The order is the priority: get out of a bolt's way, shoot, keep to the route, and only with actions
to spare use the rest.
"""

from peip import Briefing
from peip_agents.duel.actuator import Actuator
from peip_agents.duel.routes import Routes
from peip_agents.duel.tactician import blind_fire, dodging
from peip_agents.duel.tactician.ability_targets import AbilityTargets
from peip_agents.duel.tactician.aiming import Aiming
from peip_agents.duel.tactician.belief import Belief
from peip_agents.duel.tactician.forecast import Forecast
from peip_agents.duel.tactician.navigation import NavGrid
from peip_agents.duel.tactician.plan import RAIDING, Stop
from peip_agents.duel.tactician.settings import Settings
from peip_agents.duel.walker import distance
from peip_games.duel.rules import Ability, Action, Cast, Observation
from peip_games.duel.rules.geometry import STEPS, TILE, Direction, Point

_RESERVE = 3  # actions kept back for dodging
_LEAST_HOLD = 10  # ticks that a heading is held, unless it has to give way
_SHORTCUT = 0.9  # of a blink's range, that it must save


class Control:
    def __init__(
        self, briefing: Briefing, settings: Settings, belief: Belief, nav: NavGrid
    ) -> None:
        self.actuator = Actuator(briefing)
        self.aiming = Aiming(belief.nav, self.actuator, belief.dynamics.habits, settings.model)
        self._routes = Routes(briefing, self.actuator)
        self._targets = AbilityTargets(briefing.rules, nav)
        self._belief = belief
        self._skilled = settings.control
        self._guess_gap = settings.guess_gap
        self._abilities = settings.abilities
        self._jump: tuple[int, Point] | None = None  # a blink on its way, and its landing
        self._turned_at = self._next_guess = 0

    def foresee(self, seen: Observation) -> Point:
        """Where the body will be when an action sent now lands."""
        here = self.actuator.foresee(seen)
        if not self._skilled:
            return Point(seen.me.x, seen.me.y)
        if self._jump and (seen.me.cooldowns.blink or self.actuator.can_cast(seen, "blink")):
            self._jump = None
        if self._jump and (since := seen.tick - self._jump[0]) <= self.actuator.delay + 6:
            return self.actuator.walked(self._jump[1], self.actuator.heading, since)
        return here

    def act(
        self, seen: Observation, here: Point, stop: Stop, future: Forecast | None
    ) -> Action | None:
        actuator = self.actuator
        heading, urgent = self._heading(here, stop), False
        if self._skilled and (bolts := dodging.threats(seen, actuator)):
            heading, escapes = dodging.safest(here, heading, bolts, actuator)
            if not escapes and seen.me.health == 1 and self._can(seen, "blink"):
                return self._blink(seen, self._targets.shortcut(here, stop.place)[0])
            clearance = dodging.clearance(here, actuator.heading, bolts, actuator)
            urgent = clearance < actuator.numbers.hit_radius
        if not urgent and (shot := self._shot(seen, here)):
            return shot
        if heading != actuator.heading and (urgent or self._may_turn(seen, heading)):
            self._turned_at = seen.tick
            return actuator.turn(seen.tick, heading)
        return self._other_ability(seen, here, stop, future) if self._has_spare(seen) else None

    def _heading(self, here: Point, stop: Stop) -> Direction:
        hearth_radius = self.actuator.numbers.hearth_radius
        close_enough = hearth_radius * 2 // 3 if stop.strategy in RAIDING else TILE // 2
        if self.actuator.heading == "stop":
            close_enough += TILE // 3
        if distance(here, stop.place) < close_enough:
            return "stop"
        return self._routes.heading(here, stop.place)

    def _may_turn(self, seen: Observation, heading: Direction) -> bool:
        """A slight turn can wait, and with few actions left it must."""
        (east, south), (x, y) = STEPS[self.actuator.heading], STEPS[heading]
        slight = east * x + south * y > 0
        held = seen.tick - self._turned_at
        least_hold = _LEAST_HOLD if self._has_spare(seen) else 3 * _LEAST_HOLD
        return not (self._skilled and slight) or held >= least_hold

    def _shot(self, seen: Observation, here: Point) -> Cast | None:
        belief, actuator = self._belief, self.actuator
        if not self._can(seen, "bolt") or seen.tick + actuator.delay + 30 < belief.safe_until:
            return None
        target, still_for = None, max(0, belief.still_until - seen.tick)
        if seen.enemies and not self._skilled:
            target = Point(seen.enemies[0].x, seen.enemies[0].y)
        elif seen.enemies:
            target = self.aiming.aim(seen, here, belief.likeliest_goal(), still_for)
        elif self._skilled and seen.tick >= self._next_guess and self._has_spare(seen):
            self._next_guess = seen.tick + self._guess_gap
            target = blind_fire.best_line(belief.particles, belief.nav, actuator, here, still_for)
        return actuator.cast(seen.tick, "bolt", target) if target else None

    def _other_ability(
        self, seen: Observation, here: Point, stop: Stop, future: Forecast | None
    ) -> Cast | None:
        targets, actuator = self._targets, self.actuator
        if self._can(seen, "blink") and distance(here, stop.place) > 2 * TILE:
            landing, saved = targets.shortcut(here, stop.place)
            if saved * TILE >= _SHORTCUT * actuator.numbers.blink_range:
                return self._blink(seen, landing)
        if self._can(seen, "snare") and (spot := targets.snare(seen, here, future)):
            return actuator.cast(seen.tick, "snare", spot)
        if self._can(seen, "ward") and (spot := targets.ward(here, self._belief.site_odds())):
            return actuator.cast(seen.tick, "ward", spot)
        return None

    def _blink(self, seen: Observation, landing: Point) -> Cast:
        self._jump = seen.tick, landing
        return self.actuator.cast(seen.tick, "blink", landing)

    def _has_spare(self, seen: Observation) -> bool:
        return self.actuator.spare(seen.tick) > _RESERVE

    def _can(self, seen: Observation, ability: Ability) -> bool:
        return ability in self._abilities and self.actuator.can_cast(seen, ability)
