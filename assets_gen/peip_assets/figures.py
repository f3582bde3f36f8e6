"""The duelists. Mine is round and hooded, a partner wears a wide hat, and an opponent is horned.

A figure's centre is the centre of its body on the map, so the head rises above it.
"""

from functools import lru_cache

import pygame

from peip_assets.canvas import CLEAR, Canvas, Sprite
from peip_assets.geometry import Place, curve, moved, polar, symmetric
from peip_assets.palette import AMBER, COLOURS, INK, WHITE, Colour, Owner, mix

Facing = tuple[int, int]  # a step east and a step south, each -1, 0 or 1

_SHADE: dict[Owner, Colour] = {
    "mine": (190, 104, 34),
    "partner": (98, 150, 40),
    "theirs": (26, 112, 168),
}
_BOOTS: Colour = (58, 44, 48)
_FLAME: Colour = (255, 246, 200)
_THORN: Colour = (196, 170, 255)

_ROUND_CLOAK = symmetric([(4, -5), (6.4, -1), (7.6, 4), (7, 6.4), (3.5, 7.8), (0, 8.2)])
_ROUND_HOOD = moved(curve(7, 0, 1, squash=0.94), 0, -8)
_SHARP_CLOAK = symmetric([(3, -5), (9, -4), (6, 0), (8, 7.5), (3.5, 5.6), (0, 9)])
_SHARP_HELM = symmetric([(0, -14), (3, -12.6), (7.6, -19), (7.2, -8), (4, -3), (0, -1)])
_HAT_BRIM = moved(curve(12.5, 0, 1, squash=0.26), 0, -12)
_HAT_CROWN = [*moved(curve(5.4, 0.5, 1, squash=1.1), 0, -14), (5.4, -12.4), (-5.4, -12.4)]


@lru_cache(maxsize=192)
def duelist(owner: Owner, facing: Facing, stride: int, scale: float) -> pygame.Surface:
    """`stride` is the foot that is lifted: -1 or 1, or 0 for neither."""
    sprite, friend = Sprite(30, 44, scale), owner != "theirs"
    for foot in -1, 1:
        sprite.oval(INK, foot * 3, 8.6 - foot * stride * 1.2, 3, 2.6)
        sprite.oval(_BOOTS, foot * 3, 8.6 - foot * stride * 1.2, 2, 1.7)
    body = sprite.at(0, -abs(stride))
    _garment(body, owner, _ROUND_CLOAK if friend else _SHARP_CLOAK, shaded_from=-2)
    if facing[1] >= 0:
        body.stroke(_SHADE[owner], [(facing[0] * 2, -1), (facing[0] * 3, 6.5)], 1)
    head = body.at(facing[0] * 0.8, 0)
    _garment(head, owner, _ROUND_HOOD if friend else _SHARP_HELM, shaded_from=-9)
    if facing[1] >= 0:
        _face(head.at(facing[0] * (2.8 - facing[1]), -7.2), friend)
    else:
        head.stroke(_SHADE[owner], [(-facing[0], -11), (-facing[0] * 3, -4)], 1.2)
    if owner == "partner":
        _garment(head, owner, _HAT_BRIM, shaded_from=-12)
        _garment(head, owner, _HAT_CROWN, shaded_from=-16)
    _lantern(body.at(9 * (facing[0] or 1), 2 + stride * 0.7))
    return sprite.finish()


@lru_cache(maxsize=60)
def footing(owner: Owner, heading: Facing, scale: float) -> pygame.Surface:
    """The shadow and the mark on the ground, with an arrow for the way that a duelist walks."""
    sprite = Sprite(48, 48, scale)
    outline = [polar(15.5, i / 4) for i in range(5)] if owner == "theirs" else curve(13, 0, 1)
    sprite.polygon((*INK, 160), outline)
    if owner == "partner":
        for bead in range(12):
            sprite.disc(COLOURS[owner], *polar(13, bead / 12), 1.5)
    else:
        sprite.stroke((*COLOURS[owner], 230), outline, 1.3)
    if heading != (0, 0):
        turns = pygame.Vector2(heading).as_polar()[1] / 360
        wings = polar(16.5, turns - 0.04), polar(16.5, turns + 0.04)
        sprite.outlined(COLOURS[owner], [polar(22, turns), *wings], rim=0.7)
    return sprite.finish()


@lru_cache(maxsize=4)
def fallen(scale: float) -> pygame.Surface:
    """An empty cloak, and the lantern that burns on beside it."""
    sprite = Sprite(36, 28, scale)
    sprite.outlined(_SHADE["mine"], [(-11, 7), (-8, 1), (-3, -2), (3, 0), (7, 7), (-2, 9)])
    sprite.polygon(mix(_SHADE["mine"], AMBER, 0.5), [(-8, 3), (-3, -1), (2, 1), (-2, 4)])
    _lantern(sprite.at(10, 3))
    return sprite.finish()


@lru_cache(maxsize=4)
def thorns(scale: float) -> pygame.Surface:
    """What holds a rooted duelist's legs."""
    sprite = Sprite(36, 32, scale)
    for x, lean, height in (-11, 4, 12), (11, -4, 12), (-6, 2, 10), (6, -2, 10), (0, 0, 9):
        foot = 13 - abs(x) * 0.4
        sprite.outlined(_THORN, [(x - 2, foot), (x + lean / 4, foot - height), (x + 2, foot)], 0.8)
    return sprite.finish()


def _garment(canvas: Canvas, owner: Owner, outline: list[Place], shaded_from: float) -> None:
    """Lit from the upper left: a smaller, brighter copy leaves the far edge in shade."""
    canvas.outlined(_SHADE[owner], outline, rim=1.1)
    about = moved(outline, 0, -shaded_from)
    canvas.polygon(COLOURS[owner], moved(about, -0.7, shaded_from - 0.2, size=0.84))


def _face(canvas: Canvas, friend: bool) -> None:
    if friend:
        canvas.oval(INK, 0, 0, 4.4, 3.7)
    else:
        canvas.polygon(INK, symmetric([(0, -1.6), (5, -3.4), (4, 1.2), (0, 4)]))
    for x in -1.9, 1.9:
        if friend:
            canvas.oval(_FLAME, x, 0, 1, 1.4)
        else:
            canvas.polygon(WHITE, [(x * 0.4, 0.2), (x * 1.9, -1.6), (x * 1.4, 1)])


def _lantern(canvas: Canvas) -> None:
    canvas.disc(INK, 0, -3.6, 2)
    canvas.disc(CLEAR, 0, -3.8, 0.9)
    canvas.box(INK, -3, -3.2, 6, 7.6, rounding=1.6)
    canvas.box(_FLAME, -1.9, -1.7, 3.8, 4.7, rounding=1)
