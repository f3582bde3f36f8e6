"""Candidate strategies, judged on worlds sampled from the belief.

A candidate is a few stops that end at home. Its worth is the swing in embers that it brings, on
average over the worlds, less a price for its time. Time is counted in tiles walked.
"""

from collections.abc import Iterator
from math import exp, log2

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from peip_agents.duel.tactician.belief import Belief
from peip_agents.duel.tactician.fights import CONTACT, KNOCKOUT_WORTH, Fights, meetings
from peip_agents.duel.tactician.forecast import Forecast
from peip_agents.duel.tactician.navigation import STRIDE, Array, NavGrid, apart, centre
from peip_agents.duel.tactician.plan import RAIDING, Plan, Situation, Stop, Strategy
from peip_agents.duel.tactician.settings import Settings
from peip_games.duel.rules.geometry import TILE, tile_at

DENIAL = 0.5  # what taking an ember costs the opponent, beyond what it gains me
_CONTESTED = 0.5  # more, for one that it was about to take
_SHORTEST_TRIP = 22  # tiles; less time than this at the end is worth nothing
_LAST_CALL = 3  # tiles to spare at the end
_HEARTH_WORTH = 1.0  # in embers: of one bit about where to raid, with the match still ahead
_DEFENCE_HOLDS = 0.7  # the odds of stopping a raid from near enough
_AMBUSH_SPOTS = 4
_BEAM = 4
_STRIDES_IN_PASSING = 3
_WORTH_A_DETOUR = 0.3  # embers in a well, for it to be a later stop


class Route(Struct, frozen=True, gc=False):
    """A candidate so far."""

    stops: tuple[Stop, ...]
    onward: list[float]  # from its last stop to each landmark
    tiles: float
    load: float
    swing: float  # what it has cost the opponent, and any bonus
    farthest: float = 0  # from home


class RouteSearch:
    """One decision. `steps` counts the legs that were judged."""

    time_price = 0.07  # embers a tile
    loyalty = 0.2  # in embers: for keeping to the present course, so that it does not dither

    def __init__(
        self, now: Situation, future: Forecast, belief: Belief, nav: NavGrid, settings: Settings
    ) -> None:
        dynamics, armed = belief.dynamics, "bolt" in settings.abilities
        stride_ticks = STRIDE * dynamics.ticks_a_tile
        self.steps = 0
        self._now = now
        self._future = future
        self._belief = belief
        self._nav = nav
        self._numbers = dynamics.numbers
        self._fights = Fights(
            dynamics.habits, dynamics.numbers, now.delay, stride_ticks, armed, now.friends, now.foes
        )
        self._home = dynamics.my_hearth
        self._allowed = settings.strategies
        self._raid_rate = dynamics.raid_rate
        self._at_stake = min(dynamics.loot, dynamics.numbers.carry_limit)
        self._ticks_a_tile = dynamics.ticks_a_tile
        self._sites = belief.site_odds()
        stock = future.stock
        expected = stock.mean(axis=1) + belief.unclaimed(now.tick)
        self._stock: list[list[float]] = expected.tolist()  # by stride and well
        self._contested: list[list[float]] = (stock[-1] < stock).mean(axis=1).tolist()
        strides = min(_STRIDES_IN_PASSING, len(future.tile) - 1)
        self._exposure = self._exposure_on_the_way(strides)
        self._danger = self._fights.wounds(strides, now.health, now.carried)
        self._passing: list[float] = (self._exposure * self._danger).tolist()  # by landmark
        at_home = apart(future.tile[:, :, None], nav.tiles[list(self._sites)]) <= CONTACT
        self._guarded: list[float] = (at_home.mean(axis=1) @ list(self._sites.values())).tolist()

    def best(self, depth: int, most_steps: int) -> Plan:
        now, onward = self._now, self._nav.distance[:, self._now.tile].tolist()
        start = Route((), onward, 0, now.carried, 0)
        routes = [*self._legs(start), *self._heaps(), *self._ambushes(), *self._defence()]
        plans = [self._home_from(start)] if now.carried >= 1 or not routes else []
        for level in range(1, depth + 1):
            judged = sorted(((self._home_from(r), r) for r in routes), key=lambda p: -p[0].worth)
            plans += [plan for plan, _ in judged[:1]]
            beam = min(_BEAM, (most_steps - self.steps) // len(onward)) if level < depth else 0
            routes = [leg for _, route in judged[: max(beam, 0)] for leg in self._legs(route)]
        return self._named(max(plans, key=lambda plan: plan.worth))

    def _legs(self, route: Route) -> Iterator[Route]:
        if route.load > self._now.carry_limit - 0.5:
            return
        places = [stop.place for stop in route.stops]
        if "gather" in self._allowed:
            for well, stock in enumerate(self._stock[len(self._stock) // 2]):
                worth_a_detour = stock > _WORTH_A_DETOUR and self._nav.places[well] not in places
                if not places or worth_a_detour:
                    yield self._gather(route, well)
        if "raid" in self._allowed and not any(s.strategy in RAIDING for s in route.stops):
            for site in self._sites:
                yield self._raid(route, site)

    def _gather(self, route: Route, well: int) -> Route:
        tiles = route.tiles + route.onward[well]
        stride = min(round(tiles / STRIDE), len(self._stock) - 1)
        taken = min(self._stock[stride][well], self._now.carry_limit - route.load)
        swing = taken * (DENIAL + _CONTESTED * self._contested[stride][well])
        return self._extend(route, "gather", well, tiles, taken, swing)

    def _raid(self, route: Route, site: int) -> Route:
        now, numbers, sites = self._now, self._numbers, self._sites
        searching = sum(odds * self._nav.between[site][other] for other, odds in sites.items())
        arrival = max(route.tiles + route.onward[site], now.shielded_for / self._ticks_a_tile)
        standing = (numbers.raid_ticks - now.raided_for) / self._ticks_a_tile
        tiles = arrival + 0.6 * searching + standing
        share = -(-now.enemy_bank * numbers.raid_percent // 100)
        loot = min(share, now.carry_limit - route.load) if tiles < now.tiles_left else 0
        stride = min(round(arrival / STRIDE) + 1, len(self._stock) - 1)
        loot *= 1 - 0.5 * self._guarded[stride]
        doubt = -sum(odds * log2(odds) for odds in sites.values())
        insight = _HEARTH_WORTH * doubt * (1 - now.tick / numbers.match_ticks)
        strategy: Strategy = "raid" if sites[site] > 0.7 else "scout"
        return self._extend(route, strategy, site, tiles, loot, loot + insight)

    def _extend(
        self, route: Route, strategy: Strategy, goal: int, tiles: float, taken: float, swing: float
    ) -> Route:
        self.steps += 1
        stop = Stop(strategy, self._nav.places[goal])
        if not route.stops:
            swing += self._passing[goal] + self._loyalty(stop)
        if tiles > self._now.tiles_left:
            swing = min(swing, 0)
        onward = self._nav.between[goal]
        load, farthest = route.load + taken, max(route.farthest, onward[self._home])
        return Route((*route.stops, stop), onward, tiles, load, route.swing + swing, farthest)

    def _heaps(self) -> Iterator[Route]:
        now, nav = self._now, self._nav
        room = self._now.carry_limit - now.carried
        for place, count in self._belief.heaps.items() if room else ():
            tile, stop = tile_at(place.x, place.y), Stop("gather", place)
            onward = nav.distance[:, tile]
            tiles = float(np.abs(onward - nav.distance[:, now.tile]).max())
            swing = min(count, room) * (DENIAL + _CONTESTED) + self._loyalty(stop)
            self.steps += 1
            load, farthest = now.carried + min(count, room), float(onward[self._home])
            yield Route((stop,), onward.tolist(), tiles, load, swing, farthest)

    def _ambushes(self) -> Iterator[Route]:
        """Each spot is where one world's opponent could first be caught, judged on all of them."""
        now, future, belief = self._now, self._future, self._belief
        if "ambush" not in self._allowed:
            return
        away = self._nav.field(now.tile)
        safe_for = (belief.safe_until - now.tick) / self._ticks_a_tile
        times = STRIDE * np.arange(len(future.tile))[:, None]
        caught = (away[future.tile] - 2 <= times) & (times >= safe_for)
        worlds = np.flatnonzero(caught.any(axis=0))
        worlds = worlds[:: len(worlds) // _AMBUSH_SPOTS + 1]
        if not len(worlds):
            return
        spots = future.tile[caught.argmax(axis=0)[worlds], worlds]
        met = meetings(future, spots, away[spots] - CONTACT, safe_for)
        found = (met >= 0).mean(axis=1)
        spoils = self._fights.spoils(future, belief.health)[met, np.arange(met.shape[1])]
        spoils = (spoils * (met >= 0)).mean(axis=1)
        waits = (met * (met >= 0)).sum(axis=1) / np.maximum((met >= 0).sum(axis=1), 1)
        length = self._fights.strides_to_win(belief.health)
        wounds = self._fights.wounds(length, now.health, now.carried)
        hunting = now.bound_for and now.bound_for.strategy in ("ambush", "defend")
        loyalty = self.loyalty if hunting else 0
        for spot, chance, dropped, wait in zip(
            spots.tolist(), found.tolist(), spoils.tolist(), waits.tolist(), strict=True
        ):
            self.steps += 1
            tiles = max(STRIDE * (wait + chance * length), away[spot])
            load = min(now.carried + dropped, self._now.carry_limit)
            swing = loyalty + (dropped + chance * wounds if STRIDE * wait < now.tiles_left else 0)
            stop, onward = Stop("ambush", centre(spot)), self._nav.distance[:, spot].tolist()
            yield Route((stop,), onward, tiles, load, swing, onward[self._home])

    def _defence(self) -> Iterator[Route]:
        """A raider stands still, and one hit makes it start over."""
        now, belief, numbers, nav = self._now, self._belief, self._numbers, self._nav
        if belief.alarmed_at is None or belief.still_until <= now.tick:
            return
        if "defend" in self._allowed and self._fights.armed:
            self.steps += 1
            away = float(nav.distance[self._home, now.tile])
            spare = (belief.still_until - now.tick) / self._ticks_a_tile - away
            in_time = min(max(0.8 + (spare + numbers.bolt_range / TILE / 2) / 8, 0.4), 1)
            wins = self._fights.odds_to_win(now.health, belief.health)
            swing = wins * in_time * (2 * self._at_stake + KNOCKOUT_WORTH)
            swing -= (1 - wins) * (now.carried + KNOCKOUT_WORTH)
            post = self._post()
            onward = nav.distance[:, post].tolist()
            stop = Stop("defend", centre(post))
            yield Route((stop,), onward, max(away - onward[self._home], 0), now.carried, swing)

    def _post(self) -> int:
        """A bolt outranges a lantern, so the best place to shoot a raider from is the dark."""
        nav, numbers, here, home = self._nav, self._numbers, self._now.tile, self._home
        posts = nav.overlooking(home, numbers.sight_tiles + 0.5, numbers.bolt_range // TILE)
        way = np.maximum(nav.field(here)[posts], apart(posts, here))
        if len(posts) and way.min() <= nav.distance[home, here]:
            return int(posts[way.argmin()])
        return int(nav.tiles[home])

    def _home_from(self, route: Route) -> Plan:
        home, left = Stop("bank", self._nav.places[self._home]), self._now.tiles_left
        tiles = route.tiles + route.onward[self._home]
        swing = route.swing if route.stops else self._passing[self._home] + self._loyalty(home)
        banked = route.load if tiles + (_LAST_CALL if route.stops else 0) <= left else 0
        falls = self._fights.odds_to_fall(tiles / STRIDE, self._now.health)
        swing -= falls * (self._now.carried + route.load) / 2  # the mean load is dropped
        useful = max(0, left - _SHORTEST_TRIP)
        price = self.time_price * (min(tiles, useful) + 0.1 * tiles)
        stops = (*route.stops, home)
        return Plan(stops[0].strategy, stops, banked + swing - price - self._unguarded(route))

    def _unguarded(self, route: Route) -> float:
        """What a raid would cost me while this takes me too far away to answer the alarm."""
        now, numbers = self._now, self._numbers
        beyond = route.farthest - numbers.raid_ticks / self._ticks_a_tile
        if beyond <= 0:
            return 0
        back_at = min(route.tiles + beyond, now.tiles_left) * self._ticks_a_tile
        exposed = min(2 * beyond * self._ticks_a_tile, max(back_at - now.safe_for, 0))
        stake = min(now.bank * numbers.raid_percent / 100, numbers.carry_limit)
        return _DEFENCE_HOLDS * 2 * stake * (1 - exp(-self._raid_rate * exposed))

    def _exposure_on_the_way(self, strides: int) -> Array:
        """By landmark: the share of the first strides toward it that are spent in a fight."""
        now, nav, future = self._now, self._nav, self._future
        landmarks = np.arange(len(nav.tiles))
        way = [np.full(len(landmarks), now.tile)]
        for _ in range(strides):
            way.append(nav.stride[0, landmarks, way[-1]])
        near = apart(np.array(way[1:])[:, :, None], future.tile[1 : strides + 1, None]) <= CONTACT
        ticks = now.tick + STRIDE * self._ticks_a_tile * np.arange(1, strides + 1)
        exposure: Array = (ticks >= self._belief.safe_until) @ near.mean(axis=2) / strides
        return exposure

    def _loyalty(self, stop: Stop) -> float:
        bound_for = self._now.bound_for
        return self.loyalty if bound_for and bound_for.place == stop.place else 0

    def _named(self, plan: Plan) -> Plan:
        """The same walk is a defence if there has been an alarm, and a flight if I am losing."""
        landmark = self._nav.landmark_at(plan.stops[0].place)
        if plan.strategy == "ambush":
            return plan if self._belief.alarmed_at is None else replace(plan, strategy="defend")
        if landmark is not None and self._danger < -self.loyalty and self._exposure.max() > 0.7:
            return replace(plan, strategy="flee") if self._exposure[landmark] < 0.5 else plan
        return plan
