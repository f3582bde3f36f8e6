"""The duel's actions as the rows of a table, and which of them are legal."""

from peip_games.duel.arrays.layout import BOLT_ROWS
from peip_games.duel.compiled.jit import inlined
from peip_games.duel.compiled.perception import sees_opponent
from peip_games.duel.compiled.world import (
    BLINK,
    BOLT,
    EAST,
    MOVE,
    NOTHING,
    SNARE,
    SOUTH,
    STOP,
    Record,
)
from peip_games.duel.rules.geometry import GRAINS, HEIGHT, WIDTH

_AIMS = 9  # eight bearings and the enemy, as there are eight headings and "stop"


@inlined
def is_legal(world: Record, me: Record, verb: int) -> bool:
    """Written with no branch, which random play would make a processor guess wrong."""
    busy = (verb == BOLT) & (me.fires_at > 0) | (verb == BLINK) & (me.rooted_until > world.tick)
    able = (me.health > 0) & (me.ready_at[verb % MOVE] <= world.tick) & (not busy)
    return bool(able | (verb == MOVE))


@inlined
def write_mask(world: Record, me: Record, mask: Record) -> None:
    for row in range(BOLT_ROWS):
        mask[row] = 1
    for verb in range(MOVE):
        legal = is_legal(world, me, verb)
        for aim in range(_AIMS):
            mask[BOLT_ROWS + verb * _AIMS + aim] = legal


@inlined
def action_of(world: Record, numbers: Record, seat: int, row: int) -> tuple[int, int, int]:
    """Its verb, x and y."""
    me, enemy = world.duelists[seat], world.duelists[1 - seat]
    verb, aim = (row - BOLT_ROWS) // _AIMS, (row - 1) % _AIMS
    if row < BOLT_ROWS:
        heading = aim if aim == STOP or seat == 0 else (aim + 4) % 8
        return (MOVE if row else NOTHING), heading, 0
    if aim != STOP:
        east, south = EAST[aim] * me.forward, SOUTH[aim] * me.forward
    elif sees_opponent(world, numbers, seat):
        return verb, enemy.x // GRAINS, enemy.y // GRAINS
    else:
        east, south = me.forward if me.heading == STOP else EAST[me.heading], SOUTH[me.heading]
    x, y, reach = me.x // GRAINS, me.y // GRAINS, _range(numbers, verb)
    if east:
        reach = min(reach, WIDTH - 1 - x if east > 0 else x)
    if south:
        reach = min(reach, HEIGHT - 1 - y if south > 0 else y)
    return verb, x + east * reach, y + south * reach


@inlined
def _range(numbers: Record, verb: int) -> int:
    if verb in (BOLT, BLINK):
        return int(numbers.bolt_range if verb == BOLT else numbers.blink_range)
    return int(numbers.snare_range if verb == SNARE else numbers.ward_range)
