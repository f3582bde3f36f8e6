"""Embers: appearing in wells, and being picked up. Each spawn is drawn as the last one falls."""

from peip_games.duel.compiled.chance import below, between
from peip_games.duel.compiled.jit import compiled, inlined
from peip_games.duel.compiled.news import happen
from peip_games.duel.compiled.terrain import in_brush
from peip_games.duel.compiled.world import EMBERS, PICKUP, WELLS, Record
from peip_games.duel.rules.geometry import COLUMNS, GRAINS, to_grains

CENTRAL = WELLS // 2  # the first so many wells


@compiled
def draw_spawn(world: Record, numbers: Record) -> None:
    interval = numbers.ember_interval
    world.next_spawn += between(world, EMBERS, (interval + 1) // 2, interval * 3 // 2)
    first = 0 if below(world, EMBERS, 100) < numbers.central_percent else CENTRAL
    world.next_well = first + below(world, EMBERS, CENTRAL)


@inlined
def spawn_and_gather(world: Record, numbers: Record) -> None:
    if world.next_spawn <= world.tick and world.next_spawn < numbers.match_ticks:
        world.wells[world.next_well] = min(world.wells[world.next_well] + 1, numbers.well_capacity)
        draw_spawn(world, numbers)

    visited = -1
    for seat in range(2):
        index = _well_near(world, world.duelists[seat].tile)
        if index >= 0 and index != visited and world.wells[index]:
            visited, well = index, world.well_places[index]
            x, y = to_grains(well.x), to_grains(well.y)
            world.wells[index] -= _take(world, numbers, x, y, world.wells[index])

    kept = 0
    for index in range(world.heap_count):
        heap = world.heaps[index]
        heap.count -= _take(world, numbers, heap.x, heap.y, heap.count)
        if heap.count:
            world.heaps[kept] = heap
            kept += 1
    world.heap_count = kept


@inlined
def _well_near(world: Record, tile: int) -> int:
    for index in range(WELLS if in_brush(world, tile) else 0):  # brush rings every well
        well = world.well_places[index].tile
        if max(abs(well % COLUMNS - tile % COLUMNS), abs(well // COLUMNS - tile // COLUMNS)) <= 1:
            return index
    return -1


@compiled
def _take(world: Record, numbers: Record, x: int, y: int, count: int) -> int:
    west, east = _claim(numbers, world.duelists[0], x, y), _claim(numbers, world.duelists[1], x, y)
    if west == east:
        return 0
    taker = world.duelists[int(east > west)]
    taken: int = min(count, numbers.carry_limit - taker.carried)
    taker.carried += taken
    happen(world, PICKUP, taker.seat, x, y, taken)
    return taken


@compiled
def _claim(numbers: Record, duelist: Record, x: int, y: int) -> int:
    if not duelist.health or duelist.carried == numbers.carry_limit:
        return 0
    dx, dy, reach = duelist.x - x, duelist.y - y, numbers.pickup_radius * GRAINS
    return int(max(0, reach * reach - dx * dx - dy * dy))
