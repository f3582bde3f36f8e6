"""Masonry. A wall's top and its south face both keep to its tiles, so it hides no floor."""

from itertools import pairwise
from random import Random

from peip_assets.canvas import Canvas
from peip_assets.palette import Colour
from peip_assets.ruins.plan import TILE, Plan, shaded

_OUTLINE: Colour = (34, 32, 42)
_TOP: Colour = (232, 226, 220)
_FACE: Colour = (134, 120, 122)
_IVY: Colour = (104, 146, 80)

_FACE_HEIGHT = 10
_COURSES = 3
_RAMPART = 0.84  # the outer wall is dimmer, so that it frames the map and does not glare
_OVERGROWN = 0.2


def build(canvas: Canvas, plan: Plan) -> None:
    chance = plan.chance("walls")
    cells = sorted(plan.walls)
    for column, row in cells:
        x, y = column * TILE, row * TILE
        canvas.box(_OUTLINE, x - 1.3, y - 1.3, TILE + 2.6, TILE + 2.6, rounding=2)
    for column, row in cells:
        tile = canvas.at(column * TILE, row * TILE)
        faced = row < plan.rows - 1 and (column, row + 1) not in plan.walls
        outer = (column, row) in plan.rampart
        height = TILE - _FACE_HEIGHT if faced else TILE
        if faced:
            _face(tile.at(0, height), chance)
        _top(tile, height, shaded(_TOP, _RAMPART if outer else 1), chance)
        if chance.random() < _OVERGROWN:
            _ivy(tile.at(chance.uniform(6, TILE - 6), height - 4), chance)


def _top(canvas: Canvas, height: float, stone: Colour, chance: Random) -> None:
    canvas.box(shaded(stone, 0.6), 0, 0, TILE, height)
    courses = 2 if height == TILE else 1
    depth = height / courses
    for course in range(courses):
        joint = chance.choice((TILE, 9, 12, 15))
        for left, width in (0, joint), (joint, TILE - joint):
            if width:
                _block(canvas.at(left, course * depth), width, depth, stone, chance)


def _block(canvas: Canvas, width: float, depth: float, stone: Colour, chance: Random) -> None:
    colour = shaded(stone, chance.uniform(0.86, 1.04))
    canvas.box(shaded(colour, 1.16), 0.4, 0.4, width - 0.8, depth - 0.8, rounding=1.5)
    canvas.box(colour, 1.2, 1.4, width - 1.6, depth - 1.8, rounding=1.5)
    if chance.random() < _OVERGROWN:
        x = chance.uniform(3, width - 3)
        chip = [(x, depth - 0.5), (x + chance.uniform(-2, 2), depth * 0.65), (x + 1, depth * 0.4)]
        canvas.hairline(shaded(colour, 0.62), chip, 0.6)


def _face(canvas: Canvas, chance: Random) -> None:
    canvas.box(shaded(_FACE, 0.45), 0, 0, TILE, _FACE_HEIGHT)
    depth = _FACE_HEIGHT / _COURSES
    for course in range(_COURSES):
        joints = (0, 4, 12, 20, TILE) if course % 2 else (0, 8, 16, TILE)
        for left, right in pairwise(joints):
            brick = shaded(_FACE, chance.uniform(0.85, 1.12) - course * 0.13)
            canvas.box(brick, left + 0.3, course * depth + 0.6, right - left - 0.6, depth - 0.6)


def _ivy(canvas: Canvas, chance: Random) -> None:
    for _ in range(14):
        x, y = chance.gauss(0, 2.8), chance.gauss(1, 3)
        canvas.disc(shaded(_IVY, 0.5), x + 0.3, y + 0.6, 1.5)
        canvas.disc(shaded(_IVY, chance.uniform(0.8, 1.25)), x, y, 1.3)
