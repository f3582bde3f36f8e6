"""Places and measures that the art shares with the views, which have no pygame."""

from collections.abc import Iterable
from math import cos, sin, tau

Place = tuple[float, float]

ICON_SIZE = 24
BUBBLE_RADIUS = 16
FLAME_FRAMES = 12
RIPPLE_RADII = {3: 40, 2: 60, 1: 80}  # of the innermost arc, by the number of arcs
RIPPLE_GAP = 6


def polar(radius: float, turns: float, squash: float = 1) -> Place:
    """The place that lies so many turns clockwise from due east."""
    return radius * cos(turns * tau), radius * sin(turns * tau) * squash


def curve(radius: float, start: float, end: float, squash: float = 1) -> list[Place]:
    """Places along part of a circle, between two angles given in turns."""
    steps = max(2, round(abs(end - start) * 32))
    return [polar(radius, start + (end - start) * i / steps, squash) for i in range(steps + 1)]


def arch(radius: float, spring: float, foot: float) -> list[Place]:
    """A doorway, whose round top springs from one height and whose sides end at another."""
    return [(-radius, foot), *moved(curve(radius, 0.5, 1), 0, spring), (radius, foot)]


def moved(places: Iterable[Place], dx: float, dy: float, size: float = 1) -> list[Place]:
    return [(x * size + dx, y * size + dy) for x, y in places]


def symmetric(half: list[Place]) -> list[Place]:
    return half + [(-x, y) for x, y in reversed(half)]
