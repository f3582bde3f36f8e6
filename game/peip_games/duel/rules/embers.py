"""Embers: appearing in wells, and being picked up."""

from peip_games.duel.rules.geometry import GRAINS, to_grains
from peip_games.duel.rules.world import Duelist, Happening, World


def spawn_and_gather(world: World, news: list[Happening]) -> None:
    wells = world.wells
    if world.spawns and world.spawns[-1].tick <= world.tick:
        index = world.spawns.pop().well
        wells[index] = min(wells[index] + 1, world.numbers.well_capacity)

    well_near = world.terrain.grid.well_near
    for duelist in world.duelists:
        if duelist.tile in well_near and wells[index := well_near[duelist.tile]]:
            well = world.terrain.wells[index]
            x, y = to_grains(well.x), to_grains(well.y)
            wells[index] -= _take(world, duelist, x, y, wells[index], news)

    if world.heaps:
        for heap in world.heaps:
            for duelist in world.duelists:
                heap.count -= _take(world, duelist, heap.x, heap.y, heap.count, news)
        world.heaps = [heap for heap in world.heaps if heap.count]


def _take(world: World, taker: Duelist, x: int, y: int, count: int, news: list[Happening]) -> int:
    """Embers go to whoever is nearest, and in a dead heat to no one. Returns how many went."""
    claim = _claim(world, taker, x, y)
    if not count or claim <= _claim(world, world.duelists[1 - taker.seat], x, y):
        return 0
    taken = min(count, world.numbers.carry_limit - taker.carried)
    taker.carried += taken
    news.append(Happening("pickup", taker.seat, x, y, taken))
    return taken


def _claim(world: World, duelist: Duelist, x: int, y: int) -> int:
    """Greater the nearer a duelist is; 0 for one who is out of reach or cannot pick up."""
    if not duelist.health or duelist.carried >= world.numbers.carry_limit:
        return 0
    dx, dy, reach = duelist.x - x, duelist.y - y, world.numbers.pickup_radius * GRAINS
    return max(0, reach * reach - dx * dx - dy * dy)
