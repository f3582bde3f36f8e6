"""Small white pictures, to be tinted as they are used. Each is drawn on a square of 24 units."""

from collections.abc import Callable
from functools import lru_cache

import pygame

from peip_assets.canvas import CLEAR, Canvas, Sprite
from peip_assets.geometry import ICON_SIZE, curve, moved, polar, symmetric
from peip_assets.palette import INK, WHITE


@lru_cache(maxsize=96)
def icon(name: str, scale: float) -> pygame.Surface:
    sprite = Sprite(ICON_SIZE, ICON_SIZE, scale)
    _DRAWINGS[name](sprite)
    return sprite.finish()


def _bolt(canvas: Canvas) -> None:
    canvas.polygon(WHITE, [(4, -11), (-8, 2), (-1.5, 2.5), (-4, 11), (8, -2.5), (1.5, -3)])


def _blink(canvas: Canvas) -> None:
    """Gone from one place and there at another. No arrow, which on an arc would point the way."""
    twinkle = [polar(0.28 if corner % 2 else 1, corner / 8) for corner in range(8)]
    canvas.polygon(WHITE, moved(twinkle, 2.5, -2, size=9.5))
    canvas.polygon(WHITE, moved(twinkle, -6.5, 6.5, size=5))


def _snare(canvas: Canvas) -> None:
    """A pair of open jaws."""
    for jaw, teeth in (-1, (-5.2, 0, 5.2)), (1, (-2.8, 2.8)):
        rim = [(x, jaw * (y + 2.5)) for x, y in curve(10, 0, 0.5, squash=0.7)]
        canvas.stroke(WHITE, rim, 2.4)
        for x in teeth:
            canvas.polygon(WHITE, [(x - 2.4, jaw * 8), (x, jaw * 1.2), (x + 2.4, jaw * 8)])


def _ward(canvas: Canvas) -> None:
    lid = [(x, 7.5 * (1 - (x / 11) ** 2)) for x in range(-11, 12)]
    canvas.polygon(WHITE, lid + [(-x, -y) for x, y in lid])
    canvas.disc(CLEAR, 0, 0, 5.2)
    canvas.disc(WHITE, 0, 0, 2.7)


def _leaf(canvas: Canvas) -> None:
    edge = moved(curve(15, 0.5, 0.75), 8, 6)
    canvas.polygon(WHITE, edge + moved(curve(15, 0, 0.25), -7, -9))
    canvas.stroke(CLEAR, [(-5, 4), (3, -4)], 1.4)
    canvas.stroke(WHITE, [(-9, 9), (-5, 4)], 2)


def _burst(canvas: Canvas) -> None:
    canvas.polygon(WHITE, [polar(5 if i % 2 else 11, i / 14) for i in range(14)])


def _skull(canvas: Canvas) -> None:
    canvas.oval(WHITE, 0, -2.5, 9, 8)
    canvas.box(WHITE, -5, 2, 10, 8, rounding=2)
    for x in -1, 1:
        canvas.disc(CLEAR, x * 3.8, -1.5, 2.6)
        canvas.stroke(CLEAR, [(x * 1.7, 6.5), (x * 1.7, 10)], 1.1)


def _gem(canvas: Canvas) -> None:
    canvas.polygon(WHITE, symmetric([(0, -11), (7.4, -2.4), (5.4, 6), (0, 10)]))


def _bell(canvas: Canvas) -> None:
    canvas.polygon(WHITE, [*moved(curve(6.5, 0.5, 1), 0, -3.5), (7, 3), (10, 6), (-10, 6), (-7, 3)])
    canvas.disc(WHITE, 0, 8.8, 2.2)


def _shield(canvas: Canvas) -> None:
    canvas.polygon(WHITE, symmetric([(0, -10.5), (8.5, -7.5), (8.2, 1), (5, 7), (0, 11)]))


def _heart(canvas: Canvas) -> None:
    lobe = moved(curve(5.6, 0.55, 1.11), 5.2, -3.6)
    canvas.polygon(WHITE, symmetric([*lobe, (0, 10)]))


def _horns(canvas: Canvas) -> None:
    """An opponent's helm."""
    helm = [(0, -5), (4, -4), (10, -11.5), (9.5, 1), (5, 8), (0, 11)]
    canvas.polygon(WHITE, symmetric(helm))
    for x in -1, 1:
        canvas.polygon(CLEAR, [(x * 1.2, 3), (x * 7, -0.8), (x * 5, 4.6)])


def _flame(canvas: Canvas) -> None:
    """In a bowl."""
    tongues = [(-7, -4), (-4, -2), (1, -12), (3.5, -4), (6, -6.5), (7.5, 0), (5, 4), (-5, 4)]
    canvas.polygon(WHITE, [*tongues, (-7.5, 0)])
    canvas.polygon(WHITE, symmetric([(10, 5.8), (6, 11)]))


def _hand(canvas: Canvas) -> None:
    canvas.box(WHITE, -5.6, -1, 14, 12, rounding=5)
    for finger, top in enumerate((-8, -10, -9, -6)):
        canvas.stroke(WHITE, [(-4.2 + 3.75 * finger, top), (-4.2 + 3.75 * finger, 4)], 2.8)
    canvas.stroke(WHITE, [(-9.6, 0.5), (-3.5, 8)], 3.2)


def _flag(canvas: Canvas) -> None:
    canvas.stroke(WHITE, [(-6, -10), (-6, 10)], 2.6)
    canvas.polygon(WHITE, [(-6, -11), (11, -4), (-6, 3)])


def _speech(canvas: Canvas) -> None:
    canvas.box(WHITE, -10.5, -9, 21, 15, rounding=5)
    canvas.polygon(WHITE, [(-6, 5), (1, 5), (-7, 11)])
    for x in -5, 0, 5:
        canvas.disc(CLEAR, x, -1.5, 1.7)


def _chest(canvas: Canvas) -> None:
    canvas.polygon(WHITE, moved(curve(11, 0.5, 1, squash=0.7), 0, -2))
    canvas.box(WHITE, -11, 0, 22, 10)
    for x in -4.5, 4.5:
        canvas.disc(CLEAR, x, 4, 2.2)


def _pointer(canvas: Canvas) -> None:
    canvas.outlined(WHITE, symmetric([(0, -2), (8, -6), (0, 8)]), rim=1.6)


def _crosshair(canvas: Canvas) -> None:
    for paint, width in (INK, 3.8), (WHITE, 1.8):
        canvas.disc(paint, 0, 0, width / 2 + 0.2)
        for quarter in range(4):
            canvas.stroke(paint, [polar(5.5, quarter / 4), polar(9.8, quarter / 4)], width)


_DRAWINGS: dict[str, Callable[[Canvas], None]] = {
    "bolt": _bolt,
    "blink": _blink,
    "snare": _snare,
    "ward": _ward,
    "leaf": _leaf,
    "burst": _burst,
    "skull": _skull,
    "gem": _gem,
    "bell": _bell,
    "shield": _shield,
    "heart": _heart,
    "horns": _horns,
    "flame": _flame,
    "hand": _hand,
    "flag": _flag,
    "speech": _speech,
    "chest": _chest,
    "pointer": _pointer,
    "crosshair": _crosshair,
}
NAMES = tuple(_DRAWINGS)
