"""Who sees or hears a happening. It is judged as it happens, not when a seat next looks."""

from msgspec import Struct

from peip_games.duel.rules.geometry import GRAINS, direction_of, length, tile_under
from peip_games.duel.rules.observation import BANDS, Event, EventKind, Sound
from peip_games.duel.rules.sight import lit_for, spots
from peip_games.duel.rules.world import Duelist, Happening, World

Percept = Event | Sound | None

_ON_THE_GROUND: frozenset[EventKind] = frozenset({"spark", "hit", "pickup"})  # brush is no cover
_SILENT: frozenset[EventKind] = frozenset({"spark", "pickup", "respawn", "land"})
_TOLD_TO_OWNER: frozenset[EventKind] = frozenset({"sprung", "raid"})  # of the snare, of the hearth


class Witnessed(Struct, frozen=True, gc=False):
    happening: Happening
    percepts: tuple[Percept, ...]  # by seat


def witness(world: World, happening: Happening) -> Witnessed:
    percepts = [_perceive(world, viewer, happening) for viewer in world.duelists]
    return Witnessed(happening, tuple(percepts))


def _perceive(world: World, viewer: Duelist, happening: Happening) -> Percept:
    if _witnesses(world, viewer, happening):
        x, y = happening.x // GRAINS, happening.y // GRAINS
        return Event(happening.kind, x, y, happening.seat == viewer.seat, happening.count)
    return None if happening.kind in _SILENT else _hear(world, viewer, happening)


def _witnesses(world: World, viewer: Duelist, happening: Happening) -> bool:
    kind = happening.kind
    # A spark is wherever the bolt ended, which its caster may not be able to see.
    if (happening.seat == viewer.seat and kind != "spark") or kind in _TOLD_TO_OWNER:
        return True
    tile = tile_under(happening.x, happening.y)
    return tile in lit_for(world, viewer) if kind in _ON_THE_GROUND else spots(world, viewer, tile)


def _hear(world: World, listener: Duelist, happening: Happening) -> Sound | None:
    numbers = world.numbers
    dx, dy = happening.x - listener.x, happening.y - listener.y
    distance = length(dx, dy) // GRAINS
    reach = numbers.rustle_hearing if happening.kind == "rustle" else numbers.hearing
    if distance > reach and happening.kind != "alarm":
        return None
    direction = direction_of(dx, dy)
    if direction == "stop":
        return None
    band = BANDS[min(distance * len(BANDS) // numbers.hearing, len(BANDS) - 1)]
    return Sound(happening.kind, direction, band)
