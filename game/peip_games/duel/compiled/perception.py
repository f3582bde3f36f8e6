"""The things that a seat perceives and attends to: the opponent, bolts, sounds and embers."""

from math import sqrt

from peip_games.duel.arrays.packing import FEW, NEAR
from peip_games.duel.compiled.jit import compiled, inlined
from peip_games.duel.compiled.sight import shows
from peip_games.duel.compiled.world import ALARM, EAST, SOUTH, WELLS, Record
from peip_games.duel.rules.geometry import GRAINS, TICK_RATE, divide, tile_under

ENEMIES, BOLTS, EMBERS, SOUNDS, SNARES, WARDS, DROPPED = range(7)  # the list that a thing is in


@compiled
def sees_opponent(world: Record, numbers: Record, seat: int) -> bool:
    enemy = world.duelists[1 - seat]
    return bool(enemy.health) and shows(world, numbers, world.duelists[seat], enemy.tile, True)


@inlined
def place(me: Record, x: int, y: int) -> tuple[float, float, float]:
    """Of a pixel: nearness, east and south."""
    east, south = (x - me.x // GRAINS) * me.forward, (y - me.y // GRAINS) * me.forward
    scale = NEAR + sqrt(east * east + south * south)
    return NEAR / scale, east / scale, south / scale


@inlined
def perceive(world: Record, numbers: Record, seat: int, scratch: Record) -> None:
    """Fill `scratch.things`, each with the row that the vector has for it."""
    me, enemy, own = world.duelists[seat], world.duelists[1 - seat], world.seats[seat]
    scratch.count = 0
    if sees_opponent(world, numbers, seat):
        _note(scratch, me, ENEMIES, enemy.x // GRAINS, enemy.y // GRAINS, 0, 0)
    _bolts(world, numbers, me, scratch)
    _embers(world, numbers, me, scratch)
    for index in range(scratch.percept_counts[seat]):
        sound = scratch.percepts[seat, index]
        if not sound.seen:
            thing = scratch.things[scratch.count]
            scratch.count += 1
            thing.list = SOUNDS
            thing.urgency = (2 << 58) + (int(sound.kind != ALARM) << 2) + sound.y
            row = thing.row
            row[0], row[3] = (3 - sound.y) / 3, sound.kind
            row[1], row[2] = EAST[sound.x] * me.forward, SOUTH[sound.x] * me.forward
    if own.limits.attention:
        _attend(scratch, own.limits.attention)
    _traps(world, numbers, me, scratch)


@inlined
def _note(scratch: Record, me: Record, kind: int, x: int, y: int, rank: int, tie: int) -> Record:
    """Urgency packs the order of `body.attend` into one number. Returns the thing."""
    thing = scratch.things[scratch.count]
    scratch.count += 1
    dx, dy = (x - me.x // GRAINS) * me.forward, (y - me.y // GRAINS) * me.forward
    thing.list = kind
    thing.urgency = (rank << 58) + (dx * dx + dy * dy << 36) + (dx + 1024 << 24)
    thing.urgency += (int(dy > 0) << 23) + tie
    thing.row[0], thing.row[1], thing.row[2] = place(me, x, y)
    thing.row[3] = thing.row[4] = thing.row[5] = 0
    return thing


@inlined
def _bolts(world: Record, numbers: Record, me: Record, scratch: Record) -> None:
    for index in range(world.bolt_count):
        bolt = world.bolts[index]
        if shows(world, numbers, me, tile_under(bolt.x, bolt.y), False):
            vx, vy = divide(bolt.vx * TICK_RATE, GRAINS), divide(bolt.vy * TICK_RATE, GRAINS)
            mine, tie = bolt.seat == me.seat, (vx + 1024 << 11) + vy + 1024
            x, y, speed = bolt.x // GRAINS, bolt.y // GRAINS, max(sqrt(vx * vx + vy * vy), 1)
            row = _note(scratch, me, BOLTS, x, y, 4 if mine else 1, tie).row
            row[3], row[4], row[5] = vx * me.forward / speed, vy * me.forward / speed, mine


@inlined
def _embers(world: Record, numbers: Record, me: Record, scratch: Record) -> None:
    own = world.seats[me.seat]
    if not me.looked:
        me.looked, own.lit_wells = 1, 0
        for index in range(WELLS):
            lit = shows(world, numbers, me, world.well_places[index].tile, False)
            own.lit_wells |= lit << index
    for index in range(WELLS if own.lit_wells else 0):
        well, count = world.well_places[index], world.wells[index]
        if (own.lit_wells >> index & 1) * count:
            _note(scratch, me, EMBERS, well.x, well.y, 3, count).row[3] = count / (count + FEW)
    for index in range(world.heap_count):
        heap = world.heaps[index]
        if shows(world, numbers, me, tile_under(heap.x, heap.y), False):
            x, y, count = heap.x // GRAINS, heap.y // GRAINS, heap.count
            _note(scratch, me, EMBERS, x, y, 3, count).row[3] = count / (count + FEW)


@compiled
def _attend(scratch: Record, limit: int) -> None:
    """Drop the least urgent, and of equals the later."""
    for _ in range(scratch.count - limit):
        worst = 0
        for index in range(1, scratch.count):
            if scratch.things[index].urgency >= scratch.things[worst].urgency:
                worst = index
        scratch.things[worst].list, scratch.things[worst].urgency = DROPPED, -1


@inlined
def _traps(world: Record, numbers: Record, me: Record, scratch: Record) -> None:
    for index in range(me.snare_count):
        snare = me.snares[index]
        thing = _note(scratch, me, SNARES, snare.x // GRAINS, snare.y // GRAINS, 0, 0)
        thing.row[3] = world.tick >= snare.tick
    for seat in range(2):
        owner = world.duelists[seat]
        for index in range(owner.ward_count):
            ward, mine = owner.wards[index], seat == me.seat
            if mine or shows(world, numbers, me, tile_under(ward.x, ward.y), False):
                _note(scratch, me, WARDS, ward.x // GRAINS, ward.y // GRAINS, 0, 0).row[3] = mine
