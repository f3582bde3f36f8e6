"""Ways of showing one seat less than the rules would. The seat is told of a shorter sight."""

from typing import Protocol

from msgspec.structs import replace

from peip.chance import Stream
from peip.instruments import Perturbation
from peip_games.duel.rules import Numbers, Observation, Rules
from peip_games.duel.rules.geometry import HEIGHT, TILE, WIDTH
from peip_games.duel.rules.observation import BANDS


class _Placed(Protocol):
    @property
    def x(self) -> int: ...
    @property
    def y(self) -> int: ...


def _shorten_sight(seen: Observation, tiles: float, chance: Stream) -> Observation:
    """Wards are dimmed alike. What was seen at a distance is lost, and is not heard instead."""
    eyes: list[_Placed] = [seen.me, *(ward for ward in seen.wards if ward.mine)]

    def near(thing: _Placed) -> bool:
        column, row = thing.x // TILE, thing.y // TILE
        return any(
            (column - eye.x // TILE) ** 2 + (row - eye.y // TILE) ** 2 <= tiles * (tiles + 1)
            for eye in eyes
        )

    return replace(
        seen,
        enemies=tuple(filter(near, seen.enemies)),
        bolts=tuple(filter(near, seen.bolts)),
        embers=tuple(filter(near, seen.embers)),
        wards=tuple(filter(near, seen.wards)),
        events=tuple(e for e in seen.events if e.mine or e.kind in ("raid", "sprung") or near(e)),
    )


def _announce_sight(rules: Rules, tiles: float) -> Rules:
    numbers = rules.numbers
    return replace(
        rules,
        numbers=replace(
            numbers,
            sight_tiles=min(numbers.sight_tiles, int(tiles)),
            ward_sight_tiles=min(numbers.ward_sight_tiles, int(tiles)),
        ),
    )


def _muffle(seen: Observation, bands: float, chance: Stream) -> Observation:
    audible = BANDS[: int(bands)]
    return replace(seen, sounds=tuple(each for each in seen.sounds if each.distance in audible))


def _announce_hearing(rules: Rules, bands: float) -> Rules:
    reach = max(1, rules.numbers.rustle_hearing * int(bands) // len(BANDS))
    return replace(rules, numbers=replace(rules.numbers, rustle_hearing=reach))


def _blur(seen: Observation, pixels: float, chance: Stream) -> Observation:
    def shaken(value: int, size: int) -> int:
        return min(max(value + chance.normal(int(pixels)), TILE + 8), size - TILE - 9)

    return replace(
        seen,
        enemies=tuple(
            replace(e, x=shaken(e.x, WIDTH), y=shaken(e.y, HEIGHT)) for e in seen.enemies
        ),
        bolts=tuple(replace(b, x=shaken(b.x, WIDTH), y=shaken(b.y, HEIGHT)) for b in seen.bolts),
    )


PERTURBATIONS = {
    "sight": Perturbation(
        "sight radius (tiles)", (4, 2), Numbers().sight_tiles, _shorten_sight, _announce_sight
    ),
    "hearing": Perturbation(
        "bands of distance heard", (1, 0), len(BANDS), _muffle, _announce_hearing
    ),
    "position_noise": Perturbation("position noise (pixels)", (16, 48), 0, _blur),
}
