"""The referee's action firewall and its pacing: legality, the APM cap, reaction and aim."""

from peip.referee.pacing import APM_WINDOW_SECONDS, over_the_cap
from peip_games.duel.compiled.action_table import is_legal
from peip_games.duel.compiled.chance import exponential, normal
from peip_games.duel.compiled.jit import compiled, inlined
from peip_games.duel.compiled.world import (
    AIM,
    BLINK,
    BOLT,
    MOST_ACTIONS,
    MOVE,
    NOTHING,
    REACTION,
    Record,
)
from peip_games.duel.rules.actions import ABILITIES
from peip_games.duel.rules.geometry import (
    GRAINS,
    HEIGHT,
    TICK_RATE,
    TILE,
    WIDTH,
    divide,
    length,
    scaled,
)

_WINDOW = APM_WINDOW_SECONDS * TICK_RATE

# A seat's `rejected` holds a digit of base `_CODES` for each reason since its last observation.
_OVER_THE_CAP, _KNOCKED_OUT, _NOT_READY, _BUSY, _FIZZLED, _CODES = 1, 2, 3, 7, 16, 32
_HINDRANCES = {
    _KNOCKED_OUT: "knocked out",
    **{_NOT_READY + verb: f"{ability} is not ready" for verb, ability in enumerate(ABILITIES)},
    _BUSY + BOLT: "a bolt is already winding up",
    _BUSY + BLINK: "rooted by a snare",
}


@inlined
def judge(world: Record, seat: int, verb: int, x: int, y: int) -> None:
    """Reject the answer to this tick's observation, or schedule it."""
    own, me, now = world.seats[seat], world.duelists[seat], world.tick
    legal = is_legal(world, me, verb)
    if (now < own.capped_until) | (not legal):
        own.rejected = _OVER_THE_CAP if legal else _hindrance(world, me, verb)
    else:
        _schedule(world, seat, verb, x, y)


@compiled
def _schedule(world: Record, seat: int, verb: int, x: int, y: int) -> None:
    own, me, now, ring = world.seats[seat], world.duelists[seat], world.tick, world.actions[seat]
    limits = own.limits
    delay_us = limits.floor_us
    if limits.tail_us:
        delay_us += exponential(world, REACTION + seat, limits.tail_us)
    effect = max(now + 1, now - (-delay_us * TICK_RATE // 1_000_000))
    effect = max(effect, ring[(own.accepted - 1) % MOST_ACTIONS].effect + 1)
    if 0 < limits.allowance <= own.accepted:
        oldest = ring[(own.accepted - limits.allowance) % MOST_ACTIONS]
        effect = max(effect, oldest.effect + _WINDOW)
    if limits.aim_spread:
        milliradians = normal(world, AIM + seat, limits.aim_spread)
        if verb != MOVE:
            x, y = _deflected(me, verb, x, y, milliradians)
    action = ring[own.accepted % MOST_ACTIONS]
    action.verb, action.x, action.y, action.observed, action.effect = verb, x, y, now, effect
    if own.released == own.accepted:
        own.next_effect = effect
    own.accepted += 1
    if 0 < limits.allowance <= own.accepted:
        own.capped_until = ring[(own.accepted - limits.allowance) % MOST_ACTIONS].observed + _WINDOW


@inlined
def release(world: Record, seat: int) -> None:
    """Set what lands on the coming tick. One that has become illegal meanwhile fizzles."""
    own = world.seats[seat]
    own.landing.verb = NOTHING
    if own.next_effect == world.tick + 1:
        action = world.actions[seat, own.released % MOST_ACTIONS]
        own.released += 1
        # With none waiting, this is an old action's tick, which has passed.
        own.next_effect = world.actions[seat, own.released % MOST_ACTIONS].effect
        if is_legal(world, world.duelists[seat], action.verb):
            own.landing.verb, own.landing.x, own.landing.y = action.verb, action.x, action.y
        else:
            reason = _FIZZLED + _hindrance(world, world.duelists[seat], action.verb)
            own.rejected = own.rejected * _CODES + reason


@inlined
def _hindrance(world: Record, me: Record, verb: int) -> int:
    """Of a cast that is not legal."""
    reason = _NOT_READY + verb if me.ready_at[verb] > world.tick else _BUSY + verb
    return reason if me.health else _KNOCKED_OUT


def reasons(rejected: int, allowance: int) -> tuple[str, ...]:
    """A seat's `rejected` in the referee's words."""
    if not rejected:
        return ()
    earlier, code = divmod(rejected, _CODES)
    words = over_the_cap(allowance) if code == _OVER_THE_CAP else _HINDRANCES[code % _FIZZLED]
    return *reasons(earlier, allowance), f"fizzled: {words}" if code > _FIZZLED else words


@compiled
def _deflected(me: Record, verb: int, x: int, y: int, milliradians: int) -> tuple[int, int]:
    my_x, my_y = me.x // GRAINS, me.y // GRAINS
    dx, dy = x - my_x, y - my_y
    if verb == BOLT and length(dx, dy) < TILE:
        dx, dy = scaled(dx, dy, TILE) if dx or dy else (me.forward * TILE, 0)
    dx, dy = dx - divide(dy * milliradians, 1000), dy + divide(dx * milliradians, 1000)
    while not (0 <= my_x + dx < WIDTH and 0 <= my_y + dy < HEIGHT):
        dx, dy = divide(dx * 15, 16), divide(dy * 15, 16)
    return my_x + dx, my_y + dy
