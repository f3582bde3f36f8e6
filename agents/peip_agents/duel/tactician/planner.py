"""One decision: sample worlds from the belief, move them on, and judge the candidates on them."""

from peip import Briefing
from peip_agents.duel.tactician.belief import Belief
from peip_agents.duel.tactician.forecast import STRIDES, Forecast, forecast
from peip_agents.duel.tactician.navigation import NavGrid
from peip_agents.duel.tactician.plan import Plan, Situation
from peip_agents.duel.tactician.route_search import RouteSearch
from peip_agents.duel.tactician.rules_of_thumb import rule_of_thumb_plan
from peip_agents.duel.tactician.settings import Settings
from peip_games.duel.rules import Observation

_UNLIMITED = 1_000_000


class Planner:
    """A simulated step, for `planning_limit`, is one stride of one world or one leg judged."""

    def __init__(
        self, briefing: Briefing, settings: Settings, belief: Belief, nav: NavGrid
    ) -> None:
        self.future: Forecast | None = None
        self.steps = 0  # of the last decision
        self._settings = settings
        self._belief = belief
        self._nav = nav
        self._budget = briefing.limits.planning_limit or _UNLIMITED
        wells = briefing.rules.terrain.wells
        self._central = [index for index, well in enumerate(wells) if well.central]

    def plan(self, seen: Observation, now: Situation) -> Plan:
        settings, belief, nav = self._settings, self._belief, self._nav
        first_legs = len(nav.tiles)  # at most
        worlds = min(settings.worlds, (self._budget - first_legs) * 3 // 4 // STRIDES)
        if not settings.planner or worlds < 1:
            home = belief.dynamics.my_hearth
            camp = min(self._central, key=nav.between[home].__getitem__)
            return rule_of_thumb_plan(now, belief, nav, home, camp if settings.camps else None)
        spawns = seen.grants.spawns if seen.grants else None
        self.future = forecast(belief, now.tick, worlds, spawns)
        search = RouteSearch(now, self.future, belief, nav, settings)
        plan = search.best(settings.depth, self._budget - worlds * STRIDES)
        self.steps = worlds * STRIDES + search.steps
        return plan
