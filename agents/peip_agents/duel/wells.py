"""A round of the wells that spares those lately seen empty, within the memory limit."""

from peip import Briefing
from peip_agents.duel.routes import Routes
from peip_games.duel.rules import Observation, Rules
from peip_games.duel.rules.geometry import TICK_RATE, Point, mirrored, tile_at

_REFILL_TICKS = 10 * TICK_RATE


def wells_of(briefing: Briefing) -> dict[Point, bool]:
    """Each well and whether it is central, in the same order from either end of the map."""
    rules: Rules = briefing.rules
    places = {Point(well.x, well.y): well.central for well in rules.terrain.wells}
    from_the_east = rules.terrain.side(briefing.seat)
    return {mirrored(place): flag for place, flag in places.items()} if from_the_east else places


def empty_in_sight(rules: Rules, seen: Observation) -> list[Point]:
    grid, wells = rules.terrain.grid, rules.terrain.wells
    lit = grid.lit(tile_at(seen.me.x, seen.me.y), rules.numbers.sight_tiles)
    in_sight = [Point(wells[i].x, wells[i].y) for tile, i in grid.well_tiles if tile in lit]
    stocked = [Point(heap.x, heap.y) for heap in seen.embers]
    return [well for well in in_sight if well not in stocked]


class WellPatrol:
    outer_detour = 8  # in steps: outer wells fill more slowly, so they count as farther off

    def __init__(self, briefing: Briefing, routes: Routes) -> None:
        self._rules: Rules = briefing.rules
        self._routes = routes
        self._central = wells_of(briefing)
        self._wells = list(self._central)
        self._memory_limit = briefing.limits.memory_limit or len(self._central)
        self.seen_empty: dict[Point, int] = {}  # and when, the oldest first
        self._bound_for: Point | None = None

    def look(self, seen: Observation) -> None:
        for well in sorted(empty_in_sight(self._rules, seen), key=self._wells.index):
            self._note_empty(well, seen.tick)
        self._forget()

    def leave(self, place: Point, tick: int) -> None:
        """To someone else, if it is a well."""
        if place in self._central:
            self._note_empty(place, tick)
            self._forget()

    def _note_empty(self, well: Point, tick: int) -> None:
        self.seen_empty.pop(well, None)
        self.seen_empty[well] = tick
        if well == self._bound_for:
            self._bound_for = None

    def _forget(self) -> None:
        while len(self.seen_empty) > self._memory_limit:
            del self.seen_empty[next(iter(self.seen_empty))]

    def next(self, tick: int, here: Point) -> Point:
        """The well to try. The choice holds until that well is seen empty."""

        def cost(well: Point) -> tuple[int, int]:
            wait = self.seen_empty.get(well, -_REFILL_TICKS) + _REFILL_TICKS - tick
            detour = 0 if self._central[well] else self.outer_detour
            return max(0, wait), self._routes.steps(here, well) + detour

        if self._bound_for is None:
            self._bound_for = min(self._central, key=cost)
        return self._bound_for
