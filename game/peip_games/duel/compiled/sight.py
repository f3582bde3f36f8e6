"""What a duelist's lantern and wards show. A ray is walked when it is asked for."""

import numpy as np

from peip_games.duel.compiled.jit import compiled, inlined
from peip_games.duel.compiled.terrain import in_brush
from peip_games.duel.compiled.world import WALL, Record
from peip_games.duel.rules.geometry import COLUMNS, tile_under
from peip_games.duel.rules.terrain import between

_REACH = 12  # tiles: the most that the rule numbers allow
_SPAN = range(-_REACH, _REACH + 1)
_RAYS = [[y * COLUMNS + x for x, y in between(dx, dy)] for dy in _SPAN for dx in _SPAN]
_STARTS = np.cumsum([0, *map(len, _RAYS)], dtype=np.int32)
_CROSSED = np.array([offset for ray in _RAYS for offset in ray], np.int16)


@inlined
def _reaches(world: Record, origin: int, radius: int, tile: int) -> bool:
    dx, dy = tile % COLUMNS - origin % COLUMNS, tile // COLUMNS - origin // COLUMNS
    if dx * dx + dy * dy > radius * (radius + 1):
        return False
    ray = (dy + _REACH) * (2 * _REACH + 1) + dx + _REACH
    for index in range(_STARTS[ray], _STARTS[ray + 1]):
        if world.ground[origin + _CROSSED[index]] == WALL:
            return False
    return True


@compiled
def shows(world: Record, numbers: Record, viewer: Record, tile: int, person: bool) -> bool:
    """Whether a tile is lit; or for a person on it, whether they are seen, despite any brush."""
    hidden, ground = person and in_brush(world, tile), world.ground
    for eye in range(-1, viewer.ward_count):
        origin, radius = viewer.tile, numbers.sight_tiles
        if eye >= 0:
            ward = viewer.wards[eye]
            origin, radius = tile_under(ward.x, ward.y), numbers.ward_sight_tiles
        if (not hidden or ground[origin] == ground[tile]) and _reaches(world, origin, radius, tile):
            return True
    return False
