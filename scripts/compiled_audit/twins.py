"""Making a twin: the same to one seat, and drawn anew in what it should not know."""

from random import randint, randrange

from compiled_audit.judge import lights
from peip_games.duel.compiled import world as record
from peip_games.duel.compiled.jit import compiled
from peip_games.duel.compiled.movement import turn
from peip_games.duel.compiled.terrain import fits
from peip_games.duel.compiled.world import SITES, STOP, WELLS, Record
from peip_games.duel.rules.geometry import (
    GRAINS,
    HEIGHT,
    TILE_GRAINS,
    WIDTH,
    grains_a_tick,
    scaled,
    tile_under,
)
from peip_games.duel.rules.terrain import inside_the_ring

PARTS = "position", "body", "timers", "hearth", "snares", "wards", "bolts", "embers", "future"
POSITION, BODY, TIMERS, HEARTH, SNARES, WARDS, BOLTS, EMBERS, FUTURE = range(len(PARTS))
_NEAR = 9 * TILE_GRAINS  # so that many things lie at the edge of sight


@compiled
def redraw(world: Record, numbers: Record, seat: int) -> None:
    """All the parts in a quarter of the twins, and a few in the rest, which then last longer."""
    me, rival = world.duelists[seat], world.duelists[1 - seat]
    parts = (1 << len(PARTS)) - 1
    if randrange(4):
        parts = randint(0, parts) & randint(0, parts) | 1 << randrange(len(PARTS))
    if not lights(world, numbers, me, rival.x, rival.y, True):
        _rival(world, numbers, me, rival, parts)
    if parts >> TIMERS & 1:
        for verb in range(record.MOVE):
            rival.ready_at[verb] = world.tick + randrange(2) * randint(1, 600)
        rival.raiding, rival.found_enemy_hearth = randrange(numbers.raid_ticks), randrange(2)
    if parts >> HEARTH & 1:
        _hearth(world, numbers, me, rival)
    _traps(world, numbers, me, rival, parts)
    if parts >> BOLTS & 1:
        _bolts(world, numbers, me)
    if parts >> EMBERS & 1:
        _embers(world, numbers, me)
    if parts >> FUTURE & 1:
        world.next_spawn = world.tick + randint(1, numbers.ember_interval)
        world.next_well = randrange(WELLS)
        for stream in record.EMBERS, record.AIM + rival.seat, record.REACTION + rival.seat:
            world.streams[stream] = randrange(1 << 62)
    # What the stepper has kept for the seat must be made again, from the twin's own secrets.
    world.seats[seat].features_key = me.looked = rival.looked = 0


@compiled
def _rival(world: Record, numbers: Record, me: Record, rival: Record, parts: int) -> None:
    if parts >> POSITION & 1:
        x, y, spread = (rival.x, rival.y, TILE_GRAINS) if randrange(2) else (me.x, me.y, 2 * _NEAR)
        x, y = _unseen_spot(world, numbers, me, x, y, spread, True)
        if x:
            rival.x, rival.y, rival.tile = x, y, tile_under(x, y)
    if parts >> BODY & 1:
        turn(numbers, rival, randint(0, STOP))
        rival.health, rival.carried = randint(0, numbers.health), randint(0, numbers.carry_limit)
        rival.respawn_at = world.tick + randint(1, numbers.respawn_ticks)
        rival.rooted_until = world.tick + randrange(2) * randint(1, numbers.root_ticks)
        rival.protected_until = world.tick + randrange(2) * randint(1, numbers.protection_ticks)
        winding = rival.health and not randrange(4)
        rival.fires_at = world.tick + randint(1, numbers.bolt_windup) if winding else 0
        rival.target_x, rival.target_y = randrange(WIDTH), randrange(HEIGHT)


@compiled
def _hearth(world: Record, numbers: Record, me: Record, rival: Record) -> None:
    index = rival.seat * SITES // 2 + randrange(SITES // 2)
    site = world.sites[index if not me.found_enemy_hearth else rival.site]
    if not lights(world, numbers, me, site.x * GRAINS, site.y * GRAINS, False):
        rival.shielded_until = world.tick + randrange(2) * randint(1, numbers.raid_cooldown)
        if not me.found_enemy_hearth:
            rival.site, rival.hearth_x, rival.hearth_y = index, site.x, site.y


@compiled
def _traps(world: Record, numbers: Record, me: Record, rival: Record, parts: int) -> None:
    if parts >> SNARES & 1:
        rival.snare_count = randint(0, numbers.snare_limit)
        for index in range(rival.snare_count):
            snare = rival.snares[index]  # which is hidden even in plain sight
            snare.x, snare.y = _spot_near(me.x, me.y, _NEAR)
            snare.tick = world.tick + randint(0, numbers.snare_arming)
    if parts >> WARDS & 1:
        for index in range(rival.ward_count):
            ward = rival.wards[index]
            ward.tick += randint(0, 100)
            x, y = _unseen_spot(world, numbers, me, me.x, me.y, _NEAR, False)
            if x and not lights(world, numbers, me, ward.x, ward.y, False):
                ward.x, ward.y = x, y


@compiled
def _bolts(world: Record, numbers: Record, me: Record) -> None:
    kept = 0
    for index in range(world.bolt_count):
        if lights(world, numbers, me, world.bolts[index].x, world.bolts[index].y, False):
            world.bolts[kept] = world.bolts[index]
            kept += 1
    for _ in range(randrange(4)):
        bolt, speed = world.bolts[kept], grains_a_tick(numbers.bolt_speed)
        bolt.x, bolt.y = _unseen_spot(world, numbers, me, me.x, me.y, _NEAR, False)
        bolt.vx, bolt.vy = scaled(randint(-9, 9), 2 * randint(-5, 4) + 1, speed)
        bolt.seat, bolt.until = 1 - me.seat, world.tick + randint(1, 30)
        kept += bolt.x > 0
    world.bolt_count = kept


@compiled
def _embers(world: Record, numbers: Record, me: Record) -> None:
    for index in range(WELLS):
        well = world.well_places[index]
        if not lights(world, numbers, me, well.x * GRAINS, well.y * GRAINS, False):
            world.wells[index] = randint(0, numbers.well_capacity)
    for _ in range(randrange(3)):
        heap = world.heaps[world.heap_count]
        heap.x, heap.y = _unseen_spot(world, numbers, me, me.x, me.y, _NEAR, False)
        heap.count = randint(1, 5)
        world.heap_count += heap.x > 0


@compiled
def _unseen_spot(
    world: Record, numbers: Record, me: Record, x: int, y: int, spread: int, person: bool
) -> tuple[int, int]:
    """Zeros if none is found."""
    for _ in range(20):
        spot = _spot_near(x, y, spread)
        if fits(world, *spot) and not lights(world, numbers, me, *spot, person):
            return spot
    return 0, 0


@compiled
def _spot_near(x: int, y: int, spread: int) -> tuple[int, int]:
    return inside_the_ring(x + randint(-spread, spread), y + randint(-spread, spread))
