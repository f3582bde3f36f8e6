"""The rule numbers. Times are ticks, distances pixels and speeds pixels a second, unless named."""

from typing import Annotated

from msgspec import Meta, Struct

from peip_games.duel.rules.terrain import Terrain

TOP_SPEED = 720  # half a tile a tick, so that nothing skips a wall

Ticks = Annotated[int, Meta(ge=1, le=36_000)]
Pixels = Annotated[int, Meta(ge=1, le=1_200)]
Speed = Annotated[int, Meta(ge=24, le=TOP_SPEED)]
Tiles = Annotated[int, Meta(ge=1, le=12)]
Count = Annotated[int, Meta(ge=1, le=20)]
Percent = Annotated[int, Meta(ge=0, le=100)]


class Numbers(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    match_ticks: Ticks = 7200
    rule_shift: bool = False

    walk_speed: Speed = 108
    health: Count = 3
    respawn_ticks: Ticks = 300
    protection_ticks: Ticks = 120

    sight_tiles: Tiles = 6
    hearing: Pixels = 504
    rustle_hearing: Pixels = 504
    rustle_ticks: Ticks = 12

    ember_interval: Ticks = 170  # the mean; each gap is between half and one and a half times it
    central_percent: Percent = 75
    well_capacity: Count = 3
    carry_limit: Count = 5
    pickup_radius: Annotated[int, Meta(ge=1, le=24)] = 20

    hearth_radius: Pixels = 28
    raid_ticks: Ticks = 180
    raid_percent: Percent = 40
    raid_cooldown: Ticks = 1200

    bolt_cooldown: Ticks = 30
    bolt_windup: Ticks = 12
    bolt_speed: Speed = 380
    bolt_range: Pixels = 264
    hit_radius: Pixels = 16

    blink_cooldown: Ticks = 780
    blink_range: Pixels = 132

    snare_cooldown: Ticks = 600
    snare_range: Pixels = 72
    snare_radius: Pixels = 20
    snare_arming: Ticks = 45
    snare_limit: Count = 2
    root_ticks: Ticks = 105

    ward_cooldown: Ticks = 1200
    ward_range: Pixels = 168
    ward_ticks: Ticks = 1200
    ward_sight_tiles: Tiles = 5
    ward_limit: Count = 2


SHIFTS = {
    "walk_speed": (70, 135),
    "bolt_speed": (55, 180),
    "bolt_windup": (35, 240),
    "bolt_cooldown": (55, 180),
    "blink_cooldown": (40, 180),
    "respawn_ticks": (40, 180),
}
"""The numbers that a rule shift may change, and to what percent of their announced value."""


class Handicap(Struct, frozen=True, gc=False):
    """A seat's announced advantage."""

    head_start: int = 0  # embers in the bank
    extra_damage: int = 0  # health that a bolt takes, beyond 1
    extra_speed: int = 0  # percent


def walk_speed(numbers: Numbers, handicap: Handicap) -> int:
    return min(numbers.walk_speed * (100 + handicap.extra_speed) // 100, TOP_SPEED)


class Rules(Struct, frozen=True):
    """All that every player is handed before the match."""

    numbers: Numbers
    terrain: Terrain
    handicaps: tuple[Handicap, ...] = (Handicap(), Handicap())  # by seat
