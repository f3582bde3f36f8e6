"""The first world, and one tick of the duel."""

from peip_games.duel.compiled.bolts import fire_and_fly
from peip_games.duel.compiled.casts import cast, tend_snares_and_wards
from peip_games.duel.compiled.chance import below
from peip_games.duel.compiled.embers import CENTRAL, draw_spawn, spawn_and_gather
from peip_games.duel.compiled.jit import compiled, inlined
from peip_games.duel.compiled.mapmaking import make_terrain
from peip_games.duel.compiled.movement import turn, walk
from peip_games.duel.compiled.raids import bank_and_raid
from peip_games.duel.compiled.world import HEARTH, MOVE, NOTHING, SITES, STOP, Record
from peip_games.duel.rules.geometry import tile_at, to_grains


@compiled
def new_world(world: Record, numbers: Record, scratch: Record) -> None:
    """Of a record that is blank but for its streams and its seats."""
    make_terrain(world, scratch)
    for seat in range(2):
        duelist, gate = world.duelists[seat], world.gates[seat]
        duelist.seat, duelist.forward = seat, 1 - 2 * seat
        duelist.x, duelist.y = to_grains(gate.x), to_grains(gate.y)
        duelist.tile, duelist.health, duelist.heading = (
            tile_at(gate.x, gate.y),
            numbers.health,
            STOP,
        )
        duelist.site = seat * SITES // 2 + below(world, HEARTH + seat, SITES // 2)
        duelist.hearth_x, duelist.hearth_y = (
            world.sites[duelist.site].x,
            world.sites[duelist.site].y,
        )
    for index in range(CENTRAL):
        world.wells[index] = 1
    draw_spawn(world, numbers)


@inlined
def step(world: Record, numbers: Record) -> None:
    """Each seat's action for this tick is its `landing`."""
    world.tick += 1
    world.news_count = 0
    for seat in range(2):
        action = world.seats[seat].landing
        if action.verb == MOVE:
            turn(numbers, world.duelists[seat], action.x)
        elif action.verb != NOTHING:
            cast(world, numbers, world.duelists[seat], action)
    walk(world, numbers)
    tend_snares_and_wards(world, numbers)
    fire_and_fly(world, numbers)
    spawn_and_gather(world, numbers)
    bank_and_raid(world, numbers)
