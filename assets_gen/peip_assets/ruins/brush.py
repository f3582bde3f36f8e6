"""Thickets of leafy shrubs, dense enough to hide in."""

from functools import lru_cache
from random import Random

import pygame

from peip_assets.canvas import Canvas, Sprite
from peip_assets.geometry import polar
from peip_assets.palette import Colour, mix
from peip_assets.ruins.plan import TILE, Plan

_UNDERGROWTH: Colour = (24, 52, 46)
_DEEP: Colour = (44, 102, 76)
_FRESH: Colour = (146, 204, 112)
_BLOSSOM: Colour = (236, 230, 255)
_PLANTED_AT = ((6, 6), (18, 7), (6, 17), (18, 18))
_WHORLS = ((6.2, 8, 0.2), (3.2, 5, 0.55), (0.8, 1, 0.85))  # radius, leaves and light, bottom first
_IN_FLOWER = 0.15


def plant(canvas: Canvas, plan: Plan) -> None:
    chance = plan.chance("brush")
    tiles = [canvas.at(x * TILE, y * TILE) for y, x in sorted((y, x) for x, y in plan.brush)]
    for tile in tiles:
        tile.box(_UNDERGROWTH, 0, 0, TILE, TILE, rounding=7)
    for tile in tiles:
        for x, y in _PLANTED_AT:
            _shrub(tile.at(x + chance.uniform(-2, 2), y + chance.uniform(-2, 2)), chance)


@lru_cache(maxsize=4)
def cover(scale: float) -> pygame.Surface:
    """The leaves in front of someone who stands in a thicket."""
    sprite, chance = Sprite(40, 44, scale), Random("cover")
    for x in -6, 6:
        _shrub(sprite.at(x, 10), chance)
    return sprite.finish()


def _shrub(canvas: Canvas, chance: Random) -> None:
    size, vigour = chance.uniform(0.9, 1.2), chance.uniform(0.7, 1.1)
    canvas.disc(_UNDERGROWTH, 0, 1.2, 8.4 * size)
    for radius, leaves, light in _WHORLS:
        turn = chance.random()
        for leaf in range(leaves):
            x, y = polar(radius * size * chance.uniform(0.85, 1.1), turn + leaf / leaves)
            # Leaves toward the top of the screen catch more light.
            colour = mix(_DEEP, _FRESH, min(max((light - y / 26) * vigour, 0), 1))
            canvas.disc(mix(colour, _UNDERGROWTH, 0.55), x, y - light, 2.9)
            canvas.oval(colour, x - 0.2, y - light - 0.7, 2.5, 2.1)
    if chance.random() < _IN_FLOWER:
        for _ in range(3):
            canvas.disc(_BLOSSOM, chance.uniform(-5, 5), chance.uniform(-5, 3), 0.9)
