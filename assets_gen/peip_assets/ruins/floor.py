"""Flagstones, and what has fallen or sprouted on them."""

from collections.abc import Iterator
from itertools import product
from random import Random

from peip_assets.canvas import Canvas
from peip_assets.geometry import moved, polar
from peip_assets.palette import Colour
from peip_assets.ruins.plan import TILE, Cell, Plan, shaded

_EARTH: Colour = (92, 88, 88)
_STONES: tuple[Colour, ...] = ((146, 141, 138), (139, 139, 143), (151, 142, 134), (138, 140, 137))
_RUBBLE: Colour = (186, 180, 174)
_GRASS: Colour = (126, 166, 92)

_UNIT = TILE / 2
_SHAPES = ((2, 2), (2, 2), (2, 2), (3, 2), (3, 2), (2, 1), (1, 2), (2, 3))  # in units
_JOINT = 0.55
_MISSING, _CRACKED = 0.035, 0.2  # shares of the stones
_TILES_TO_A_TUFT = 3


def lay(canvas: Canvas, plan: Plan) -> None:
    chance = plan.chance("floor")
    canvas.surface.fill(_EARTH)
    for (column, row), (across, down) in _courses(plan, chance):
        corner = canvas.at(column * _UNIT, row * _UNIT)
        if chance.random() < _MISSING and across * down <= 4:
            for _ in range(across * down * 2):
                x, y = chance.uniform(2, across * _UNIT - 2), chance.uniform(2, down * _UNIT - 2)
                _pebble(corner.at(x, y), _STONES[0], chance.uniform(1.2, 3.6), chance)
        else:
            _flagstone(corner, across * _UNIT, down * _UNIT, chance)


def litter(canvas: Canvas, plan: Plan) -> None:
    chance = plan.chance("litter")
    for column, row in sorted(plan.walls):
        for _ in range(3):
            x, y = (column + chance.uniform(-0.4, 1.4)), (row + chance.uniform(-0.3, 1.5))
            if (int(x), int(y)) not in plan.walls:
                _pebble(canvas.at(x * TILE, y * TILE), _RUBBLE, chance.uniform(1, 3), chance)
    for _ in range(plan.columns * plan.rows // _TILES_TO_A_TUFT):
        x, y = chance.uniform(0, plan.columns * TILE), chance.randrange(plan.rows * 2) * _UNIT
        for blade in range(-2, 3):
            tip = x + blade * chance.uniform(1, 2), y - chance.uniform(2, 5)
            green = shaded(_GRASS, chance.uniform(0.7, 1.2))
            canvas.hairline(green, [(x + blade / 2, y), tip], 0.6)


def _courses(plan: Plan, chance: Random) -> Iterator[tuple[Cell, Cell]]:
    """Fill the floor with oblongs of mixed sizes, each as its corner and its shape in units."""
    everywhere = product(range(plan.rows * 2), range(plan.columns * 2))
    spots = [(x, y) for y, x in everywhere if (x // 2, y // 2) not in plan.walls]
    bare = set(spots)
    for x, y in spots:
        if (x, y) in bare:
            for across, down in (chance.choice(_SHAPES), (2, 2), (1, 2), (2, 1), (1, 1)):
                covered = set(product(range(x, x + across), range(y, y + down)))
                if covered <= bare:
                    bare -= covered
                    yield (x, y), (across, down)
                    break


def _flagstone(canvas: Canvas, width: float, height: float, chance: Random) -> None:
    colour = shaded(chance.choice(_STONES), chance.uniform(0.9, 1.07))
    left, top = _JOINT + chance.random() / 2, _JOINT + chance.random() / 2
    right, bottom = width - _JOINT - chance.random() / 2, height - _JOINT - chance.random() / 2
    a, b, c, d = (0.8 + 3 * chance.random() ** 4 for _ in range(4))  # how worn each corner is
    lit_edge = [(left, bottom - d), (left, top + a), (left + a, top), (right - b, top)]
    far_edge = [(right, top + b), (right, bottom - c), (right - c, bottom), (left + d, bottom)]
    canvas.polygon(colour, lit_edge + far_edge)
    canvas.hairline(shaded(colour, 1.14), lit_edge, 0.7)
    canvas.hairline(shaded(colour, 0.82), far_edge, 0.7)
    if chance.random() < _CRACKED:
        x, drift = chance.uniform(0.3, 0.7) * width, chance.uniform(-1, 1) * width / 16
        steps = range(chance.randint(3, 5))
        crack = [
            (x + i * drift + chance.uniform(-2, 2), top + i * (bottom - top) / 4) for i in steps
        ]
        canvas.hairline(shaded(colour, 0.66), crack, 0.6)


def _pebble(canvas: Canvas, colour: Colour, radius: float, chance: Random) -> None:
    turn = chance.random()
    outline = [polar(radius * chance.uniform(0.7, 1.1), turn + i / 5, 0.8) for i in range(5)]
    canvas.polygon(shaded(_EARTH, 0.75), moved(outline, 0.4, 1))
    canvas.polygon(shaded(colour, chance.uniform(0.8, 1.1)), outline)
