"""Units and directions. Everything is an integer and reads the same from either end of the map.

Players speak in pixels, 24 to a tile, with y growing southward. The world keeps positions in
grains, so that slow and diagonal motion stays whole. A tile is numbered `row * COLUMNS + column`.
"""

from math import isqrt
from typing import Literal

from msgspec import Struct

TICK_RATE = 60
COLUMNS, ROWS = 40, 24
TILE = 24
WIDTH, HEIGHT = COLUMNS * TILE, ROWS * TILE

GRAINS = 25  # to a pixel; odd, so that a pixel has a middle grain and mirrors exactly
TILE_GRAINS = TILE * GRAINS

Bearing = Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"]
Direction = Literal[Bearing, "stop"]

STEPS: dict[Direction, tuple[int, int]] = {
    "n": (0, -1),
    "ne": (1, -1),
    "e": (1, 0),
    "se": (1, 1),
    "s": (0, 1),
    "sw": (-1, 1),
    "w": (-1, 0),
    "nw": (-1, -1),
    "stop": (0, 0),
}
DIRECTIONS: dict[tuple[int, int], Direction] = {step: name for name, step in STEPS.items()}


class Point(Struct, frozen=True, gc=False):
    """A place or an offset, in pixels."""

    x: int
    y: int


def tile_at(x: int, y: int) -> int:
    """The tile under a pixel."""
    return y // TILE * COLUMNS + x // TILE


def tile_under(x: int, y: int) -> int:
    """The tile under a grain."""
    return y // TILE_GRAINS * COLUMNS + x // TILE_GRAINS


def to_grains(pixels: int) -> int:
    return pixels * GRAINS + GRAINS // 2


def grains_a_tick(pixels_a_second: int) -> int:
    return pixels_a_second * GRAINS // TICK_RATE


def mirrored(point: Point) -> Point:
    return Point(WIDTH - 1 - point.x, HEIGHT - 1 - point.y)


def forward_from(hearth_x: int) -> int:
    """`Terrain.forward`, for whoever has their hearth at this pixel."""
    return 1 if hearth_x < WIDTH // 2 else -1


def divide(number: int, by: int) -> int:
    """Round to nearest, alike on both sides of zero. Floor division would favour one seat."""
    rounded = (2 * abs(number) + by) // (2 * by)
    return rounded if number >= 0 else -rounded


def length(dx: int, dy: int) -> int:
    return isqrt(dx * dx + dy * dy)


def scaled(dx: int, dy: int, to: int) -> tuple[int, int]:
    """The same direction with another length."""
    precise = length(dx << 8, dy << 8)
    return (divide(dx * to << 8, precise), divide(dy * to << 8, precise)) if precise else (0, 0)


def direction_of(dx: int, dy: int) -> Direction:
    """The nearest of the eight directions, or "stop" for no offset at all."""
    # One direction gives way to the next at 22.5°, whose tangent is √2 − 1.
    span = (abs(dx) + abs(dy)) ** 2
    east = (dx > 0) - (dx < 0) if span > 2 * dy * dy else 0
    south = (dy > 0) - (dy < 0) if span > 2 * dx * dx else 0
    return DIRECTIONS[east, south]
