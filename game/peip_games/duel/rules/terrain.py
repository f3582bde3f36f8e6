"""The public map, and what follows from it: where a body fits and what can be seen from where."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache

from msgspec import Struct

from peip_games.duel.rules.geometry import COLUMNS, GRAINS, ROWS, TILE, TILE_GRAINS, Point, tile_at

FLOOR, WALL, BRUSH = ".", "#", "*"
BODY_RADIUS = 8  # pixels; against walls a body is a square
_BODY = BODY_RADIUS * GRAINS
AROUND = tuple(row * COLUMNS + column for row in (-1, 0, 1) for column in (-1, 0, 1))

UNREACHED = 10_000


class Well(Struct, frozen=True, gc=False):
    x: int
    y: int
    central: bool


class Terrain(Struct, frozen=True, dict=True):
    """The same when turned half-way round. The first seats have the west; a wall rings it."""

    tiles: tuple[str, ...]  # rows of FLOOR, WALL and BRUSH
    gates: tuple[Point, ...]  # by seat
    sites: tuple[tuple[Point, ...], ...]  # by seat: where its hearth may be
    wells: tuple[Well, ...]

    @cached_property
    def grid(self) -> "Grid":
        return Grid(self)

    def side(self, seat: int) -> int:
        """0 for the west, and 1 for the east."""
        return 2 * seat // len(self.gates)

    def forward(self, seat: int) -> int:
        """An offset times this reads alike from either end of the map."""
        return 1 - 2 * self.side(seat)

    def opposite(self, seat: int) -> int:
        """The opponent whose gate is the mirror image of this seat's."""
        return (seat + len(self.gates) // 2) % len(self.gates)

    def opponent_gate(self, seat: int) -> Point:
        return self.gates[self.opposite(seat)]

    def opponent_sites(self, seat: int) -> tuple[Point, ...]:
        return self.sites[self.opposite(seat)]


class Grid:
    """The terrain, indexed by tile for the questions that are asked on every tick."""

    def __init__(self, terrain: Terrain) -> None:
        tiles = "".join(terrain.tiles)
        self.wall = [kind == WALL for kind in tiles]
        self.thicket = _number_thickets(tiles)  # 0 outside brush
        self.well_tiles = [(tile_at(well.x, well.y), i) for i, well in enumerate(terrain.wells)]
        self.well_near = {tile + offset: i for tile, i in self.well_tiles for offset in AROUND}
        self._wall_bits = sum(1 << tile for tile, wall in enumerate(self.wall) if wall)
        self._lit: dict[int, dict[int, frozenset[int]]] = defaultdict(dict)  # by radius and origin
        self._steps_to: dict[int, list[int]] = {}

    def fits(self, x: int, y: int) -> bool:
        """Whether a body centred on this grain of the map touches no wall."""
        west, east = (x - _BODY) // TILE_GRAINS, (x + _BODY) // TILE_GRAINS
        north = (y - _BODY) // TILE_GRAINS * COLUMNS
        south = (y + _BODY) // TILE_GRAINS * COLUMNS
        wall = self.wall
        return not (
            wall[north + west] or wall[north + east] or wall[south + west] or wall[south + east]
        )

    def slide(self, x: int, y: int, dx: int, dy: int) -> tuple[int, int]:
        """Where a step of at most half a tile ends, along the wall if only one axis is free."""
        if self.fits(x + dx, y + dy):
            return x + dx, y + dy
        if dx and self.fits(x + dx, y):
            return x + dx, y
        return (x, y + dy) if self.fits(x, y + dy) else (x, y)

    def lit(self, origin: int, radius: int) -> frozenset[int]:
        """The tiles, walls too, whose centre is within `radius` tiles and in line of sight."""
        try:
            return self._lit[radius][origin]
        except KeyError:
            lit = self._lit[radius][origin] = _in_line_of_sight(self._wall_bits, origin, radius)
            return lit

    def steps_to(self, goal: int) -> list[int]:
        """Every tile's distance on foot from this one, with no diagonals. Do not change it."""
        if goal not in self._steps_to:
            wall = self.wall
            steps = self._steps_to[goal] = [UNREACHED] * len(wall)
            steps[goal] = 0
            frontier = [goal]
            for tile in frontier:
                for beside in (tile + 1, tile - 1, tile + COLUMNS, tile - COLUMNS):
                    if steps[beside] == UNREACHED and not wall[beside]:
                        steps[beside] = steps[tile] + 1
                        frontier.append(beside)
        return self._steps_to[goal]

    def floor_near(self, place: Point) -> Point:
        """The place itself, or if that is in a wall the centre of the nearest open tile."""
        if not self.wall[tile := tile_at(place.x, place.y)]:
            return place
        row, column = divmod(tile, COLUMNS)
        floor = (divmod(each, COLUMNS) for each, wall in enumerate(self.wall) if not wall)
        y, x = min(floor, key=lambda cell: (cell[0] - row) ** 2 + (cell[1] - column) ** 2)
        return Point(x * TILE + TILE // 2, y * TILE + TILE // 2)

    def exposes(self, tile: int, origin: int, radius: int) -> bool:
        """Whether someone on `tile` shows from `origin`. Brush hides from all outside it."""
        thicket = self.thicket[tile]
        return tile in self.lit(origin, radius) and thicket in (0, self.thicket[origin])


def unlit(places: Iterable[Point], lit: frozenset[int]) -> tuple[Point, ...]:
    return tuple(place for place in places if tile_at(place.x, place.y) not in lit)


def inside_the_ring(x: int, y: int) -> tuple[int, int]:
    """The nearest grain at which a body is clear of the outer wall."""
    edge = TILE_GRAINS + _BODY
    east, south = COLUMNS * TILE_GRAINS - 1 - edge, ROWS * TILE_GRAINS - 1 - edge
    return min(max(x, edge), east), min(max(y, edge), south)


@lru_cache(maxsize=1024)  # in teams each seat has a grid of its own, and all ask the same things
def _in_line_of_sight(wall_bits: int, origin: int, radius: int) -> frozenset[int]:
    row, column = divmod(origin, COLUMNS)
    walls = wall_bits << radius * (COLUMNS + 1) >> origin
    tiles = [
        origin + dy * COLUMNS + dx
        for dx, dy, crossed in _rays(radius)
        if not walls & crossed and 0 <= column + dx < COLUMNS and 0 <= row + dy < ROWS
    ]
    return frozenset(tiles)


@cache
def _rays(radius: int) -> list[tuple[int, int, int]]:
    """For each offset in reach, the tiles on the way as bits, counted from the square's corner."""
    reach = range(-radius, radius + 1)
    return [
        (dx, dy, sum(1 << (y + radius) * COLUMNS + x + radius for x, y in between(dx, dy)))
        for dy in reach
        for dx in reach
        if dx * dx + dy * dy <= radius * (radius + 1)
    ]


def between(dx: int, dy: int) -> Iterator[tuple[int, int]]:
    """The tiles that a line from centre to centre passes through. Grazing a corner is free."""
    for y in range(min(0, dy), max(0, dy) + 1):
        for x in range(min(0, dx), max(0, dx) + 1):
            if (x, y) not in ((0, 0), (dx, dy)) and 2 * abs(dx * y - dy * x) < abs(dx) + abs(dy):
                yield x, y


def _number_thickets(tiles: str) -> list[int]:
    thickets = [0] * len(tiles)
    for first, kind in enumerate(tiles):
        frontier = [first] if kind == BRUSH else []
        while frontier:
            tile = frontier.pop()
            if tiles[tile] == BRUSH and not thickets[tile]:
                thickets[tile] = first
                frontier.extend(tile + offset for offset in AROUND)
    return thickets
