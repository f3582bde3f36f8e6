"""Who sees or hears a happening. It is judged as it happens, not when a seat next looks."""

from msgspec import Struct

from peip_games.duel.rules.geometry import GRAINS, direction_of, length, tile_under
from peip_games.duel.rules.observation import BANDS, Event, Kind, Sound
from peip_games.duel.rules.sight import lit_for, spots
from peip_games.duel.rules.world import Duelist, Happening, World

Percept = Event | Sound | None

ON_THE_GROUND: frozenset[Kind] = frozenset({"spark", "hit", "pickup", "hoard"})  # brush is no cover
SILENT: frozenset[Kind] = frozenset({"spark", "pickup", "respawn", "land"})


class Witnessed(Struct, frozen=True, gc=False):
    happening: Happening
    percepts: tuple[Percept, ...]  # by seat


def witness(world: World, happening: Happening) -> Witnessed:
    percepts = [_perceive(world, viewer, happening) for viewer in world.duelists]
    return Witnessed(happening, tuple(percepts))


def _perceive(world: World, viewer: Duelist, happening: Happening) -> Percept:
    half = len(world.duelists) // 2
    of_an_opponent = (viewer.seat < half) != (happening.seat < half)
    if _is_told(viewer, happening, of_an_opponent) or _sees(world, viewer, happening):
        x, y = happening.x // GRAINS, happening.y // GRAINS
        return Event(happening.kind, x, y, happening.seat == viewer.seat, happening.count)
    audible = of_an_opponent and happening.kind not in SILENT
    return _hear(world, viewer, happening) if audible else None


def _is_told(viewer: Duelist, happening: Happening, of_an_opponent: bool) -> bool:
    """Of what happens to it, to its snare, or to its hearth."""
    kind = happening.kind
    if happening.seat == viewer.seat:
        return kind != "spark"  # which is wherever the bolt ended, and may be out of sight
    return happening.by == viewer.seat if kind == "sprung" else kind == "raid" and of_an_opponent


def _sees(world: World, viewer: Duelist, happening: Happening) -> bool:
    kind, tile = happening.kind, tile_under(happening.x, happening.y)
    return tile in lit_for(world, viewer) if kind in ON_THE_GROUND else spots(world, viewer, tile)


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
