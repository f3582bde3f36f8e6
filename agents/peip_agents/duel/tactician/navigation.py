"""What can be worked out from the public map: how far each landmark is, and the way to it.

Distances are tiles walked in eight directions.
"""

from math import sqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from peip_games.duel.rules.geometry import COLUMNS, ROWS, TILE, Point, tile_at
from peip_games.duel.rules.terrain import Terrain

Array = NDArray[Any]

TILES = COLUMNS * ROWS
ROW, COLUMN = np.divmod(np.arange(TILES), COLUMNS)
STRIDE = 4  # tiles that a forecast covers in one step
FAR = 999.0

_SIDES = (1, -1, COLUMNS, -COLUMNS)
_CORNERS = tuple((across, down) for across in (1, -1) for down in (COLUMNS, -COLUMNS))
_INNER = slice(COLUMNS + 1, TILES - COLUMNS - 1)
_RING = (ROW == 0) | (ROW == ROWS - 1) | (COLUMN == 0) | (COLUMN == COLUMNS - 1)


def centre(tile: int) -> Point:
    row, column = divmod(tile, COLUMNS)
    return Point(column * TILE + TILE // 2, row * TILE + TILE // 2)


def apart(tiles: Any, others: Any) -> Array:
    """As the crow flies."""
    gaps: Array = np.hypot(COLUMN[tiles] - COLUMN[others], ROW[tiles] - ROW[others])
    return gaps


class NavGrid:
    """The landmarks are numbered: the wells, the opponent's sites, my sites, and its gate."""

    def __init__(self, terrain: Terrain, seat: int, through_walls: bool = False) -> None:
        wells = [Point(well.x, well.y) for well in terrain.wells]
        theirs, mine = terrain.opponent_sites(seat), terrain.sites[seat]
        self.places = [*wells, *theirs, *mine, terrain.opponent_gate(seat)]
        self.wells = len(wells)
        self.sites = range(self.wells, self.wells + len(theirs))
        self.tiles = np.array([tile_at(place.x, place.y) for place in self.places])
        self.landmark_on = {int(tile): index for index, tile in enumerate(self.tiles)}
        self.floor: Array = ~(_RING if through_walls else np.array(terrain.grid.wall))
        self.grid = terrain.grid
        self.brush: Array = np.array(terrain.grid.thicket) > 0

        offsets, costs = self._moves()
        self.distance = self._relax(offsets, costs)  # by landmark and tile
        self.between: list[list[float]] = self.distance[:, self.tiles].T.tolist()
        to_wells = self.distance[: self.wells]
        self.well_beside: Array = np.where(to_wells.min(axis=0) < 1.5, to_wells.argmin(axis=0), -1)
        # Equally short ways differ in whether the diagonal comes first, so there are two lanes.
        lanes = [self._hops(offsets, costs + bias * (costs > 1)) for bias in (0.01, -0.01)]
        self.hop: Array = np.stack(lanes)  # by lane, landmark and tile: the next tile
        self.stride = self._strides()  # likewise, after STRIDE tiles
        self.hop_chance: Array = 1 / np.maximum(apart(self.hop, np.arange(TILES)), 1)

    def landmark_at(self, place: Point) -> int | None:
        return self.landmark_on.get(tile_at(place.x, place.y))

    def field(self, tile: int) -> Array:
        """Every tile's distance from this one. Away from a landmark it is a close lower bound."""
        if tile in self.landmark_on:
            exact: Array = self.distance[self.landmark_on[tile]]
            return exact
        bound: Array = np.abs(self.distance - self.distance[:, tile, None]).max(axis=0)
        return bound

    def lit(self, origin: int, radius: int) -> Array:
        """By tile, whether it is in line of sight."""
        lit = np.zeros(TILES, bool)
        lit[list(self.grid.lit(origin, radius))] = True
        return lit

    def overlooking(self, landmark: int, beyond: float, within: int) -> Array:
        """The tiles with a clear line to a landmark, even from a step to either side."""
        target = int(self.tiles[landmark])
        clear = self.lit(target, within)
        steady = np.all([np.roll(clear | ~self.floor, side) for side in _SIDES], axis=0)
        (tiles,) = (clear & steady & (self.distance[landmark] < FAR)).nonzero()
        far_enough: Array = tiles[apart(tiles, target) > beyond]
        return far_enough

    def _moves(self) -> tuple[Array, Array]:
        """Eight offsets, and the cost of each from each tile. A diagonal cuts no corner."""

        def cost(length: float, *touched: int) -> Array:
            free = np.all([np.roll(self.floor, -offset) for offset in (0, *touched)], axis=0)
            return np.where(free, length, FAR)

        costs = [cost(1, side) for side in _SIDES]
        costs += [cost(sqrt(2), across, down, across + down) for across, down in _CORNERS]
        return np.array([*_SIDES, *map(sum, _CORNERS)]), np.array(costs, np.float32)

    def _relax(self, offsets: Array, costs: Array) -> Array:
        distance = np.full((len(self.tiles), TILES), FAR, np.float32)
        distance[np.arange(len(self.tiles)), self.tiles] = 0
        inner, before = distance[:, _INNER], None
        while before is None or not np.array_equal(before, distance):
            before = distance.copy()
            for offset, cost in zip(offsets, costs, strict=True):
                beside = distance[:, _INNER.start + offset : _INNER.stop + offset]
                np.minimum(inner, beside + cost[_INNER], out=inner)
        return distance

    def _hops(self, offsets: Array, costs: Array) -> Array:
        here = np.arange(TILES)
        onward = np.array([np.roll(self.distance, -offset, axis=1) for offset in offsets])
        best = (onward + costs[:, None]).argmin(axis=0)
        return np.where((self.distance > 0) & self.floor, here + offsets[best], here)

    def _strides(self) -> Array:
        tiles = np.broadcast_to(np.arange(TILES), self.hop.shape)
        for _ in range(STRIDE):
            onward = np.take_along_axis(self.hop, tiles, axis=2)
            walked = self.distance - np.take_along_axis(self.distance[None], onward, axis=2)
            tiles = np.where(walked <= STRIDE + 0.5, onward, tiles)
        return tiles
