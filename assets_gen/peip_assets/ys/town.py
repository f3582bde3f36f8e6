"""Houses, the bell tower and boats. A district's picture has its ground line at its centre."""

import random

import pygame

from peip_assets.canvas import Canvas, Sprite
from peip_assets.geometry import arch, polar, symmetric
from peip_assets.palette import INK, Colour, mix
from peip_assets.ys.layout import BELL, TERRACES

_PLASTERS: tuple[Colour, ...] = ((206, 176, 158), (176, 150, 156), (196, 158, 132), (156, 146, 164))
_ROOFS: tuple[Colour, ...] = ((66, 70, 104), (138, 70, 66), (84, 66, 96), (60, 84, 104))
_TIMBER: Colour = (70, 48, 50)
_WINDOW: Colour = (255, 216, 120)
_SUNLIT: Colour = (255, 190, 140)
_BRONZE: Colour = (236, 178, 78)


def district(number: int, scale: float) -> pygame.Surface:
    highest, roll = number == len(TERRACES) - 1, random.Random(number + 11)
    sprite = Sprite(176, 500 if highest else 220, scale, oversampling=3)
    for behind, places in ((True, (-40, -4, 34)), (False, (-46, -14, 18, 46))):
        if highest and not behind:
            _tower(sprite)
        for x in places[:: 3 if highest and not behind else 1]:
            height = roll.uniform(48, 68) if behind else roll.uniform(27, 42)
            _house(sprite.at(x, 0), roll.uniform(27, 33), height, 0.38 if behind else 0, roll)
    return sprite.finish()


def bell(swing: int, scale: float) -> pygame.Surface:
    sprite, lean = Sprite(40, 40, scale), (0, -26, 26)[swing]
    outline = symmetric([(-9, 16), (-6.5, 12), (-5.5, 4), (-2.5, 0.5)])
    turned = [pygame.Vector2(place).rotate(lean) for place in [*outline, (0, 17.5)]]
    sprite.disc(mix(_BRONZE, INK, 0.4), turned[-1].x, turned[-1].y - 9, 2.2)
    sprite.polygon(_BRONZE, [(place.x, place.y - 9) for place in turned[:-1]])
    return sprite.finish()


def boat(scale: float) -> pygame.Surface:
    sprite = Sprite(70, 96, scale)
    sprite.stroke(_TIMBER, [(0, -2), (0, -45)], 1.8)
    sprite.polygon((244, 224, 196), [(-2, -43), (-20, -24), (-24, -9), (-2, -9)])
    sprite.polygon((196, 84, 70), [(2, -40), (20, -10), (2, -9)])
    sprite.outlined((112, 70, 50), [(-30, -7), (29, -7), (20, 6), (-20, 6)], 0.5)
    sprite.disc(_WINDOW, 26, -11, 2.2)
    return sprite.finish()


def _house(canvas: Canvas, width: float, height: float, haze: float, roll: random.Random) -> None:
    half, peak = width / 2, roll.uniform(13, 21)
    plaster, roof = (
        mix(roll.choice(each), (58, 46, 88), haze + 0.08) for each in (_PLASTERS, _ROOFS)
    )
    canvas.box(mix(roof, INK, 0.3), half - 9, -height - peak, 4, peak)
    canvas.box(plaster, -half, -height, width, height)
    canvas.box(mix(plaster, _SUNLIT, 0.5), half - 3, -height, 3, height)
    canvas.box(mix(plaster, INK, 0.3), -half, -height, 2, height)
    canvas.polygon(roof, [(-half - 3, -height), (0, -height - peak), (half + 3, -height)])
    canvas.hairline(mix(roof, _SUNLIT, 0.55), [(0, -height - peak), (half + 3, -height)], 1.1)
    for floor in range(int(height // 13)):
        top = -height + 4 + 13 * floor
        canvas.box(mix(_TIMBER, plaster, 0.35), -half, top - 3.5, width, 1)
        for x in (-half + 5, half - 10):
            canvas.box(_WINDOW if roll.random() < 0.75 else _TIMBER, x, top, 4.6, 6.2, 1)
    canvas.box(_TIMBER, -3, -9, 6, 9, 1.5)


def _tower(canvas: Canvas) -> None:
    stone, belfry = mix(_PLASTERS[0], (58, 46, 88), 0.12), BELL[1] - TERRACES[-1][1]
    canvas.box(mix(stone, INK, 0.18), -34, -66, 68, 66)
    canvas.polygon(_ROOFS[0], [(-38, -66), (0, -96), (38, -66)])
    canvas.box(stone, -18, belfry - 24, 36, 24 - belfry)
    canvas.box(mix(stone, _SUNLIT, 0.55), 13, belfry - 24, 5, 24 - belfry)
    canvas.polygon(_ROOFS[0], [(-22, belfry - 24), (0, belfry - 84), (22, belfry - 24)])
    canvas.hairline(mix(_ROOFS[0], _SUNLIT, 0.6), [(0, belfry - 84), (22, belfry - 24)], 1.3)
    canvas.stroke(_BRONZE, [(0, belfry - 84), (0, belfry - 93), (7, belfry - 91)], 1.2)
    for y in (belfry - 24, belfry + 17, -74):
        canvas.box(mix(stone, INK, 0.35), -20, y, 40, 2.5)
    canvas.polygon((52, 38, 66), arch(12, belfry - 5, belfry + 15))
    canvas.polygon(_WINDOW, arch(4, -116, -90))
    canvas.polygon(_WINDOW, arch(8, -20, 0))
    canvas.disc(_TIMBER, 0, -52, 11)
    for pane in range(8):
        across, down = polar(6.4, pane / 8)
        canvas.disc((255, 150, 120) if pane % 2 else _WINDOW, across, down - 52, 2.5)
    canvas.disc(_WINDOW, 0, -52, 3)
