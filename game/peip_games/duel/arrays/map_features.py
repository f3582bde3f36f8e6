"""The part of the vector that comes from the public map."""

from functools import cache
from itertools import chain
from typing import Any

import numpy as np

from peip_games.duel.arrays.packing import NEAR, Row, pack, sign
from peip_games.duel.rules import Rules
from peip_games.duel.rules.geometry import COLUMNS, TILE, tile_at
from peip_games.duel.rules.observation import Hearth
from peip_games.duel.rules.terrain import BRUSH, FLOOR, WALL

AROUND = 4  # tiles of terrain to each side
_GROUND = {FLOOR: 0, WALL: 1, BRUSH: -1}


class MapFeatures:
    """What the public map says of a tile: the ground around it, and the way to each landmark."""

    def __init__(self, rules: Rules, seat: int) -> None:
        terrain = rules.terrain
        self.wells = terrain.wells
        self._forward = terrain.forward(seat)
        self._grid = terrain.grid
        self._sites = terrain.opponent_sites(seat)
        ground = np.array([[_GROUND[kind] for kind in row] for row in terrain.tiles], np.float32)
        self._ground = np.pad(ground, AROUND, constant_values=_GROUND[WALL])
        self.around = cache(self._around)

    def _around(self, tile: int, hearth: Hearth, enemy_hearth: Hearth | None) -> bytes:
        # Until the opponent's hearth is found, the way leads to the nearest of its sites.
        sites = [enemy_hearth] if enemy_hearth else self._sites
        raid = max(self._way(tile, site) for site in sites)
        wells = [(*self._way(tile, well), sign(well.central)) for well in self.wells]
        ways = chain(self._way(tile, hearth), raid, *sorted(wells, reverse=True))
        return pack(ways) + self._ground_around(tile)

    def _ground_around(self, tile: int) -> bytes:
        row, column = divmod(tile, COLUMNS)
        square = self._ground[row : row + 2 * AROUND + 1, column : column + 2 * AROUND + 1]
        return square[:: self._forward, :: self._forward].tobytes()

    def _way(self, tile: int, goal: Any) -> Row:
        """Nearness on foot, and the step east and south that leads there."""
        steps, forward = self._grid.steps_to(tile_at(goal.x, goal.y)), self._forward
        here = steps[tile]
        down = forward * COLUMNS
        east = 1 if steps[tile + forward] < here else -(steps[tile - forward] < here)
        south = 1 if steps[tile + down] < here else -(steps[tile - down] < here)
        return NEAR / (NEAR + here * TILE), east, south
