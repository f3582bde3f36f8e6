"""What the rule book entitles a seat to know, as one number: `duel.host.entitlement`, compiled.

It shares no code with the compiled sight, senses and perception, which it is there to check.
"""

from math import atan2, pi, sqrt

import numpy as np

from peip_games.duel.compiled import world as record
from peip_games.duel.compiled.bolts import aim
from peip_games.duel.compiled.jit import compiled
from peip_games.duel.compiled.world import FLOOR, KINDS, WALL, WELLS, Record
from peip_games.duel.host.eyesight import on_the_way
from peip_games.duel.rules.geometry import COLUMNS, GRAINS, TICK_RATE, TILE, TILE_GRAINS

_REACH = 12
_WAYS = np.zeros((2 * _REACH + 1, 2 * _REACH + 1, 2 * _REACH + 1), np.int64)  # each ends with a 0
for _x, _y in np.ndindex(_WAYS.shape[:2]):
    _tiles = [down * COLUMNS + across for across, down in on_the_way(_x - _REACH, _y - _REACH)]
    _WAYS[_x, _y, : len(_tiles)] = _tiles
_UNHEARD = np.array([kind in ("spark", "pickup", "respawn", "land") for kind in KINDS])


@compiled
def lights(world: Record, numbers: Record, me: Record, x: int, y: int, person: bool) -> bool:
    """Whether a thing on this grain is seen; or a person, whom brush hides from outside it."""
    if _reaches(world, me.x, me.y, numbers.sight_tiles, x, y, person):
        return True
    for index in range(me.ward_count):
        ward = me.wards[index]
        if _reaches(world, ward.x, ward.y, numbers.ward_sight_tiles, x, y, person):
            return True
    return False


@compiled
def _reaches(
    world: Record, eye_x: int, eye_y: int, radius: int, x: int, y: int, person: bool
) -> bool:
    dx, dy = x // TILE_GRAINS - eye_x // TILE_GRAINS, y // TILE_GRAINS - eye_y // TILE_GRAINS
    if dx * dx + dy * dy >= (radius + 0.5) ** 2:
        return False
    eye = eye_y // TILE_GRAINS * COLUMNS + eye_x // TILE_GRAINS
    under = world.ground[eye + dy * COLUMNS + dx]
    if person and under != FLOOR and under != world.ground[eye]:
        return False
    way, index = _WAYS[dx + _REACH, dy + _REACH], 0
    while way[index]:
        if world.ground[eye + way[index]] == WALL:
            return False
        index += 1
    return True


@compiled
def knowledge(world: Record, numbers: Record, seat: int) -> int:
    """A sum of digests, so that the order of a list is no part of it."""
    me, rival, now = world.duelists[seat], world.duelists[1 - seat], world.tick
    known = _digest(0, me.bank, rival.bank, me.raiding, me.shielded_until > now)
    known += _looks(1, me, now) + _digest(2, me.rooted_until, me.protected_until, me.respawn_at, 0)
    known += _digest(3, me.ready_at[0], me.ready_at[1], me.ready_at[2], me.ready_at[3])
    if rival.health and lights(world, numbers, me, rival.x, rival.y, True):
        known += _looks(4, rival, now)
    if me.found_enemy_hearth:
        lit = lights(world, numbers, me, rival.hearth_x * GRAINS, rival.hearth_y * GRAINS, False)
        known += _digest(5, rival.hearth_x, rival.hearth_y, lit and rival.shielded_until > now, 0)
    for index in range(me.snare_count):
        snare = me.snares[index]
        known += _digest(6, snare.x // GRAINS, snare.y // GRAINS, snare.tick <= now, 0)
    return known + _things(world, numbers, me)


@compiled
def _things(world: Record, numbers: Record, me: Record) -> int:
    known = 0
    for index in range(WELLS):
        well, count = world.well_places[index], world.wells[index]
        if count and lights(world, numbers, me, well.x * GRAINS, well.y * GRAINS, False):
            known += _digest(7, well.x, well.y, count, 0)
    for index in range(world.heap_count):
        heap = world.heaps[index]
        if lights(world, numbers, me, heap.x, heap.y, False):
            known += _digest(7, heap.x // GRAINS, heap.y // GRAINS, heap.count, 0)
    for index in range(world.bolt_count):
        bolt = world.bolts[index]
        if lights(world, numbers, me, bolt.x, bolt.y, False):
            vx, vy = round(bolt.vx * TICK_RATE / GRAINS), round(bolt.vy * TICK_RATE / GRAINS)
            known += _digest(8 + bolt.seat, bolt.x // GRAINS, bolt.y // GRAINS, vx, vy)
    for seat in range(2):
        for index in range(world.duelists[seat].ward_count):
            ward = world.duelists[seat].wards[index]
            if seat == me.seat or lights(world, numbers, me, ward.x, ward.y, False):
                known += _digest(10, ward.x // GRAINS, ward.y // GRAINS, seat, 0)
    return known


@compiled
def news(world: Record, numbers: Record, seat: int) -> int:
    """What it may be told of the last tick."""
    me, told = world.duelists[seat], 0
    for index in range(world.news_count):
        item = world.news[index]
        kind, mine = item.kind, item.seat == seat
        of_a_person = kind not in (record.SPARK, record.HIT, record.PICKUP)
        its_own = (mine and kind != record.SPARK) or kind in (record.SPRUNG, record.RAID)
        if its_own or lights(world, numbers, me, item.x, item.y, of_a_person):
            told += _digest(20 + kind, item.x // GRAINS, item.y // GRAINS, mine, item.count)
        elif not _UNHEARD[kind]:
            dx, dy = item.x - me.x, item.y - me.y
            pixels = int(sqrt(dx * dx + dy * dy) / GRAINS)
            carries = numbers.rustle_hearing if kind == record.RUSTLE else numbers.hearing
            if (dx or dy) and (kind == record.ALARM or pixels <= carries):
                bearing = round(atan2(dy, dx) / pi * 4) % 8
                told += _digest(19, kind, bearing, min(2, 3 * pixels // numbers.hearing), 0)
    return told


@compiled
def _looks(who: int, duelist: Record, now: int) -> int:
    body = _digest(who, duelist.x // GRAINS, duelist.y // GRAINS, duelist.heading, duelist.health)
    held = duelist.rooted_until > now, duelist.protected_until > now
    east, south = aim(duelist, TILE) if duelist.fires_at else (0, 0)
    return _digest(_digest(body, duelist.carried, *held, 0), duelist.fires_at, east, south, 0)


@compiled
def _digest(kind: int, first: int, second: int, third: int, fourth: int) -> int:
    mixed = int(kind) + 1
    for each in np.int64(first), np.int64(second), np.int64(third), np.int64(fourth):
        mixed = (mixed ^ (mixed >> 29) ^ int(each)) * 0x5851F42D4C957F2D + 1
    return mixed ^ (mixed >> 32)
