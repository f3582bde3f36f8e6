"""Where a body fits."""

from peip_games.duel.compiled.jit import inlined
from peip_games.duel.compiled.world import FLOOR, WALL, Record
from peip_games.duel.rules.geometry import COLUMNS, GRAINS, TILE_GRAINS
from peip_games.duel.rules.terrain import BODY_RADIUS

_BODY = BODY_RADIUS * GRAINS


@inlined
def fits(world: Record, x: int, y: int) -> bool:
    west, east = (x - _BODY) // TILE_GRAINS, (x + _BODY) // TILE_GRAINS
    north, south = (y - _BODY) // TILE_GRAINS * COLUMNS, (y + _BODY) // TILE_GRAINS * COLUMNS
    ground = world.ground
    return bool(
        ground[north + west] != WALL
        and ground[north + east] != WALL
        and ground[south + west] != WALL
        and ground[south + east] != WALL
    )


@inlined
def in_brush(world: Record, tile: int) -> bool:
    return bool(FLOOR < world.ground[tile] < WALL)
