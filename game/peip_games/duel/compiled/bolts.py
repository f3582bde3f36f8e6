"""Bolts: release, flight, hits and knock-outs."""

from peip_games.duel.compiled.jit import compiled, inlined
from peip_games.duel.compiled.news import happen
from peip_games.duel.compiled.world import HIT, KNOCKOUT, SPARK, WALL, Record
from peip_games.duel.rules.geometry import GRAINS, grains_a_tick, scaled, tile_under, to_grains


@inlined
def fire_and_fly(world: Record, numbers: Record) -> None:
    for seat in range(2):
        if world.duelists[seat].fires_at == world.tick:
            _release(world, numbers, world.duelists[seat])
    kept = 0
    for index in range(world.bolt_count):
        if _flies_on(world, numbers, world.bolts[index]):
            world.bolts[kept] = world.bolts[index]
            kept += 1
    world.bolt_count = kept


@compiled
def aim(duelist: Record, size: int) -> tuple[int, int]:
    dx, dy = to_grains(duelist.target_x) - duelist.x, to_grains(duelist.target_y) - duelist.y
    return scaled(dx if dx or dy else duelist.forward, dy, size)


@compiled
def _release(world: Record, numbers: Record, duelist: Record) -> None:
    speed, bolt = grains_a_tick(numbers.bolt_speed), world.bolts[world.bolt_count]
    bolt.seat, bolt.x, bolt.y = duelist.seat, duelist.x, duelist.y
    bolt.vx, bolt.vy = aim(duelist, speed)
    bolt.until = world.tick + numbers.bolt_range * GRAINS // speed
    world.bolt_count += 1
    duelist.fires_at = 0


@inlined
def _flies_on(world: Record, numbers: Record, bolt: Record) -> bool:
    x, y = bolt.x + bolt.vx, bolt.y + bolt.vy
    if world.tick >= bolt.until or world.ground[tile_under(x, y)] == WALL:
        happen(world, SPARK, bolt.seat, bolt.x, bolt.y, 0)
        return False
    bolt.x, bolt.y = x, y
    victim, reach = world.duelists[1 - bolt.seat], numbers.hit_radius * GRAINS
    dx, dy = victim.x - x, victim.y - y
    if dx * dx + dy * dy > reach * reach or not victim.health:
        return True
    if world.tick < victim.protected_until:
        happen(world, SPARK, bolt.seat, x, y, 0)
    else:
        _hit(world, numbers, victim, x, y)
    return False


@compiled
def _hit(world: Record, numbers: Record, victim: Record, x: int, y: int) -> None:
    happen(world, HIT, victim.seat, x, y, 0)
    victim.health -= 1
    victim.raiding = 0
    if victim.health:
        return
    happen(world, KNOCKOUT, victim.seat, victim.x, victim.y, victim.carried)
    if victim.carried:
        heap = world.heaps[world.heap_count]
        heap.x, heap.y, heap.count = victim.x, victim.y, victim.carried
        world.heap_count += 1
    victim.carried = victim.fires_at = victim.rooted_until = 0
    victim.respawn_at = world.tick + numbers.respawn_ticks
