"""What a duelist's lantern and wards show."""

from functools import lru_cache

from peip_games.duel.rules.geometry import tile_under
from peip_games.duel.rules.world import Duelist, World


def lit_for(world: World, viewer: Duelist) -> frozenset[int]:
    """The tiles in sight. A lantern burns on where its bearer was knocked out."""
    grid, numbers = world.terrain.grid, world.numbers
    lit = grid.lit(viewer.tile, numbers.sight_tiles)
    for ward in viewer.wards:
        lit = _joined(lit, grid.lit(tile_under(ward.x, ward.y), numbers.ward_sight_tiles))
    return lit


def spots(world: World, viewer: Duelist, tile: int) -> bool:
    """Whether someone standing on `tile` would be seen."""
    grid, numbers = world.terrain.grid, world.numbers
    return grid.exposes(tile, viewer.tile, numbers.sight_tiles) or any(
        grid.exposes(tile, tile_under(ward.x, ward.y), numbers.ward_sight_tiles)
        for ward in viewer.wards
    )


@lru_cache(maxsize=16)  # the same pair comes up on every tick until someone changes tile
def _joined(lit: frozenset[int], more: frozenset[int]) -> frozenset[int]:
    return lit | more
