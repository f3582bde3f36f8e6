"""One decision: sample worlds from the belief, move them on, and judge the candidates on them."""

from peip import Briefing
from peip_agents.duel.tactician.atlas import STRIDE, Atlas
from peip_agents.duel.tactician.belief import Belief
from peip_agents.duel.tactician.faculties import Faculties
from peip_agents.duel.tactician.fights import Fights
from peip_agents.duel.tactician.forecast import Forecast, forecast
from peip_agents.duel.tactician.guesses import Dynamics
from peip_agents.duel.tactician.habits import Habits
from peip_agents.duel.tactician.judgement import Judgement
from peip_agents.duel.tactician.plan import Plan, Situation
from peip_agents.duel.tactician.rules_of_thumb import by_rote
from peip_games.duel.rules import Observation

_STRIDES = 8
_UNLIMITED = 1_000_000


class Planner:
    """A simulated step, for `planning_limit`, is one stride of one world or one leg judged."""

    def __init__(
        self,
        briefing: Briefing,
        faculties: Faculties,
        belief: Belief,
        dynamics: Dynamics,
        atlas: Atlas,
        habits: Habits,
    ) -> None:
        self.future: Forecast | None = None
        self.steps = 0  # of the last decision
        self._faculties = faculties
        self._belief = belief
        self._dynamics = dynamics
        self._atlas = atlas
        self._habits = habits
        self._budget = briefing.limits.planning_limit or _UNLIMITED
        wells = briefing.rules.terrain.wells
        self._central = [index for index, well in enumerate(wells) if well.central]

    def plan(self, seen: Observation, now: Situation) -> Plan:
        if judgement := self._judgement(seen, now):
            plan = judgement.best(self._faculties.depth, self._budget - self.steps)
            self.steps += judgement.steps
            return plan
        atlas, home = self._atlas, self._dynamics.my_hearth
        camp = min(self._central, key=atlas.between[home].__getitem__)
        return by_rote(now, self._belief, atlas, home, camp if self._faculties.camps else None)

    def _judgement(self, seen: Observation, now: Situation) -> Judgement | None:
        """`None` if it may not think, or not enough to follow even one world."""
        faculties, dynamics = self._faculties, self._dynamics
        first_legs = len(self._atlas.tiles)  # at most
        worlds = min(faculties.worlds, (self._budget - first_legs) * 3 // 4 // _STRIDES)
        self.steps = 0
        if not faculties.planner or worlds < 1:
            return None
        self.steps = worlds * _STRIDES
        spawns = seen.grants.spawns if seen.grants else None
        self.future = forecast(self._belief, dynamics, now.tick, worlds, _STRIDES, spawns)
        armed = "bolt" in faculties.abilities
        stride_ticks = STRIDE * dynamics.ticks_a_tile
        fights = Fights(self._habits, dynamics.numbers, now.delay, stride_ticks, armed)
        return Judgement(
            now, self.future, self._belief, self._atlas, dynamics, fights, faculties.strategies
        )
