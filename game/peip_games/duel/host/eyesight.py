"""Sight as the rule book has it, for the audit.

It is worked out by other means than the game uses, so that a fault in one shows against the other.
"""

from fractions import Fraction
from functools import cache, lru_cache
from itertools import pairwise, product
from math import floor

from peip_games.duel.rules.geometry import TILE_GRAINS
from peip_games.duel.rules.terrain import BRUSH, WALL
from peip_games.duel.rules.world import Duelist, World

Cell = tuple[int, int]


class Eyesight:
    """What one duelist's lantern and wards reach. Places are grains."""

    def __init__(self, world: World, viewer: Duelist) -> None:
        self._tiles = world.terrain.tiles
        self._eyes = [(_cell(viewer.x, viewer.y), world.numbers.sight_tiles)]
        self._eyes += [(_cell(w.x, w.y), world.numbers.ward_sight_tiles) for w in viewer.wards]

    def lights(self, x: int, y: int) -> bool:
        """Whether a thing here is seen."""
        cell = _cell(x, y)
        for eye, radius in self._eyes:  # noqa: SIM110 (`any` would cost the audit a tenth)
            if self._reaches(eye, radius, cell):
                return True
        return False

    def spots(self, x: int, y: int) -> bool:
        """Whether a person here is seen. Brush hides them from every eye that is not in it."""
        cell = _cell(x, y)
        in_brush = self._tiles[cell[1]][cell[0]] == BRUSH
        return any(
            self._reaches(eye, radius, cell) and (not in_brush or eye in _patch(self._tiles, cell))
            for eye, radius in self._eyes
        )

    def _reaches(self, eye: Cell, radius: int, cell: Cell) -> bool:
        dx, dy = cell[0] - eye[0], cell[1] - eye[1]
        return dx * dx + dy * dy < (radius + 0.5) ** 2 and all(
            self._tiles[eye[1] + down][eye[0] + across] != WALL
            for across, down in on_the_way(dx, dy)
        )


def _cell(x: int, y: int) -> Cell:
    return x // TILE_GRAINS, y // TILE_GRAINS


@cache
def on_the_way(dx: int, dy: int) -> list[Cell]:
    # Cut the line where it crosses the grid: the middle of each piece lies inside one tile.
    cuts = {Fraction(2 * k + 1, 2 * abs(span)) for span in (dx, dy) for k in range(abs(span))}
    middles = [(before + after) / 2 for before, after in pairwise(sorted(cuts))]
    return [(floor(dx * along + 0.5), floor(dy * along + 0.5)) for along in middles]


@lru_cache(maxsize=256)
def _patch(tiles: tuple[str, ...], start: Cell) -> set[Cell]:
    found: set[Cell] = set()
    frontier = [start]
    while frontier:
        column, row = here = frontier.pop()
        if tiles[row][column] == BRUSH and here not in found:
            found.add(here)
            frontier += product(range(column - 1, column + 2), range(row - 1, row + 2))
    return found
