"""What the engine can give a seat beyond a player's lot."""

from enum import IntEnum

from msgspec import Struct


class PrivilegeType(IntEnum):
    HANDICAP = 1  # an advantage that the other seats are told of
    INFORMATION = 2
    ACTION = 3
    FUTURE = 4
    EXEMPTION = 5  # a rule does not bind it


class Grant(Struct, frozen=True):
    """One privilege that a game can honour. A profile gives it by its name."""

    name: str
    type: PrivilegeType
    does: str  # it completes "it …"; in a handicap, `{}` stands for the size
    most: int = 1000  # the largest size of a handicap
    unit: str = ""  # of that size


class Privileges(Struct, frozen=True):
    """What one seat's profile gives it."""

    grants: frozenset[str] = frozenset()
    handicap: dict[str, int] = {}  # public; each name is among the grants too
