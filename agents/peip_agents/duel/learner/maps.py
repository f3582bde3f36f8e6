"""Walking over the public map. It is the same from either end, so one serves both seats."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from peip_agents.duel.learner.reading import HEADINGS, STOP, Indices, Rows, length
from peip_games.duel.rules.geometry import COLUMNS, TILE, tile_at
from peip_games.duel.rules.terrain import BODY_RADIUS, Grid, Terrain

WELLS, SITES = 8, 4  # the landmarks: the wells, the seat's own sites, and the opponent's

_ARRIVED = 17  # pixels: well inside a hearth, and more than half of what one decision walks
_STRIDE = TILE - BODY_RADIUS  # the longest that cannot skip a wall
_AXES = np.array([1, COLUMNS])  # from a tile to the next, east and south
_BY_STEP = np.zeros((3, 3), np.intp)  # a heading by its step east and south
_BY_STEP[tuple(HEADINGS.astype(int).T)] = range(len(HEADINGS))


class Maps:
    def __init__(self, terrains: Sequence[Terrain]) -> None:
        """One terrain for each row."""
        known = {terrain: _tables(terrain) for terrain in set(terrains)}
        tables = zip(*map(known.__getitem__, terrains), strict=True)
        self.landmarks, self._steps, self._wall = map(np.array, tables)
        self._rows = np.arange(len(terrains))

    def steps(self, here: Rows) -> Rows:
        """On foot to each landmark, in tiles."""
        steps: Rows = self._steps[self._rows, _tile(here)].astype(np.float32)
        return steps

    def walked(self, here: Rows, by: Rows) -> Rows:
        """Roughly where a walk ends: of each stride, an axis that meets a wall is left out."""
        here, strides = here.copy(), int(np.abs(by).max() // _STRIDE) + 1
        for axis in (0, 1) * strides:
            stride = np.divide(by[:, axis], strides, dtype=np.float32)
            here[:, axis] += stride * ~self._meets_a_wall(here, axis, stride)
        return here

    def heading(self, here: Rows, landmark: Indices) -> Indices:
        """The way to one landmark for each row."""
        tile, rows = _tile(here), self._rows
        left = self._steps[rows, tile, landmark][:, None]
        ahead, behind = (
            self._steps[rows[:, None], tile[:, None] + way, landmark[:, None]] < left
            for way in (_AXES, -_AXES)
        )
        step = np.where(ahead, 1, -1 * behind)
        # A body that would catch on a corner slides off it, toward the middle of its tile.
        for axis in range(2):
            caught = self._meets_a_wall(here, axis, step[:, axis] * TILE) & (step[:, 1 - axis] == 0)
            step[caught, 1 - axis] = np.where(here[caught, 1 - axis] % TILE < TILE / 2, 1, -1)
        arrived = length(self.landmarks[rows, landmark] - here) < _ARRIVED
        return np.where(arrived, STOP, _BY_STEP[step[:, 0], step[:, 1]])

    def _meets_a_wall(self, here: Rows, axis: int, by: Rows) -> NDArray[np.bool_]:
        front = np.clip(by + np.sign(by) * BODY_RADIUS, -TILE, TILE)
        line = ((here[:, axis] + front) // TILE).astype(np.intp) * _AXES[axis]
        one, other = (
            line + ((here[:, 1 - axis] + side) // TILE).astype(np.intp) * _AXES[1 - axis]
            for side in (-BODY_RADIUS, BODY_RADIUS)
        )
        meets: NDArray[np.bool_] = self._wall[self._rows, one] | self._wall[self._rows, other]
        return meets


def _tile(here: Rows) -> Indices:
    tiles = (here // TILE).astype(np.intp)
    return tiles[:, 0] + COLUMNS * tiles[:, 1]


def _tables(terrain: Terrain) -> tuple[Rows, NDArray[np.int16], NDArray[np.bool_]]:
    """The landmarks' places, the steps from each tile to each of them, and the walls."""
    places = [(well.x, well.y) for well in terrain.wells]
    places += [(site.x, site.y) for sites in terrain.sites for site in sites]
    steps = [_steps_to(terrain.grid, tile_at(*place)) for place in places]
    return np.array(places, np.float32), np.array(steps, np.int16).T, np.array(terrain.grid.wall)


def _steps_to(grid: Grid, tile: int) -> list[int]:
    """A landmark and its mirror image share one search."""
    mirrored = len(grid.wall) - 1 - tile
    return grid.steps_to(tile) if tile < mirrored else grid.steps_to(mirrored)[::-1]
