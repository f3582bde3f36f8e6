"""What the limits that stand in for a body mean in the duel: narrow attention, and unsteady aim."""

from typing import TypeVar

from msgspec.structs import replace

from peip_games.duel.rules.actions import Action, Cast
from peip_games.duel.rules.geometry import HEIGHT, TILE, WIDTH, divide, forward_from, length, scaled
from peip_games.duel.rules.observation import BANDS, Bolt, Embers, Enemy, Observation, Sound

Thing = Enemy | Bolt | Embers | Sound
Seen = TypeVar("Seen", bound=Observation)


def attend(seen: Seen, limit: int) -> Seen:
    things: tuple[Thing, ...] = seen.enemies + seen.bolts + seen.embers + seen.sounds
    if len(things) <= limit:
        return seen
    ranked = sorted(range(len(things)), key=lambda index: _urgency(seen, things[index]))
    kept = [things[index] for index in sorted(ranked[:limit])]
    return replace(
        seen,
        enemies=tuple(thing for thing in kept if isinstance(thing, Enemy)),
        bolts=tuple(thing for thing in kept if isinstance(thing, Bolt)),
        embers=tuple(thing for thing in kept if isinstance(thing, Embers)),
        sounds=tuple(thing for thing in kept if isinstance(thing, Sound)),
    )


def _urgency(seen: Observation, thing: Thing) -> tuple[int, ...]:
    """Opponents, their bolts, sounds, embers, and last one's own bolts; the nearest first."""
    if isinstance(thing, Sound):
        return 2, thing.kind != "alarm", BANDS.index(thing.distance)
    if isinstance(thing, Bolt):
        rank = 4 if thing.mine else 1
    else:
        rank = 0 if isinstance(thing, Enemy) else 3
    dx, dy = thing.x - seen.me.x, thing.y - seen.me.y
    # Ties are broken as seen from one's own end, so that both seats are treated alike.
    forward = forward_from(seen.hearth.x)
    return rank, dx * dx + dy * dy, dx * forward, dy * forward


def deflect(seen: Observation, action: Action, milliradians: int) -> Action:
    if not isinstance(action, Cast):
        return action
    dx, dy = action.x - seen.me.x, action.y - seen.me.y
    if action.ability == "bolt" and length(dx, dy) < TILE:
        # A bolt needs only a direction, and so near a target could not be turned by whole pixels.
        dx, dy = scaled(dx, dy, TILE) if dx or dy else (forward_from(seen.hearth.x) * TILE, 0)
    return Cast(action.ability, *turned(seen, dx, dy, milliradians))


def turned(seen: Observation, dx: int, dy: int, milliradians: int) -> tuple[int, int]:
    """The place on the map at this offset from the seat, turned aside."""
    dx, dy = dx - divide(dy * milliradians, 1000), dy + divide(dx * milliradians, 1000)
    # Drawn in along its own line: clamping it to the map's edge would undo some of the turn.
    while not (0 <= seen.me.x + dx < WIDTH and 0 <= seen.me.y + dy < HEIGHT):
        dx, dy = divide(dx * 15, 16), divide(dy * 15, 16)
    return seen.me.x + dx, seen.me.y + dy
