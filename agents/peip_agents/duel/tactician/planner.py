"""One decision: sample worlds from the belief, move them on, and judge the candidates on them."""

from peip import Briefing
from peip_agents.duel.tactician.atlas import Atlas
from peip_agents.duel.tactician.belief import Belief
from peip_agents.duel.tactician.faculties import Faculties
from peip_agents.duel.tactician.forecast import STRIDES, Forecast, forecast
from peip_agents.duel.tactician.judgement import Judgement
from peip_agents.duel.tactician.plan import Plan, Situation
from peip_agents.duel.tactician.rules_of_thumb import by_rote
from peip_games.duel.rules import Observation

_UNLIMITED = 1_000_000


class Planner:
    """A simulated step, for `planning_limit`, is one stride of one world or one leg judged."""

    def __init__(
        self, briefing: Briefing, faculties: Faculties, belief: Belief, atlas: Atlas
    ) -> None:
        self.future: Forecast | None = None
        self.steps = 0  # of the last decision
        self._faculties = faculties
        self._belief = belief
        self._atlas = atlas
        self._budget = briefing.limits.planning_limit or _UNLIMITED
        wells = briefing.rules.terrain.wells
        self._central = [index for index, well in enumerate(wells) if well.central]

    def plan(self, seen: Observation, now: Situation) -> Plan:
        faculties, belief, atlas = self._faculties, self._belief, self._atlas
        first_legs = len(atlas.tiles)  # at most
        worlds = min(faculties.worlds, (self._budget - first_legs) * 3 // 4 // STRIDES)
        if not faculties.planner or worlds < 1:
            home = belief.dynamics.my_hearth
            camp = min(self._central, key=atlas.between[home].__getitem__)
            return by_rote(now, belief, atlas, home, camp if faculties.camps else None)
        spawns = seen.grants.spawns if seen.grants else None
        self.future = forecast(belief, now.tick, worlds, spawns)
        search = Judgement(now, self.future, belief, atlas, faculties)
        plan = search.best(faculties.depth, self._budget - worlds * STRIDES)
        self.steps = worlds * STRIDES + search.steps
        return plan
