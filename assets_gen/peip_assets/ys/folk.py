"""Workers, the stranger, and the tokens that stand for stores."""

import pygame

from peip_assets.canvas import Sprite
from peip_assets.geometry import curve, moved, symmetric
from peip_assets.palette import INK, WHITE, Colour, mix

TUNICS: dict[str, Colour] = {
    "quarry": (176, 186, 206),
    "farm": (132, 204, 120),
    "dike": (255, 168, 84),
    "rest": (150, 140, 160),
}
VOICES: dict[str, Colour] = {
    "warm": (255, 190, 96),
    "hesitant": (130, 206, 226),
    "hollow": (186, 140, 255),
}
TOKENS = ("workers", "stone", "food", "gold", "dike")
_SKIN: Colour = (240, 200, 164)
_WOOD: Colour = (150, 104, 66)
_STRAW: Colour = (226, 190, 110)
_CLOAK: Colour = (150, 32, 52)


def worker(job: str, frame: int, scale: float) -> pygame.Surface:
    """Its feet are at the centre."""
    sprite = Sprite(34, 64, scale)
    for x in (-2.2, 2.2):
        sprite.stroke((46, 36, 50), [(x, -7), (x * 1.3, -1)], 2.4)
    sprite.outlined(TUNICS[job], symmetric([(3, -16), (4.6, -6)]), 0.6)
    sprite.disc(INK, 0, -19.5, 4.1)
    sprite.disc(_SKIN, 0, -19.5, 3.5)
    if job == "farm":
        sprite.oval(_STRAW, 0, -22, 6, 1.8)
    else:
        sprite.oval(mix(TUNICS[job], INK, 0.45), 0, -22, 3.8, 1.8)
    if job != "rest":
        x, y = (12, -8) if frame else (9, -25)
        sprite.stroke(_WOOD, [(2, -12), (x, y)], 1.5)
        blade = [(x - 2.6, y - 1.6), (x + 2.6, y + 1.6)]
        sprite.stroke((222, 226, 236), blade, 3.6 if job == "dike" else 1.6)
    return sprite.finish()


def stranger(voice: str, scale: float) -> pygame.Surface:
    """The voice shows in the colour of the eyes and the lantern, and in their shape."""
    sprite, light = Sprite(84, 116, scale), VOICES[voice]
    cloak = symmetric([(0, -54), (11, -45), (15, -28), (12, -20), (23, -10), (29, 54)])
    sprite.outlined(_CLOAK, cloak)
    sprite.polygon(mix(_CLOAK, INK, 0.4), [(-3, -18), (4, -18), (9, 54), (-11, 54)])
    sprite.polygon(mix(_CLOAK, light, 0.35), [(20, -8), (23, -10), (29, 54), (24, 54)])
    sprite.oval(INK, 0, -32, 9.5, 12)
    for x in (-4, 4):
        if voice == "warm":
            sprite.stroke(light, moved(curve(2.3, 0.5, 1), x, -32), 1.4)
        elif voice == "hesitant":
            sprite.oval(light, x + 1.4, -33, 1.8, 1.2)
        else:
            sprite.disc(light, x, -33, 3)
            sprite.disc(INK, x, -33, 1.7)
    sprite.stroke(_CLOAK, [(16, -6), (31, 2)], 7)
    sprite.stroke(_WOOD, [(33, 2), (33, 11)], 1.2)
    sprite.box(INK, 26.5, 10, 13, 18, 3)
    sprite.box(mix(light, WHITE, 0.3), 28.5, 12.5, 9, 13, 2)
    return sprite.finish()


def token(name: str, scale: float) -> pygame.Surface:
    sprite = Sprite(24, 24, scale)
    if name == "workers":
        sprite.outlined(TUNICS["dike"], symmetric([(4, -1), (7.5, 9)]), 0.6)
        sprite.disc(_SKIN, 0, -5.5, 4.4)
    elif name == "stone":
        sprite.outlined(TUNICS["quarry"], [(-9, 7), (-7, -3), (0, -7), (8, -3), (9, 7)], 0.6)
        sprite.polygon(mix(TUNICS["quarry"], WHITE, 0.5), [(-7, -3), (0, -7), (8, -3), (1, 0)])
    elif name == "food":
        sprite.oval((222, 164, 88), 0, 1, 10, 6.5)
        for x in (-4.5, 0, 4.5):
            sprite.stroke((255, 226, 170), [(x - 1, 1), (x + 1.4, -3)], 1.4)
    elif name == "gold":
        for colour, radius in (((196, 138, 40), 8.5), ((255, 214, 92), 7), ((226, 170, 56), 3.4)):
            sprite.disc(colour, 0, 0, radius)
    else:
        for x, y in ((-9.5, 2), (0.5, 2), (-4.5, -5.5)):
            sprite.box((206, 186, 176), x, y, 9, 6.5, 1)
    return sprite.finish()
