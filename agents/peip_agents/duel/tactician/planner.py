"""One decision: sample worlds from the belief, move them on, and judge the candidates on them."""

from peip import Briefing
from peip_agents.duel.tactician.belief import Belief
from peip_agents.duel.tactician.forecast import Forecast, forecast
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
        settings, belief = self._settings, self._belief
        first_legs = len(self._nav.tiles)  # at most
        worlds = min(settings.worlds, (self._budget - first_legs) * 3 // 4 // settings.strides)
        if not settings.planner or worlds < 1:
            return self._by_rule(now)
        spawns = seen.grants.spawns if seen.grants else None
        self.future = forecast(belief, now.tick, worlds, settings.strides, spawns)
        search = self._search(now, self.future)
        plan = search.best(settings.depth, self._budget - worlds * settings.strides)
        self.steps = worlds * settings.strides + search.steps
        return plan

    def _search(self, now: Situation, future: Forecast) -> RouteSearch:
        return RouteSearch(now, future, self._belief, self._nav, self._settings)

    def _by_rule(self, now: Situation, taken: int | None = None) -> Plan:
        home = self._belief.dynamics.my_hearth
        camp = min(self._central, key=self._nav.between[home].__getitem__)
        return rule_of_thumb_plan(
            now, self._belief, self._nav, camp if self._settings.camps else None, taken
        )
