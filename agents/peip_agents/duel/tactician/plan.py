"""What the planner is asked, and what it answers."""

from typing import Literal

from msgspec import Struct

from peip_games.duel.rules.geometry import Point

Strategy = Literal["gather", "bank", "scout", "ambush", "raid", "defend", "flee", "join"]
RAIDING = ("raid", "scout")  # the same walk, to a hearth that is likely or only possible


class Stop(Struct, frozen=True, gc=False):
    strategy: Strategy
    place: Point


class Situation(Struct, frozen=True, kw_only=True):
    """My own state, as it will be when an action sent now lands."""

    tick: int
    tile: int
    tiles_left: float  # that there is still time to walk
    carried: int
    carry_limit: int
    health: int
    enemy_bank: int
    shielded_for: int  # ticks, of the opponent's hearth
    safe_for: int  # ticks, likewise of mine
    bank: int
    raided_for: int
    delay: int
    bound_for: Stop | None
    friends: int = 1  # who would be in a fight here, with me
    foes: int = 1


class Plan(Struct, frozen=True):
    """Every plan ends at home, so that plans of different lengths can be compared."""

    strategy: Strategy
    stops: tuple[Stop, ...]
    worth: float = 0  # in embers, less the price of its time
