"""An observation as a vector, written straight from the world through the seat's senses."""

import numpy as np

from peip_games.duel.arrays import layout
from peip_games.duel.arrays.packing import FEW
from peip_games.duel.compiled.bolts import aim
from peip_games.duel.compiled.jit import compiled, inlined
from peip_games.duel.compiled.map_features import refresh_features
from peip_games.duel.compiled.perception import DROPPED, ENEMIES, SOUNDS, perceive, place
from peip_games.duel.compiled.sight import shows
from peip_games.duel.compiled.world import (
    BLINK,
    BOLT,
    EAST,
    MAP_FEATURES,
    SNARE,
    SOUTH,
    WARD,
    Record,
)
from peip_games.duel.rules.geometry import GRAINS, HEIGHT, TILE, WIDTH

# By list of things: where its slots start, how many there are, and how wide each is.
_STARTS = layout.ENEMY, layout.BOLTS, layout.EMBERS, layout.SOUNDS, layout.SNARES, layout.WARDS
_SLOTS = 1, 4, 4, 1, 2, 4
_WIDTHS = 3, 6, 4, 3, 4, 4


@compiled
def encode(world: Record, numbers: Record, seat: int, scratch: Record, vector: Record) -> None:
    me, enemy = world.duelists[seat], world.duelists[1 - seat]
    for index in range(layout.SIZE):
        vector[index] = 0
    _own(world, numbers, seat, vector)
    refresh_features(world, seat, scratch)
    for index in range(MAP_FEATURES):
        vector[layout.WAY_HOME + index] = world.features[seat, index]
    if me.found_enemy_hearth:
        _place(vector, layout.ENEMY_HEARTH, me, enemy.hearth_x, enemy.hearth_y)
        if shows(world, numbers, me, world.sites[enemy.site].tile, False):
            vector[layout.ENEMY_HEARTH + 3] = 1 if enemy.shielded_until > world.tick else -1
    _events(me, scratch, vector)

    perceive(world, numbers, seat, scratch)
    for index in range(scratch.count):
        thing = scratch.things[index]
        if thing.list == ENEMIES:
            _body(world, numbers, enemy, me.forward, vector, layout.ENEMY_BODY)
            vector[layout.ENEMY_ROOTED] = enemy.rooted_until > world.tick
            vector[layout.ENEMY_PROTECTED] = enemy.protected_until > world.tick
        if thing.list != DROPPED:
            width, at = _WIDTHS[thing.list], _STARTS[thing.list]
            at += width * int(thing.row[3]) if thing.list == SOUNDS else 0
            _insert(vector, at, _SLOTS[thing.list], width, thing.row)


@inlined
def _own(world: Record, numbers: Record, seat: int, vector: Record) -> None:
    me, enemy, tick = world.duelists[seat], world.duelists[1 - seat], world.tick
    x, y, forward = me.x // GRAINS, me.y // GRAINS, me.forward
    vector[layout.TIME] = tick / numbers.match_ticks
    vector[layout.BANK] = me.bank / (me.bank + 4 * FEW)
    vector[layout.ENEMY_BANK] = enemy.bank / (enemy.bank + 4 * FEW)
    vector[layout.REJECTED] = world.seats[seat].rejected > 0
    vector[layout.POSITION] = (2 * x + 1 - WIDTH) * forward / WIDTH
    vector[layout.POSITION + 1] = (2 * y + 1 - HEIGHT) * forward / HEIGHT
    vector[layout.WITHIN_TILE] = (x % TILE * 2 + 1 - TILE) * forward / TILE
    vector[layout.WITHIN_TILE + 1] = (y % TILE * 2 + 1 - TILE) * forward / TILE
    _body(world, numbers, me, forward, vector, layout.BODY)
    vector[layout.COOLDOWNS + BOLT] = max(me.ready_at[BOLT] - tick, 0) / numbers.bolt_cooldown
    vector[layout.COOLDOWNS + BLINK] = max(me.ready_at[BLINK] - tick, 0) / numbers.blink_cooldown
    vector[layout.COOLDOWNS + SNARE] = max(me.ready_at[SNARE] - tick, 0) / numbers.snare_cooldown
    vector[layout.COOLDOWNS + WARD] = max(me.ready_at[WARD] - tick, 0) / numbers.ward_cooldown
    vector[layout.ROOTED] = max(me.rooted_until - tick, 0) / numbers.root_ticks
    vector[layout.PROTECTED] = max(me.protected_until - tick, 0) / numbers.protection_ticks
    vector[layout.RESPAWN] = 0 if me.health else (me.respawn_at - tick) / numbers.respawn_ticks
    vector[layout.RAIDING] = me.raiding / numbers.raid_ticks
    _place(vector, layout.HEARTH, me, me.hearth_x, me.hearth_y)
    vector[layout.HEARTH + 3] = 1 if me.shielded_until > tick else -1


@inlined
def _body(
    world: Record, numbers: Record, duelist: Record, forward: int, vector: Record, at: int
) -> None:
    vector[at], vector[at + 1] = EAST[duelist.heading] * forward, SOUTH[duelist.heading] * forward
    vector[at + layout.HEALTH] = duelist.health / numbers.health
    vector[at + layout.CARRIED] = duelist.carried / (duelist.carried + 1)
    if duelist.fires_at:
        east, south = aim(duelist, TILE)
        vector[at + layout.AIM], vector[at + layout.AIM + 1] = (
            east * forward / TILE,
            south * forward / TILE,
        )
        vector[at + layout.WINDUP] = (duelist.fires_at - world.tick) / numbers.bolt_windup


@inlined
def _events(me: Record, scratch: Record, vector: Record) -> None:
    row = scratch.things[0].row
    for index in range(scratch.percept_counts[me.seat]):
        event = scratch.percepts[me.seat, index]
        if event.seen:
            row[0], row[1], row[2] = place(me, event.x, event.y)
            row[3], row[4] = 1 if event.mine else -1, event.count / (event.count + FEW)
            _insert(vector, layout.EVENTS + 5 * event.kind, 1, 5, row)


@inlined
def _place(vector: Record, at: int, me: Record, x: int, y: int) -> None:
    vector[at], vector[at + 1], vector[at + 2] = place(me, x, y)


@inlined
def _insert(vector: Record, at: int, slots: int, width: int, row: Record) -> None:
    """Keep the greatest rows, in falling order. A blank slot is less than any row."""
    for start in range(at, at + slots * width, width):
        column = 0
        while column < width - 1 and np.float32(row[column]) == vector[start + column]:
            column += 1
        if np.float32(row[column]) > vector[start + column]:
            for index in range(at + slots * width - 1, start + width - 1, -1):
                vector[index] = vector[index - width]
            for column in range(width):
                vector[start + column] = row[column]
            return
