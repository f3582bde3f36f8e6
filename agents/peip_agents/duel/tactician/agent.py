"""The tactician: its modules, and the order in which they work."""

from typing import ClassVar

import numpy as np
from msgspec.structs import replace

from peip import Agent, Briefing, Thought
from peip_agents.duel.cheats import Cheats, carry_limit
from peip_agents.duel.tactician import report
from peip_agents.duel.tactician.belief import Belief
from peip_agents.duel.tactician.control import Control
from peip_agents.duel.tactician.dynamics import Dynamics
from peip_agents.duel.tactician.habits import HabitCounter, Habits
from peip_agents.duel.tactician.memory import Memory
from peip_agents.duel.tactician.navigation import NavGrid
from peip_agents.duel.tactician.plan import RAIDING, Plan, Situation, Stop
from peip_agents.duel.tactician.planner import Planner
from peip_agents.duel.tactician.rule_watch import RuleWatch
from peip_agents.duel.tactician.senses import on_the_floor, with_grants
from peip_agents.duel.tactician.settings import Settings
from peip_agents.duel.tactician.timers import MY_SHIELD, SHIELD, Timers
from peip_agents.duel.walker import distance
from peip_games.duel.rules import Action, Observation, Rules
from peip_games.duel.rules.geometry import TILE, Point, tile_at
from peip_games.duel.rules.observation import Hearth

_DECISION_TICKS = 4
_REPORT_TICKS = 30
_ARRIVAL_MARGIN = 7  # pixels, for a turn that lands early
_SETTLING = 6  # ticks beyond the usual delay, for one that lands late


class Tactician(Agent):
    """Guesses where you are, learns your habits, and weighs its plans on what it believes."""

    version = "2"
    settings: ClassVar[Settings] = Settings()

    def start(self, briefing: Briefing) -> None:
        rules: Rules = briefing.rules
        settings, terrain, seat = self.settings, rules.terrain, briefing.seat
        chance = np.random.default_rng(briefing.agent_seed)
        self.nav = own_nav = NavGrid(terrain, seat)
        if "ignore_walls" in briefing.grants:
            own_nav = NavGrid(terrain, seat, through_walls=True)
        self.memory = Memory(briefing.limits.memory_limit)
        self.habits = Habits.recalled(briefing.memory if settings.model else None)
        self._habit_counter = HabitCounter(self.habits, rules.numbers.sight_tiles * TILE)
        self.dynamics = Dynamics(rules, seat, self.nav, self.habits, chance)
        self._timers = Timers(self.memory)
        self.watch = RuleWatch(rules, seat)
        self.belief = self._new_belief(briefing)
        self.control = Control(briefing, settings, self.belief, own_nav)
        self.planner = self._new_planner(briefing, own_nav)
        self._cheats = Cheats(briefing, self.control.actuator)
        self._carry_limit = carry_limit(briefing)
        self._last: Observation | None = None
        self._plan: Plan | None = None
        self._planned_at = self._next_decision = self._next_report = self._settled_at = 0
        self._thought: Thought | None = None

    def act(self, seen: Observation) -> Action | None:
        seen, action = self.watch_only(seen), None
        if seen.me.respawn:
            self._plan = None
        elif seen.tick >= self._next_decision and self.control.actuator.can_act(seen.tick):
            self._next_decision = seen.tick + (1 if seen.bolts else _DECISION_TICKS)
            here = self.control.foresee(seen)
            stop = self._next_stop(seen, here)
            cheat = self._cheats.use(seen)
            action = cheat or self.control.act(seen, here, stop, self.planner.future)
        self._thought = self._tell(seen) if seen.tick >= self._next_report else None
        return action

    def watch_only(self, seen: Observation) -> Observation:
        """Take in an observation without answering it. Returns it as it was understood."""
        seen = on_the_floor(self._understand(seen), self.nav)
        if self._last is None:
            self.dynamics.my_hearth = self.nav.landmark_on[tile_at(seen.hearth.x, seen.hearth.y)]
        self._notice(seen, self._last or seen)
        self._last = seen
        return seen

    def advise(self, here: Point) -> Point:
        """Where it would make for, in the place of whoever it has been watching."""
        assert self._last
        now = self._situation(self._last, here, self._last.me.carried, None)
        return self.planner.plan(self._last, now).stops[0].place

    def thought(self) -> Thought | None:
        return self._thought

    def end(self, score: float) -> object:
        return self.habits.to_remember() if self.settings.model else None

    def _new_belief(self, briefing: Briefing) -> Belief:
        return Belief(briefing, self.dynamics, self.memory, self.settings)

    def _new_planner(self, briefing: Briefing, nav: NavGrid) -> Planner:
        return Planner(briefing, self.settings, self.belief, nav)

    def _understand(self, seen: Observation) -> Observation:
        return with_grants(seen if self.settings.hearing else replace(seen, sounds=()))

    def _notice(self, seen: Observation, last: Observation) -> None:
        if self.settings.rule_watch:
            self.watch.notice(seen, last)
        if (numbers := self.watch.numbers) is not self.dynamics.numbers:
            self.dynamics.numbers = numbers
            self.control.actuator.play_by(numbers)
        if self.settings.model:
            self._habit_counter.notice(seen, last)
            self.control.aiming.notice(seen)
        if seen.events or seen.sounds:
            self._timers.notice(seen, numbers)
        self.belief.notice(seen, last)

    def _next_stop(self, seen: Observation, here: Point) -> Stop:
        """A stop counts as reached when my delayed actions can no longer miss it."""
        plan, tick, carried = self._plan, seen.tick, seen.me.carried
        if plan and self._has_reached(seen, here, plan.stops[0]):
            self._settled_at = tick + self.control.actuator.delay + _SETTLING
            if rest := plan.stops[1:]:
                plan = Plan(rest[0].strategy, rest)
            else:
                plan, carried = None, 0
            self.belief.surprised = True
        since, settings = tick - self._planned_at, self.settings
        surprised = (
            self.belief.surprised and settings.heeds_surprises and since >= settings.least_gap
        )
        due = tick >= self._settled_at and (surprised or since >= settings.interval)
        if plan is None or due:
            plan = self.planner.plan(seen, self._situation(seen, here, carried, plan))
            self._planned_at, self.belief.surprised = tick, False
        self._plan = plan
        return plan.stops[0]

    def _has_reached(self, seen: Observation, here: Point, stop: Stop) -> bool:
        numbers, gap = self.watch.numbers, distance(here, stop.place)
        if stop.strategy in RAIDING:
            return bool(self._timers.left(SHIELD, seen)) and seen.me.carried > 0 and gap < 2 * TILE
        radius = {"gather": numbers.pickup_radius, "bank": numbers.hearth_radius}
        return gap <= radius.get(stop.strategy, 0) - _ARRIVAL_MARGIN

    def _situation(
        self, seen: Observation, here: Point, carried: int, plan: Plan | None
    ) -> Situation:
        numbers = self.watch.numbers
        ticks_left = numbers.match_ticks - seen.tick - self.control.actuator.delay
        return Situation(
            tick=seen.tick,
            tile=tile_at(here.x, here.y),
            tiles_left=ticks_left / self.dynamics.ticks_a_tile,
            carried=carried,
            carry_limit=self._carry_limit,
            health=seen.me.health,
            enemy_bank=seen.enemy_bank,
            shielded_for=self._shielded_for(SHIELD, seen.enemy_hearth, seen),
            safe_for=self._shielded_for(MY_SHIELD, seen.hearth, seen),
            bank=seen.bank,
            raided_for=seen.me.raiding,
            delay=self.control.actuator.delay,
            bound_for=plan.stops[0] if plan else None,
        )

    def _shielded_for(self, timer: str, hearth: Hearth | None, seen: Observation) -> int:
        """If the timer has been forgotten, a shield that shows is taken to be half spent."""
        guess = self.watch.numbers.raid_cooldown // 2 if hearth and hearth.shielded else 0
        return self._timers.left(timer, seen) or guess

    def _tell(self, seen: Observation) -> Thought:
        self._next_report = (seen.tick // _REPORT_TICKS + 1) * _REPORT_TICKS
        strategy = self._plan.strategy if self._plan else "gather"
        return report.tell(seen, strategy, self.belief, self._timers, self.watch)
