"""Embers: appearing in wells, and being picked up."""

from peip_games.duel.rules.geometry import GRAINS, to_grains
from peip_games.duel.rules.world import Duelist, Happening, World

_BOTTOMLESS = 1_000_000


def spawn_and_gather(world: World, news: list[Happening]) -> None:
    wells = world.wells
    if world.spawns and world.spawns[-1].tick <= world.tick:
        stock(world, world.spawns.pop().well)

    well_near = world.terrain.grid.well_near
    visited: tuple[int, ...] = ()
    for duelist in world.duelists:
        index = well_near.get(duelist.tile)
        if index is not None and index not in visited and wells[index]:
            visited, well = (*visited, index), world.terrain.wells[index]
            wells[index] -= _take(world, to_grains(well.x), to_grains(well.y), wells[index], news)

    if world.heaps:
        for heap in world.heaps:
            heap.count -= _take(world, heap.x, heap.y, heap.count, news)
        world.heaps = [heap for heap in world.heaps if heap.count]


def room(world: World, duelist: Duelist) -> int:
    """How many more embers a duelist can carry."""
    if duelist.edge.ignore_carry_limit:
        return _BOTTOMLESS
    return world.numbers.carry_limit - duelist.carried


def stock(world: World, well: int) -> None:
    world.wells[well] = min(world.wells[well] + 1, world.numbers.well_capacity)


def _take(world: World, x: int, y: int, count: int, news: list[Happening]) -> int:
    """Embers go to the nearest, and to no one if the sides are level. Returns how many went."""
    claims = [_claim(world, duelist, x, y) for duelist in world.duelists]
    if not any(claims):  # as on every tick that a heap lies there
        return 0
    taker = world.duelists[claims.index(best := max(claims))]
    if any(claims[opponent.seat] == best for opponent in world.opponents(taker.seat)):
        return 0
    taken = min(count, room(world, taker))
    taker.carried += taken
    news.append(Happening("pickup", taker.seat, x, y, taken))
    return taken


def _claim(world: World, duelist: Duelist, x: int, y: int) -> int:
    """Greater the nearer a duelist is; 0 for one who is out of reach or cannot pick up."""
    if not duelist.health or not room(world, duelist):
        return 0
    dx, dy, reach = duelist.x - x, duelist.y - y, world.numbers.pickup_radius * GRAINS
    return max(0, reach * reach - dx * dx - dy * dy)
