"""The duel's planner with the team's route search, and the rules of thumb that a team adds."""

from peip import Briefing
from peip_agents.duel.tactician.belief import Belief
from peip_agents.duel.tactician.forecast import Forecast
from peip_agents.duel.tactician.navigation import NavGrid
from peip_agents.duel.tactician.plan import Plan, Situation, Stop
from peip_agents.duel.tactician.planner import Planner
from peip_agents.duel.tactician.route_search import RouteSearch
from peip_agents.duel.tactician.settings import Settings
from peip_agents.duel_teams.tactician.hoards import KnownHoards
from peip_agents.duel_teams.tactician.partner import PartnerBelief
from peip_agents.duel_teams.tactician.route_search import TeamRouteSearch

_WORTH_JOINING = 0.5  # the odds that the partner comes
_JOINS_WITHIN = 30  # tiles


class TeamPlanner(Planner):
    def __init__(
        self,
        briefing: Briefing,
        settings: Settings,
        belief: Belief,
        nav: NavGrid,
        partner: PartnerBelief,
        hoards: KnownHoards,
    ) -> None:
        super().__init__(briefing, settings, belief, nav)
        self._partner = partner
        self._hoards = hoards

    def _search(self, now: Situation, future: Forecast) -> RouteSearch:
        return TeamRouteSearch(
            now, future, self._belief, self._nav, self._settings, self._partner, self._hoards
        )

    def _by_rule(self, now: Situation, taken: int | None = None) -> Plan:
        """Go to a hoard that the partner should come to, and leave it a well that it is nearer."""
        nav, home, goal = self._nav, self._belief.dynamics.my_hearth, self._partner.goal
        away = nav.distance[:, now.tile].tolist()
        odds = {w: self._hoards.odds_that_partner_comes(w, now.tick) for w in self._hoards.known}
        if hoards := [w for w in odds if odds[w] >= _WORTH_JOINING and away[w] < _JOINS_WITHIN]:
            well = max(hoards, key=lambda each: (odds[each], -away[each]))
            if away[well] + (nav.between[well][home] if now.carried else 0) < now.tiles_left:
                stops = Stop("join", nav.places[well]), Stop("bank", nav.places[home])
                return Plan("join", stops)
        first = goal is not None and self._partner.is_first_at(goal, away[goal], now.tick)
        return super()._by_rule(now, goal if first else taken)
