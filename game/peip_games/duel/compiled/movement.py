"""Walking, and coming back after a knock-out."""

from peip_games.duel.compiled.jit import compiled, inlined
from peip_games.duel.compiled.news import happen
from peip_games.duel.compiled.sight import shows
from peip_games.duel.compiled.terrain import fits, in_brush
from peip_games.duel.compiled.world import EAST, RESPAWN, RUSTLE, SOUTH, Record
from peip_games.duel.rules.geometry import grains_a_tick, scaled, tile_under, to_grains


@compiled
def turn(numbers: Record, duelist: Record, heading: int) -> None:
    duelist.heading = heading
    speed = grains_a_tick(numbers.walk_speed)
    duelist.vx, duelist.vy = scaled(EAST[heading], SOUTH[heading], speed)


@inlined
def walk(world: Record, numbers: Record) -> None:
    for seat in range(2):
        duelist = world.duelists[seat]
        if not duelist.health:
            if world.tick >= duelist.respawn_at:
                _respawn(world, numbers, duelist)
        elif (duelist.vx or duelist.vy) and world.tick > duelist.rooted_until:
            _stride(world, numbers, duelist)


@inlined
def place(world: Record, numbers: Record, duelist: Record, x: int, y: int) -> None:
    duelist.x, duelist.y = x, y
    tile = tile_under(x, y)
    if tile != duelist.tile:
        duelist.tile = tile
        look_for_hearth(world, numbers, duelist)


@compiled
def look_for_hearth(world: Record, numbers: Record, duelist: Record) -> None:
    """Whenever its sight has moved. Which wells it sees is then worked out again, too."""
    duelist.looked = 0
    if not duelist.found_enemy_hearth:
        hearth = world.sites[world.duelists[1 - duelist.seat].site]
        duelist.found_enemy_hearth = shows(world, numbers, duelist, hearth.tile, False)


@inlined
def _stride(world: Record, numbers: Record, duelist: Record) -> None:
    x, y = duelist.x + duelist.vx, duelist.y + duelist.vy
    if not fits(world, x, y):
        if duelist.vx and fits(world, x, duelist.y):
            y = duelist.y
        elif duelist.vy and fits(world, duelist.x, y):
            x = duelist.x
        else:
            return
    place(world, numbers, duelist, x, y)
    if in_brush(world, duelist.tile) and world.tick % numbers.rustle_ticks == 0:
        happen(world, RUSTLE, duelist.seat, x, y, 0)


@compiled
def _respawn(world: Record, numbers: Record, duelist: Record) -> None:
    gate = world.gates[duelist.seat]
    x, y = to_grains(gate.x), to_grains(gate.y)
    place(world, numbers, duelist, x, y)
    duelist.health = numbers.health
    duelist.protected_until = world.tick + numbers.protection_ticks
    happen(world, RESPAWN, duelist.seat, x, y, 0)
