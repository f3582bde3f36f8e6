"""The referee's action firewall and its pacing: legality, the APM cap, reaction and aim."""

from peip.referee.pacing import APM_WINDOW_SECONDS
from peip_games.duel.compiled.action_table import is_legal
from peip_games.duel.compiled.chance import exponential, normal
from peip_games.duel.compiled.jit import compiled
from peip_games.duel.compiled.world import AIM, BOLT, MOST_ACTIONS, MOVE, NOTHING, REACTION, Record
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


@compiled
def judge(world: Record, seat: int, verb: int, x: int, y: int) -> None:
    """Reject the answer to this tick's observation, or schedule it."""
    own, me, now = world.seats[seat], world.duelists[seat], world.tick
    limits = own.limits
    capped = 0 < limits.allowance <= own.accepted
    oldest = own.actions[(own.accepted - limits.allowance) % MOST_ACTIONS]
    if not is_legal(world, me, verb) or (capped and now - oldest.observed < _WINDOW):
        own.rejected = 1
        return
    delay_us = limits.floor_us
    if limits.tail_us:
        delay_us += exponential(world, REACTION + seat, limits.tail_us)
    effect = max(now + 1, now - (-delay_us * TICK_RATE // 1_000_000))
    effect = max(effect, own.actions[(own.accepted - 1) % MOST_ACTIONS].effect + 1)
    if capped:
        effect = max(effect, oldest.effect + _WINDOW)
    if limits.aim_spread:
        milliradians = normal(world, AIM + seat, limits.aim_spread)
        if verb != MOVE:
            x, y = _deflected(me, verb, x, y, milliradians)
    action = own.actions[own.accepted % MOST_ACTIONS]
    action.verb, action.x, action.y, action.observed, action.effect = verb, x, y, now, effect
    own.accepted += 1


@compiled
def release(world: Record, seat: int) -> None:
    """Set what lands on the coming tick. One that has become illegal meanwhile fizzles."""
    own = world.seats[seat]
    own.landing.verb = NOTHING
    action = own.actions[own.released % MOST_ACTIONS]
    if own.released < own.accepted and action.effect == world.tick + 1:
        own.released += 1
        if is_legal(world, world.duelists[seat], action.verb):
            own.landing.verb, own.landing.x, own.landing.y = action.verb, action.x, action.y
        else:
            own.rejected = 1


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
