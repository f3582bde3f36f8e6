"""What stands or lies on the ground and can come or go."""

from functools import lru_cache
from math import sin, tau

import pygame

from peip_assets.canvas import Canvas, Sprite
from peip_assets.geometry import FLAME_FRAMES, Place, curve, moved, polar, symmetric
from peip_assets.palette import COLOURS, EMBER, INK, MUTED, TEXT, WHITE, Colour, Owner, mix, side

_IRON: Colour = (62, 58, 72)
_OAK: Colour = (128, 70, 48)
_BRASS: Colour = (250, 222, 150)
_GEM = symmetric([(0, -7), (4.6, -1.5), (3.4, 3.6), (0, 6)])


@lru_cache(maxsize=16)
def ember(scale: float, present: bool = True) -> pygame.Surface:
    """A hot crystal, or the socket where one would go."""
    sprite = Sprite(14, 18, scale)
    if present:
        sprite.outlined(EMBER, _GEM, rim=0.9)
        sprite.polygon(mix(EMBER, INK, 0.35), [(0, 0), (4.6, -1.5), (3.4, 3.6), (0, 6)])
        sprite.polygon(mix(EMBER, WHITE, 0.4), [(0, -7), (0, 0), (-4.6, -1.5)])
        sprite.polygon(mix(EMBER, WHITE, 0.88), moved(_GEM, 0, 0, size=0.36))
    else:
        sprite.polygon(_IRON, _GEM)
        sprite.polygon(INK, moved(_GEM, 0, 0, size=0.78))
    return sprite.finish()


@lru_cache(maxsize=8)
def brazier(mine: bool, scale: float) -> pygame.Surface:
    sprite = Sprite(40, 40, scale)
    rim = curve(13, 0, 1, 0.72) if mine else [polar(16, i / 4, 0.72) for i in range(4)]
    sprite.polygon((*INK, 110), moved(rim, 1, 8, size=1.05))
    sprite.outlined(_IRON, moved(rim, 0, 7, size=0.85))
    sprite.outlined(mix(side(mine), _IRON, 0.35), moved(rim, 0, 2))
    sprite.polygon(INK, moved(rim, 0, 2, size=0.78))
    sprite.polygon(mix(side(mine), INK, 0.55), moved(rim, 0, 3, size=0.6))
    return sprite.finish()


@lru_cache(maxsize=4 * FLAME_FRAMES)
def flame(mine: bool, frame: int, scale: float) -> pygame.Surface:
    """One frame of a loop. The sprite's centre is the foot of the fire."""
    sprite = Sprite(28, 56, scale)
    phase = frame / FLAME_FRAMES
    outer: Colour = (250, 128, 36) if mine else (40, 140, 240)
    for x, height, lag in (-4.5, 15, 0.3), (4.5, 17, 0.65), (0, 25, 0):
        sprite.polygon(outer, moved(_tongue(height, phase + lag), x, 3))
    sprite.polygon(side(mine), moved(_tongue(22, phase + 0.1), 0, 3.5, size=0.85))
    sprite.polygon(mix(side(mine), WHITE, 0.8), moved(_tongue(20, phase + 0.2), 0, 3.5, size=0.5))
    return sprite.finish()


@lru_cache(maxsize=8)
def snare(armed: bool, scale: float) -> pygame.Surface:
    """A ring of iron, whose teeth come out when it is armed."""
    sprite = Sprite(28, 28, scale)
    colour = side(True) if armed else MUTED
    sprite.disc((*INK, 170), 0, 0, 10)
    sprite.stroke(INK, curve(10, 0, 1), 3.6)
    for turns in (tooth / 10 for tooth in range(10)):
        tip = polar(4.8 if armed else 7.6, turns)
        sprite.polygon(TEXT, [polar(9.5, turns - 0.036), tip, polar(9.5, turns + 0.036)])
    for start in 0.03, 0.53:
        sprite.stroke(colour, curve(10, start, start + 0.44), 1.6)
    sprite.disc(colour, 0, 0, 1.8)
    return sprite.finish()


@lru_cache(maxsize=12)
def ward(owner: Owner, scale: float) -> pygame.Surface:
    """An eye on a stake."""
    sprite = Sprite(24, 36, scale)
    sprite.oval((*INK, 110), 0, 6, 6, 3)
    sprite.outlined(_IRON, [(-1.4, -4), (1.4, -4), (2.4, 6), (-2.4, 6)], rim=0.8)
    _eye(sprite.at(0, -8), owner)
    return sprite.finish()


@lru_cache(maxsize=4)
def hoard(scale: float) -> pygame.Surface:
    """A chest with two padlocks, on a pole that takes a bearer at each end."""
    sprite = Sprite(56, 36, scale)
    sprite.oval((*INK, 120), 0, 11, 18, 4)
    for paint, width in (INK, 4.6), (_BRASS, 2.4):
        sprite.stroke(paint, [(-24, 6), (24, 6)], width)
    sprite.outlined(_OAK, symmetric([(16, -4), (15, 11)]), rim=1.2)
    sprite.outlined(mix(_OAK, _BRASS, 0.25), symmetric([(12, -13), (16, -10), (16, -5)]), rim=1.2)
    sprite.box(EMBER, -15.5, -5, 31, 2.6)
    for band in -14, 14:
        sprite.box(_BRASS, band - 1.2, -11, 2.4, 22)
    for x in -5.8, 5.8:
        for paint, width in (INK, 3.2), (TEXT, 1.4):
            sprite.stroke(
                paint, [(x - 2.4, 0), *moved(curve(2.4, 0.5, 1), x, -4), (x + 2.4, 0)], width
            )
        sprite.box(INK, x - 5, -1.6, 10, 9.6, rounding=1.6)
        sprite.box(_BRASS, x - 4, -0.6, 8, 7.6, rounding=1)
        sprite.box(INK, x - 0.7, 1.4, 1.4, 3.6)
    return sprite.finish()


def _eye(canvas: Canvas, owner: Owner) -> None:
    if owner == "partner":  # like a signboard, since no figure is square
        lid = symmetric([(7.5, -5.5), (7.5, 5.5)])
    elif owner == "theirs":
        lid = [polar(9.5, i / 4, 0.8) for i in range(4)]
    else:
        lid = curve(7.5, 0, 1, 0.8)
    canvas.outlined(COLOURS[owner], lid)
    canvas.oval(WHITE, 0, 0, 4.8, 3.1)
    canvas.disc(INK, 0, 0, 2.3)


def _tongue(height: float, phase: float) -> list[Place]:
    """A drop of fire, with a wave running up it."""
    height *= 1 + 0.08 * sin(2 * phase * tau)
    left, right = [], []
    for step in range(11):
        up = step / 10
        sway = 2.4 * up * sin((up * 0.8 - phase) * tau)
        half_width = 17 * up**0.55 * (1 - up) ** 1.3
        left.append((sway - half_width, -up * height))
        right.append((sway + half_width, -up * height))
    return left + right[::-1]
