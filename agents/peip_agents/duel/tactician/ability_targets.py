"""Where a blink, a snare or a ward would do the most good."""

from itertools import combinations

import numpy as np

from peip_agents.duel.tactician.forecast import Forecast
from peip_agents.duel.tactician.navigation import TILES, NavGrid, apart, centre
from peip_agents.duel.walker import distance
from peip_games.duel.rules import Observation, Rules
from peip_games.duel.rules.geometry import TILE, Point, tile_at

_EVERY_TILE = np.arange(TILES)
_SNARE_ODDS = 0.3  # that it comes by within the forecast
_WARD_ODDS = 0.25  # that a site has its hearth


class AbilityTargets:
    def __init__(self, rules: Rules, nav: NavGrid) -> None:
        self._nav = nav
        self._numbers = rules.numbers  # a rule shift changes none of the ranges
        self._central = [Point(well.x, well.y) for well in rules.terrain.wells if well.central]
        pairs = combinations(self._central, 2)
        between = [Point((a.x + b.x) // 2, (a.y + b.y) // 2) for a, b in pairs]
        posts = [p for p in self._central + between if nav.floor[tile_at(p.x, p.y)]]
        # The best watch posts first: those that overlook the most wells, and then the most ground.
        self._posts = sorted(posts, key=self._outlook, reverse=True)

    def shortcut(self, here: Point, goal: Point) -> tuple[Point, float]:
        """The landing that saves the most walking, and how many tiles."""
        field, tile = self._nav.field(tile_at(goal.x, goal.y)), tile_at(here.x, here.y)
        in_reach = apart(_EVERY_TILE, tile) <= self._numbers.blink_range / TILE
        landing = int(np.where(in_reach, field, np.inf).argmin())
        return centre(landing), float(field[tile] - field[landing])

    def snare(self, seen: Observation, here: Point, future: Forecast | None) -> Point | None:
        """On a well that it is bound for, or else on a busy one, since it must step on those."""
        wells = self._nav.places[: self._nav.wells]
        for index, well in enumerate(wells):
            snared = any(abs(s.x - well.x) + abs(s.y - well.y) < TILE for s in seen.snares)
            if snared or distance(here, well) > self._numbers.snare_range:
                continue
            if well in self._central or (future and (future.goal == index).mean() > _SNARE_ODDS):
                return well
        return None

    def ward(self, here: Point, sites: dict[int, float]) -> Point | None:
        """To look at a site without walking there, or else to watch the wells."""
        reach = self._numbers.ward_range
        for site, odds in sites.items() if len(sites) > 1 else ():
            place = self._nav.places[site]
            if odds > _WARD_ODDS and distance(here, place) < reach + 3 * TILE:
                return place
        far_enough = self._numbers.sight_tiles * TILE // 2
        return next((p for p in self._posts if far_enough < distance(here, p) <= reach), None)

    def _outlook(self, post: Point) -> float:
        lit = self._nav.grid.lit(tile_at(post.x, post.y), self._numbers.ward_sight_tiles)
        return sum(tile_at(well.x, well.y) in lit for well in self._central) + len(lit) / 100
