"""The duel's route search, for the good of the team: it splits the work, and weighs meetings."""

from collections.abc import Iterator

from msgspec.structs import replace

from peip_agents.duel.tactician.belief import Belief
from peip_agents.duel.tactician.forecast import Forecast
from peip_agents.duel.tactician.navigation import Array, NavGrid
from peip_agents.duel.tactician.plan import Situation
from peip_agents.duel.tactician.route_search import Route, RouteSearch
from peip_agents.duel.tactician.settings import Settings
from peip_agents.duel_teams.tactician.hoards import KnownHoards
from peip_agents.duel_teams.tactician.partner import PartnerBelief

_OPPONENTS = 2  # of whom the forecast has one
_LEFT_OVER = 0.2  # of a well's embers, once the partner has been there
_RAID_WORKS = 0.6  # the odds that the loot gets home past two opponents
_DEFENDS_WITHIN = 9  # tiles
_FINDING = 0.05  # of a hoard's worth, for seeing it sooner
_PARTNERS_TIME = 0.3  # of the price of mine, since it gathers on its way

# Shares of a prize that are lost with each tile's time. Without the last two, each new plan would
# put the prize off for one more errand.
_HOARD_TAKEN, _PARTNER_KEPT_WAITING, _RAID_PUT_OFF = 0.008, 0.08, 0.02


class TeamRouteSearch(RouteSearch):
    time_price = 0.13  # the wells are richer than in the duel
    loyalty = 0.4  # a change of course may make a liar of the last signal

    def __init__(
        self,
        now: Situation,
        future: Forecast,
        belief: Belief,
        nav: NavGrid,
        settings: Settings,
        partner: PartnerBelief,
        hoards: KnownHoards,
    ) -> None:
        super().__init__(now, future, belief, nav, settings)
        self._partner = partner
        self._hoards = hoards
        self._hoard_worth = 2 * hoards.embers  # or else the opponents will have it

    def _legs(self, route: Route) -> Iterator[Route]:
        yield from super()._legs(route)
        if self._hoards.known and not any(stop.strategy == "join" for stop in route.stops):
            yield from (self._join(route, well) for well in self._hoards.known)

    def _gather(self, route: Route, well: int) -> Route:
        """What the partner would fetch anyway is no gain, and an unseen well may hold a hoard."""
        now, leg = self._now, super()._gather(route, well)
        if self._partner.is_first_at(well, leg.tiles, now.tick):
            return _share_of(leg, route, _LEFT_OVER)
        if odds := self._hoards.odds_of_another(well, now.tick):
            return replace(leg, swing=leg.swing + odds * self._hoard_worth * _FINDING)
        return leg

    def _raid(self, route: Route, site: int) -> Route:
        """A raided hearth is shielded, so only the first to get there takes anything."""
        leg = super()._raid(route, site)
        if self._partner.is_first_at(site, leg.tiles, self._now.tick):
            return _share_of(leg, route, 0)
        gain = leg.load - route.load + leg.swing - route.swing
        odds = _RAID_WORKS * (1 - _RAID_PUT_OFF) ** route.tiles
        return replace(leg, swing=leg.swing - gain * (1 - odds))

    def _join(self, route: Route, well: int) -> Route:
        """A hoard opens when the later of us gets there."""
        now, hoards = self._now, self._hoards
        told_in = 0 if hoards.known[well].partner_knows else 2 * now.delay / self._ticks_a_tile
        my_way = route.tiles + route.onward[well]
        tiles = max(my_way, self._partner.tiles_from(well, now.tick) + told_in)
        detour = my_way - float(self._nav.distance[well, now.tile])
        left = (1 - _HOARD_TAKEN) ** tiles * (1 - _PARTNER_KEPT_WAITING) ** detour
        worth = self._hoard_worth * left - self.time_price * _PARTNERS_TIME * tiles
        taken = min(self._stock[0][well], now.carry_limit - route.load)
        odds = hoards.odds_that_partner_comes(well, now.tick)
        return self._extend(route, "join", well, tiles, taken, odds * worth)

    def _defence(self) -> Iterator[Route]:
        if self._nav.distance[self._home, self._now.tile] < _DEFENDS_WITHIN:
            yield from super()._defence()

    def _unguarded(self, route: Route) -> float:
        """Keeping near home would cost more in hoards and far wells than a raid does."""
        return 0

    def _exposure_on_the_way(self, strides: int) -> Array:
        return _OPPONENTS * super()._exposure_on_the_way(strides)


def _share_of(leg: Route, before: Route, share: float) -> Route:
    load, swing = leg.load - before.load, leg.swing - before.swing
    return replace(leg, load=before.load + share * load, swing=before.swing + share * swing)
