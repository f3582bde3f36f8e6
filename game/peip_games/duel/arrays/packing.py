"""Numbers between -1 and 1, packed as the pieces that a vector is joined from."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import starmap
from math import hypot
from struct import Struct
from typing import Any

import numpy as np

from peip_games.duel.rules.geometry import TILE
from peip_games.duel.rules.observation import Me

NEAR = 3 * TILE  # the distance at which nearness is one half
FEW = 5  # the count that is told as one half

Row = tuple[float, ...]


class Slots:
    """Room for so many things of one kind, the nearest first. Each is its place, then details."""

    def __init__(self, count: int, width: int, details: Callable[[Any], Row]) -> None:
        self._count = count
        self._details = details
        self._pack = packer(3 + width)
        self._pack_alone = Struct(f"{3 + width}f{4 * (3 + width) * (count - 1)}x").pack
        self.blank = bytes(4 * (3 + width) * count)

    def fill(self, things: Sequence[Any], me: Me, forward: int) -> bytes:
        if len(things) == 1:  # the usual case, with nothing to sort
            return self._pack_alone(*place(things[0], me, forward) + self._details(things[0]))
        rows = []
        for thing in things:
            rows.append(place(thing, me, forward) + self._details(thing))
        rows.sort(reverse=True)
        return b"".join(starmap(self._pack, rows[: self._count])).ljust(len(self.blank), b"\0")


def place(thing: Any, me: Me, forward: int) -> Row:
    """Nearness, east and south. Close things are told finely, and only a blank has nearness 0."""
    east, south = (thing.x - me.x) * forward, (thing.y - me.y) * forward
    scale = NEAR + hypot(east, south)
    return NEAR / scale, east / scale, south / scale


def few(count: float) -> float:
    return count / (count + FEW)


def sign(truth: bool) -> int:
    return 1 if truth else -1


def by_kind(rows: Iterable[tuple[int, Row]], blank: bytes) -> bytes:
    """One slot for each kind, which the nearest of that kind takes."""
    piece = bytearray(blank)
    for kind, row in sorted(rows):
        piece[4 * len(row) * kind : 4 * len(row) * (kind + 1)] = packer(len(row))(*row)
    return bytes(piece)


@cache
def packer(count: int) -> Callable[..., bytes]:
    return Struct(f"{count}f").pack


def pack(numbers: Iterable[float]) -> bytes:
    return np.fromiter(numbers, np.float32).tobytes()
