"""Sky, weather and water."""

from math import ceil

import numpy as np
import pygame

from peip_assets import masks
from peip_assets.masks import Field
from peip_assets.palette import Colour
from peip_assets.ys.layout import CREST, HEIGHT, SEA_SIZE, WAVE_LENGTH, WIDTH

GLOWS: dict[str, Colour] = {
    "gold": (255, 196, 104),
    "violet": (176, 130, 255),
    "foam": (214, 240, 250),
}
Stops = tuple[tuple[float, Colour], ...]

_DUSK: Stops = (
    (0, (24, 26, 70)),
    (130, (66, 48, 110)),
    (235, (172, 84, 118)),
    (310, (246, 150, 104)),
    (400, (255, 204, 138)),
)
_DAWN: Stops = (
    (0, (92, 146, 208)),
    (140, (162, 194, 226)),
    (250, (255, 222, 178)),
    (400, (255, 240, 204)),
)
_SEAS: tuple[Stops, ...] = (
    ((0, (120, 122, 168)), (60, (54, 84, 134)), (300, (24, 48, 88))),
    ((0, (74, 142, 170)), (50, (34, 100, 138)), (300, (16, 52, 92))),
    ((0, (70, 176, 190)), (36, (30, 124, 152)), (150, (20, 84, 122)), (420, (14, 52, 88))),
)


def dusk(scale: float) -> pygame.Surface:
    x, y = _grid(WIDTH, HEIGHT, scale)
    rgb = _sunlit(_graded(_DUSK, y + 0 * x), np.hypot(x - 868, y - 236), 30, (255, 222, 150))
    chance = np.random.default_rng(7)
    for column, row, shine in zip(
        chance.integers(len(x), size=110), chance.random(110), chance.random(110), strict=True
    ):
        top = int(row**1.6 * 170 * scale)
        rgb[column : column + ceil(scale), top : top + ceil(scale)] += 150 * shine * (1 - row)
    dither = chance.uniform(-1, 1, rgb.shape[:2])  # against banding
    return _opaque(rgb + dither[..., None])


def dawn(scale: float) -> pygame.Surface:
    x, y = _grid(WIDTH, HEIGHT, scale)
    away = np.hypot(x - 836, y - 120)
    rays = 9 * np.sin(np.arctan2(y - 120, x - 836) * 18) * np.exp(-away / 420)
    return _opaque(_sunlit(_graded(_DAWN, y + 0 * x) + rays[..., None], away, 40, (255, 248, 214)))


def cloud(kind: int, scale: float) -> pygame.Surface:
    x, y = _grid(380, 110, scale)
    chance, density = np.random.default_rng(kind), 0 * (x + y)
    for along in np.linspace(70, 310, 13):
        size = chance.uniform(13, 24) * (1 - abs(along - 190) / 260)
        height = chance.uniform(50, 70)
        density += np.exp(-(((x - along) / (2 * size)) ** 2) - ((y - height) / size) ** 2)
    lit: Stops = ((28, (74, 62, 112)), (62, (122, 82, 128)), (88, (244, 152, 128)))
    return _translucent(_graded(lit, y + 0 * x), (density * 1.1 - 0.25).clip(0, 0.92))


def sea(layer: int, scale: float) -> pygame.Surface:
    """It repeats every wavelength, so that it can slide along for ever."""
    x, y = _grid(*SEA_SIZE, scale)
    turn = x / WAVE_LENGTH * 2 * np.pi
    depth = y - CREST - 3.2 * np.sin(turn * 3 + layer) - 2 * np.sin(turn * 5 + 2 * layer)
    bands = np.sin(depth / 3.4 + 2.4 * np.sin(turn * 2 + depth / 21))
    ripples = bands * np.sin(turn * 4 + depth / 9)
    foam = 150 * np.exp(-((depth / 2.2) ** 2))
    shine = foam + 26 * ripples.clip(0) ** 3 * np.exp(-depth.clip(0) / 130)
    rgb = _graded(_SEAS[layer], depth) + shine[..., None]
    return _translucent(rgb, (depth * scale + 1).clip(0, 1))


def glow(colour: Colour, scale: float) -> pygame.Surface:
    x, y = _grid(200, 200, scale)
    return masks.film((1 - np.hypot(x - 100, y - 100) / 100).clip(0) ** 2.2, colour)


def _grid(width: int, height: int, scale: float) -> tuple[Field, Field]:
    x, y = (np.arange(ceil(side * scale), dtype=np.float32) + 0.5 for side in (width, height))
    return x[:, None] / scale, y[None, :] / scale


def _graded(stops: Stops, along: Field) -> Field:
    places, colours = zip(*stops, strict=True)
    channels = [np.interp(along, places, channel) for channel in zip(*colours, strict=True)]
    return np.stack(channels, axis=-1)


def _sunlit(sky: Field, away: Field, radius: int, colour: Colour) -> Field:
    """`away` is each pixel's distance from the sun."""
    share = np.maximum((radius - away).clip(0, 1), 0.8 * np.exp(-away / 80))[..., None]
    lit: Field = sky * (1 - share) + share * colour
    return lit


def _opaque(rgb: Field) -> pygame.Surface:
    """With an alpha channel all the same: pygame blends ten times as fast from one."""
    return _translucent(rgb, np.ones_like(rgb[..., 0]))


def _translucent(rgb: Field, opacity: Field) -> pygame.Surface:
    surface = masks.film(opacity)
    pygame.surfarray.pixels3d(surface)[:] = rgb.clip(0, 255)
    return surface
