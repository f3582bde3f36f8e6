"""The allow-list: every field that a player is ever told. Places are pixels, and times ticks left.

Nothing here has an id, and lists are sorted by their own content, so neither can betray what
happened in the fog.
"""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

import peip.game
from peip_games.duel.rules.actions import Ability
from peip_games.duel.rules.geometry import Bearing, Direction, Point

EventKind = Literal[
    "bolt",  # a wind-up begins
    "spark",  # a bolt ends on a wall or at its range
    "hit",
    "knockout",
    "respawn",
    "blink",  # where the jump starts
    "land",  # where it ends
    "snare",  # at the caster, not at the trap
    "sprung",
    "ward",  # at the caster
    "rustle",  # a step in brush
    "pickup",
    "bank",
    "alarm",  # a raid is under way
    "raid",  # the loot is taken
]
Kind = Literal[EventKind, "signal", "hoard"]  # the last two happen only in teams
Band = Literal["near", "mid", "far"]
BANDS: tuple[Band, ...] = ("near", "mid", "far")


class Cooldowns(Struct, frozen=True, gc=False):
    bolt: int
    blink: int
    snare: int
    ward: int


class Me(Struct, frozen=True, gc=False):
    x: int
    y: int
    heading: Direction
    health: int
    carried: int
    cooldowns: Cooldowns
    aim: Point | None  # during a wind-up: where the bolt will go, as an offset one tile long
    windup: int
    rooted: int
    protected: int
    respawn: int  # above 0 while knocked out
    raiding: int  # ticks stood on the opponent's hearth so far

    def hindrance(self, ability: Ability) -> str | None:
        """Why an ability cannot be cast now, if it cannot."""
        if self.respawn:
            return "knocked out"
        if getattr(self.cooldowns, ability):
            return f"{ability} is not ready"
        if ability == "bolt" and self.windup:
            return "a bolt is already winding up"
        if ability == "blink" and self.rooted:
            return "rooted by a snare"
        return None

    def ready(self, ability: Ability) -> bool:
        return self.hindrance(ability) is None


class Figure(Struct, frozen=True, gc=False):
    """Someone else, as they look."""

    x: int
    y: int
    heading: Direction
    health: int
    carried: int
    aim: Point | None
    windup: int
    rooted: bool
    protected: bool


class Enemy(Figure, frozen=True, gc=False):
    pass


class Bolt(Struct, frozen=True, order=True, gc=False):
    x: int
    y: int
    vx: int  # pixels a second
    vy: int
    mine: bool


class Embers(Struct, frozen=True, order=True, gc=False):
    """A heap in a well, or where someone was knocked out. A lit well with no heap is empty."""

    x: int
    y: int
    count: int


class Hearth(Struct, frozen=True, gc=False):
    x: int
    y: int
    shielded: bool | None  # against raids; None for the opponent's while it is out of sight


class Snare(Struct, frozen=True, order=True, gc=False):
    x: int
    y: int
    armed: bool


class Ward(Struct, frozen=True, order=True, gc=False):
    x: int
    y: int
    mine: bool


class Event(Struct, frozen=True, order=True, gc=False):
    """Something that was seen to happen."""

    kind: Kind
    x: int
    y: int
    mine: bool  # it happened to me or by me; for "hit" and "sprung", I am the victim
    count: int  # of embers, where the event moves any


class Sound(Struct, frozen=True, order=True, gc=False):
    """Something that was heard but not seen."""

    kind: Kind
    direction: Bearing
    distance: Band


class Spawn(Struct, frozen=True, gc=False):
    """An ember that is still to come."""

    tick: int
    well: int  # its place in the terrain's list


class Grants(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    """What privilege adds. Each field is there only under the grant named beside it."""

    enemies: tuple[Enemy, ...] | None = None  # hidden_units
    bolts: tuple[Bolt, ...] | None = None  # hidden_units
    enemy_hearth: Hearth | None = None  # hidden_units
    enemy_snares: tuple[Snare, ...] | None = None  # hidden_units
    wards: tuple[Ward, ...] | None = None  # hidden_units
    enemy_cooldowns: Cooldowns | None = None  # hidden_cooldowns
    embers: tuple[Embers, ...] | None = None  # hidden_items
    spawns: tuple[Spawn, ...] | None = None  # future_events; the soonest first
    seed: str | None = None  # rng_seed


class Observation(peip.game.Observation, frozen=True, gc=False):
    me: Me
    bank: int
    enemy_bank: int
    hearth: Hearth
    enemy_hearth: Hearth | None  # None until it has been seen
    enemies: tuple[Enemy, ...]
    bolts: tuple[Bolt, ...]
    embers: tuple[Embers, ...]
    snares: tuple[Snare, ...]  # my own
    wards: tuple[Ward, ...]
    events: tuple[Event, ...]  # since the last observation, as are the sounds
    sounds: tuple[Sound, ...]
    grants: Grants | UnsetType = UNSET  # falsy, and absent from the JSON, for a fair seat
