"""Bolts: release, flight, hits and knock-outs."""

from peip_games.duel.rules.geometry import (
    GRAINS,
    forward_from,
    grains_a_tick,
    scaled,
    tile_under,
    to_grains,
)
from peip_games.duel.rules.world import Bolt, Duelist, Happening, Heap, World


def fire_and_fly(world: World, news: list[Happening]) -> None:
    for duelist in world.duelists:
        if duelist.fires_at == world.tick:
            _release(world, duelist)
    if world.bolts:
        world.bolts = [bolt for bolt in world.bolts if _flies_on(world, bolt, news)]


def aim(duelist: Duelist, size: int) -> tuple[int, int]:
    """The way that the bolt being wound up would go now, as an offset of this size."""
    assert duelist.target is not None
    dx, dy = to_grains(duelist.target.x) - duelist.x, to_grains(duelist.target.y) - duelist.y
    if dx == dy == 0:
        dx = forward_from(duelist.hearth.x)  # at one's own feet: toward the opponent's half
    return scaled(dx, dy, size)


def _release(world: World, duelist: Duelist) -> None:
    speed = grains_a_tick(world.numbers.bolt_speed)
    until = world.tick + world.numbers.bolt_range * GRAINS // speed
    world.bolts.append(Bolt(duelist.seat, duelist.x, duelist.y, *aim(duelist, speed), until))
    duelist.target, duelist.fires_at = None, 0


def _flies_on(world: World, bolt: Bolt, news: list[Happening]) -> bool:
    x, y = bolt.x + bolt.vx, bolt.y + bolt.vy
    if world.tick >= bolt.until or world.terrain.grid.wall[tile_under(x, y)]:
        news.append(Happening("spark", bolt.seat, bolt.x, bolt.y))
        return False
    bolt.x, bolt.y = x, y
    victim = nearest_opponent(world, bolt.seat, x, y, world.numbers.hit_radius * GRAINS)
    if victim is None:
        return True
    if world.tick < victim.protected_until:
        news.append(Happening("spark", bolt.seat, x, y))
        return False
    hit(world, bolt.seat, victim, x, y, news)
    return False


def nearest_opponent(world: World, seat: int, x: int, y: int, reach: int) -> Duelist | None:
    """Of those who stand within reach of a place. A bolt goes through its caster's partner."""
    nearest, least = None, reach * reach + 1
    for duelist in world.opponents(seat):
        dx, dy = duelist.x - x, duelist.y - y
        if dx * dx + dy * dy < least and duelist.health:
            nearest, least = duelist, dx * dx + dy * dy
    return nearest


def hit(world: World, by: int, victim: Duelist, x: int, y: int, news: list[Happening]) -> None:
    news.append(Happening("hit", victim.seat, x, y, by=by))
    damage = 1 + world.duelists[by].edge.handicap.extra_damage
    victim.health = max(0, victim.health - damage)
    victim.raiding = 0
    if victim.health:
        return
    news.append(Happening("knockout", victim.seat, victim.x, victim.y, victim.carried, by))
    if victim.carried:
        world.heaps.append(Heap(victim.x, victim.y, victim.carried))
    victim.carried = victim.fires_at = victim.rooted_until = 0
    victim.target = None
    victim.respawn_at = world.tick + world.numbers.respawn_ticks
