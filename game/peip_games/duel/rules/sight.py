"""What a duelist's lantern and wards show."""

from functools import lru_cache

from peip_games.duel.rules.geometry import tile_under
from peip_games.duel.rules.terrain import Grid
from peip_games.duel.rules.world import Duelist, Ward, World


def lit_for(world: World, viewer: Duelist) -> frozenset[int]:
    """The tiles in sight. A lantern burns on where its bearer was knocked out."""
    grid, numbers = world.terrain.grid, world.numbers
    return _lit(grid, viewer.tile, numbers.sight_tiles, viewer.wards, numbers.ward_sight_tiles)


def spots(world: World, viewer: Duelist, tile: int) -> bool:
    """Whether someone standing on `tile` would be seen."""
    grid, numbers = world.terrain.grid, world.numbers
    return grid.exposes(tile, viewer.tile, numbers.sight_tiles) or any(
        grid.exposes(tile, tile_under(ward.x, ward.y), numbers.ward_sight_tiles)
        for ward in viewer.wards
    )


@lru_cache(maxsize=32)  # the same question comes up on every tick until someone changes tile
def _lit(
    grid: Grid, tile: int, radius: int, wards: tuple[Ward, ...], ward_radius: int
) -> frozenset[int]:
    lit = grid.lit(tile, radius)
    for ward in wards:
        lit |= grid.lit(tile_under(ward.x, ward.y), ward_radius)
    return lit
