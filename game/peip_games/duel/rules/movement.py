"""Walking, and coming back after a knock-out."""

from peip_games.duel.rules.geometry import (
    STEPS,
    Direction,
    grains_a_tick,
    scaled,
    tile_at,
    tile_under,
    to_grains,
)
from peip_games.duel.rules.numbers import walk_speed
from peip_games.duel.rules.sight import lit_for
from peip_games.duel.rules.terrain import inside_the_ring
from peip_games.duel.rules.world import Duelist, Happening, World


def turn(world: World, duelist: Duelist, heading: Direction) -> None:
    duelist.heading = heading
    speed = walk_speed(world.numbers, duelist.edge.handicap)
    duelist.vx, duelist.vy = scaled(*STEPS[heading], grains_a_tick(speed))


def walk(world: World, news: list[Happening]) -> None:
    tick = world.tick
    for duelist in world.duelists:
        if not duelist.health:
            if tick >= duelist.respawn_at:
                _respawn(world, duelist, news)
        elif (duelist.vx or duelist.vy) and tick > duelist.rooted_until:
            _stride(world, duelist, news)


def place(world: World, duelist: Duelist, x: int, y: int) -> None:
    duelist.x, duelist.y = x, y
    tile = tile_under(x, y)
    if tile != duelist.tile:
        duelist.tile = tile
        look_for_hearth(world, duelist)


def look_for_hearth(world: World, duelist: Duelist) -> None:
    """A hearth does not move, so once seen it stays known."""
    if not duelist.found_enemy_hearth:
        hearth = world.opponent(duelist.seat).hearth
        duelist.found_enemy_hearth = tile_at(hearth.x, hearth.y) in lit_for(world, duelist)


def _stride(world: World, duelist: Duelist, news: list[Happening]) -> None:
    grid = world.terrain.grid
    x, y = duelist.x + duelist.vx, duelist.y + duelist.vy
    if duelist.edge.ignore_walls:
        x, y = inside_the_ring(x, y)
    elif not grid.fits(x, y):
        x, y = grid.slide(duelist.x, duelist.y, duelist.vx, duelist.vy)
        if x == duelist.x and y == duelist.y:
            return
    place(world, duelist, x, y)
    if grid.thicket[duelist.tile] and world.tick % world.numbers.rustle_ticks == 0:
        news.append(Happening("rustle", duelist.seat, x, y))


def _respawn(world: World, duelist: Duelist, news: list[Happening]) -> None:
    gate = world.terrain.gates[duelist.seat]
    place(world, duelist, to_grains(gate.x), to_grains(gate.y))
    duelist.health = world.numbers.health
    duelist.protected_until = world.tick + world.numbers.protection_ticks
    news.append(Happening("respawn", duelist.seat, duelist.x, duelist.y))
