"""The hills behind the city, the terraces under it, the bank before it, and the dike."""

from math import sin
from random import Random

import pygame

from peip_assets.canvas import Canvas, Sprite
from peip_assets.geometry import Place, arch
from peip_assets.palette import INK, Colour, mix
from peip_assets.ys import layout
from peip_assets.ys.layout import DIKE_HEIGHT, DIKE_WIDTH, DIKE_X, HEIGHT, WIDTH

_EARTH: Colour = (62, 50, 66)
_TURF: Colour = (78, 104, 78)
_STONE: Colour = (150, 136, 140)
_SUNLIT: Colour = (255, 196, 146)
_WOOD: Colour = (104, 66, 46)
_WHEAT: Colour = (226, 180, 86)


def hills(scale: float) -> pygame.Surface:
    sheet, canvas = _sheet(scale)
    for base, colour, phase in ((222, (112, 76, 122), 0.0), (262, (78, 60, 104), 2.1)):
        ridge = []
        for x in range(0, DIKE_X + 6, 6):
            rolling = 16 * sin(x / 70 + phase) + 6 * sin(x / 23 + phase)
            to_the_shore = (max(0, x - 520) / 18) ** 2
            ridge.append((x, base + x * 0.17 + rolling + to_the_shore))
        canvas.polygon(colour, [*ridge, (DIKE_X, HEIGHT), (0, HEIGHT)])
    return sheet.finish()


def terrace(number: int, scale: float) -> pygame.Surface:
    """The wall under a district. Its top is at the top of the picture."""
    (width, height), roll = layout.TERRACE_SIZE, Random(number)
    sprite = Sprite(width, height, scale, oversampling=2)
    left = 0 if number == len(layout.TERRACES) - 1 else 10
    right = width - (0 if number == 0 else 22)
    canvas = sprite.at(left - width / 2, -height / 2)
    for row in range(height // 7):
        shade = mix(_STONE, _EARTH, min(0.4 + row * 0.05, 0.9))
        _masonry(canvas.at(0, row * 7), (right - left, 7), 7, shade, roll)
    canvas.box(_TURF, 0, 0, right - left, 4, 2)
    return sprite.finish()


def bank(scale: float) -> pygame.Surface:
    (sheet, canvas), roll = _sheet(scale), Random(3)
    for drop, colour in ((0, mix(_TURF, _SUNLIT, 0.2)), (2, _TURF), (13, mix(_TURF, INK, 0.3))):
        brow = [(x, _brow(x) + drop) for x in range(0, DIKE_X + 8, 8)]
        canvas.polygon(colour, [*brow, (DIKE_X, HEIGHT), (0, HEIGHT)])
    for depth in range(6):
        top = 462 + depth * 30
        seam = [(x, top + 7 * sin(x / 61 + depth * 2)) for x in range(0, DIKE_X + 12, 12)]
        colour = mix(_EARTH, (96, 74, 78), 0.7 if depth % 2 else 0.3)
        canvas.polygon(colour, [*seam, (DIKE_X, HEIGHT), (0, HEIGHT)])
    for _ in range(130):
        across, down = roll.uniform(0, DIKE_X - 40), roll.uniform(472, HEIGHT)
        pebble = mix(_EARTH, _STONE, roll.uniform(0.1, 0.45))
        canvas.oval(pebble, across, down, roll.uniform(2, 8), roll.uniform(1.5, 4))
    _quarry(canvas.at(*layout.QUARRY), roll)
    _field(canvas.at(*layout.FARM), roll)
    return sheet.finish()


def dike(scale: float) -> pygame.Surface:
    """Taller than is ever seen. It is lowered until its top stands at the dike's height."""
    sprite, roll = Sprite(DIKE_WIDTH + 12, DIKE_HEIGHT, scale), Random(5)
    canvas = sprite.at(-DIKE_WIDTH / 2, -DIKE_HEIGHT / 2)
    _masonry(canvas, (DIKE_WIDTH, DIKE_HEIGHT), 2 * layout.ELL, _STONE, roll, sun=0.45)
    canvas.box(mix(_STONE, _SUNLIT, 0.6), -4, 0, DIKE_WIDTH + 8, 5, 1.5)
    canvas.box(mix(_STONE, INK, 0.5), -2, 5, DIKE_WIDTH + 4, 1.5)
    return sprite.finish()


def gate(opened: bool, scale: float) -> pygame.Surface:
    sprite = Sprite(50, 56, scale)
    for colour, radius in (
        (mix(_STONE, INK, 0.55), 21),
        (mix(_STONE, _SUNLIT, 0.4), 19.5),
        ((255, 214, 130) if opened else _WOOD, 15),
    ):
        sprite.polygon(colour, arch(radius, -4, 26))
    if opened:
        for x in -13, 13:
            sprite.stroke(_WOOD, [(x, -12), (x, 25)], 4)
    else:
        for x in -8, 0, 8:
            sprite.stroke(mix(_WOOD, INK, 0.5), [(x, -12), (x, 25)], 1)
        for y in -2, 16:
            sprite.box(mix(_STONE, INK, 0.6), -15, y, 30, 2.5)
    return sprite.finish()


def _brow(x: float) -> float:
    return 420 + x * 0.03 + 3 * sin(x / 47)


def _sheet(scale: float) -> tuple[Sprite, Canvas]:
    sheet = Sprite(WIDTH, HEIGHT, scale, oversampling=2)
    return sheet, sheet.at(-WIDTH / 2, -HEIGHT / 2)


def _masonry(
    canvas: Canvas, size: Place, course: float, colour: Colour, roll: Random, sun: float = 0
) -> None:
    width, height = size
    canvas.box(mix(colour, INK, 0.55), 0, 0, width, height)
    for row in range(int(height / course)):
        x = 0.0
        while x < width:
            length = min(roll.uniform(11, 22), width - x)
            stone = mix(colour, INK, roll.uniform(0, 0.25))
            shade = mix(stone, _SUNLIT, sun * (x / width) ** 2)
            canvas.box(shade, x + 0.4, row * course + 0.4, max(length - 0.8, 0.1), course - 0.8, 1)
            x += length


def _quarry(canvas: Canvas, roll: Random) -> None:
    crag = [(-84, 4), (-84, -50), (-52, -62), (-20, -54), (8, -58), (46, -40), (78, 4)]
    canvas.polygon(mix(_STONE, _EARTH, 0.35), crag)
    canvas.hairline(mix(_STONE, _SUNLIT, 0.5), crag[1:], 1.4)
    cut = [(-70, 4), (-70, -42), (-18, -42), (-18, -34), (38, -34), (38, -20), (54, -20), (54, 4)]
    canvas.polygon(mix(_EARTH, INK, 0.15), cut)
    blocks = (-66, -18, 22), (-44, -14, 18), (-60, -36, 18), (44, -16, 20), (26, -8, 12)
    for x, y, side in blocks:
        canvas.box(mix(_STONE, INK, roll.uniform(0.05, 0.3)), x, y, side, side, 2)
        canvas.box(mix(_STONE, _SUNLIT, 0.45), x, y, side, 2.5, 1)
    canvas.box(mix(_STONE, _EARTH, 0.4), -78, 3, 156, 4, 2)


def _field(canvas: Canvas, roll: Random) -> None:
    canvas.box(_TURF, -104, -3, 208, 7, 3)
    for _ in range(150):
        x, height, lean = roll.uniform(-98, 98), roll.uniform(11, 20), roll.uniform(-2, 3)
        colour = mix(_WHEAT, _EARTH, roll.uniform(0, 0.4))
        canvas.hairline(colour, [(x, -1), (x + lean, -height)], 0.8)
        canvas.oval(colour, x + lean, -height, 1.2, 3)
