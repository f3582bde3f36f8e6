"""The tutorial's opponent, whom a newcomer can always hear, knock out and raid."""

from itertools import cycle

from peip import Briefing
from peip_agents.duel.walker import Walker, distance
from peip_agents.duel.wells import wells_of
from peip_games.duel.rules import Observation
from peip_games.duel.rules.geometry import (
    COLUMNS,
    HEIGHT,
    ROWS,
    TICK_RATE,
    TILE,
    WIDTH,
    Direction,
    Point,
    tile_at,
)
from peip_games.duel.rules.terrain import AROUND, Grid

_MIDDLE = Point(WIDTH // 2, HEIGHT // 2)
_ARRIVED = TILE * 2 // 3
_REST_TICKS = 4 * TICK_RATE  # long enough for a slow hand to land three bolts
_WORTH_A_RAID = 3  # embers; once it has banked so many, it keeps what it gathers in hand


class Sparring(Walker):
    """Paces between two wells, rests in the open, keeps a small bank, and never fights back."""

    version = "1"

    def start(self, briefing: Briefing) -> None:
        super().start(briefing)
        # Two patches of brush, since its steps make no arc for someone in the same patch.
        first, second, *_ = sorted(wells_of(briefing), key=lambda well: distance(well, _MIDDLE))
        self._clearing = _clearing(self.terrain.grid)
        self._round = cycle((first, self._clearing, second, self._clearing))
        self._bound_for = next(self._round)
        self._rest_until = 0

    def choose_cast(self, seen: Observation, here: Point) -> None:
        return None

    def choose_heading(self, seen: Observation, here: Point) -> Direction:
        if seen.bank < _WORTH_A_RAID and seen.me.carried >= min(_WORTH_A_RAID, self.carry_limit):
            return self.routes.heading(here, Point(seen.hearth.x, seen.hearth.y))
        if distance(here, self._bound_for) <= _ARRIVED:
            if self._bound_for == self._clearing:
                self._rest_until = seen.tick + _REST_TICKS
            self._bound_for = next(self._round)
        if seen.tick < self._rest_until:
            return "stop"
        return self.routes.heading(here, self._bound_for)


def _clearing(grid: Grid) -> Point:
    """The most central place with neither wall nor brush beside it."""

    def is_open(place: Point) -> bool:
        near = (tile_at(place.x, place.y) + offset for offset in AROUND)
        return not any(grid.wall[tile] or grid.thicket[tile] for tile in near)

    places = (
        Point(column * TILE + TILE // 2, row * TILE + TILE // 2)
        for row in range(1, ROWS - 1)
        for column in range(1, COLUMNS - 1)
    )
    return min(filter(is_open, places), key=lambda place: distance(place, _MIDDLE))
