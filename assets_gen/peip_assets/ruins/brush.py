"""Thickets of fern, dense enough to hide in."""

from functools import lru_cache
from random import Random

import pygame

from peip_assets.canvas import Canvas, Sprite, polar
from peip_assets.palette import Colour, mix
from peip_assets.ruins.plan import TILE, Plan, shaded

_UNDERGROWTH: Colour = (26, 54, 44)
_DEEP: Colour = (46, 104, 72)
_FRESH: Colour = (122, 186, 98)
_BLOSSOM: Colour = (226, 226, 250)
_PLANTED_AT = ((6, 6), (18, 7), (12, 12), (6, 18), (18, 19))
_FRONDS = 7


def plant(canvas: Canvas, plan: Plan) -> None:
    chance = plan.chance("brush")
    tiles = [canvas.at(x * TILE, y * TILE) for y, x in sorted((y, x) for x, y in plan.brush)]
    for tile in tiles:
        tile.box(_UNDERGROWTH, -0.5, -0.5, TILE + 1, TILE + 1, rounding=6)
    for tile in tiles:
        for x, y in _PLANTED_AT:
            _fern(tile.at(x + chance.uniform(-2, 2), y + chance.uniform(-2, 2)), chance)
        if chance.random() < 1 / 2:
            tile.disc(_BLOSSOM, chance.uniform(3, TILE - 3), chance.uniform(3, TILE / 2), 1)


@lru_cache(maxsize=4)
def cover(scale: float) -> pygame.Surface:
    """The fronds in front of someone who stands in a thicket."""
    sprite, chance = Sprite(40, 44, scale), Random("cover")
    for x, y in (-8, 9), (8, 9), (0, 12):
        _fern(sprite.at(x, y), chance)
    return sprite.finish()


def _fern(canvas: Canvas, chance: Random) -> None:
    turn, vigour = chance.random(), chance.uniform(0.45, 1)
    for frond in range(_FRONDS):
        turns, length = turn + frond / _FRONDS, chance.uniform(7, 10)
        tip = polar(length, turns)
        left, right = polar(length * 0.55, turns - 0.075), polar(length * 0.55, turns + 0.075)
        # Fronds that point up the screen catch more light.
        colour = mix(_DEEP, _FRESH, vigour * (0.6 - 0.4 * tip[1] / length))
        canvas.polygon(shaded(colour, 0.68), [(0, 0), left, tip, right])
        canvas.polygon(colour, [(0, 0), left, tip])
