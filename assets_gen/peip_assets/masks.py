"""Soft white shapes, to be tinted as they are used. Sizes are pixels, and angles turns."""

from functools import lru_cache
from math import ceil

import numpy as np
import pygame
from numpy.typing import NDArray

from peip_assets.palette import WHITE, Colour

Field = NDArray[np.floating]  # indexed [x, y], as pygame's surfaces are


def tinted(mask: pygame.Surface, colour: Colour, opacity: float = 1) -> pygame.Surface:
    copy = mask.copy()
    copy.fill((*colour, round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    return copy


def film(opacity: Field, colour: Colour = WHITE) -> pygame.Surface:
    """A sheet of one colour, as opaque at each pixel as the field says."""
    surface = pygame.Surface(opacity.shape, pygame.SRCALPHA, 32)
    surface.fill(colour)
    pygame.surfarray.pixels_alpha(surface)[:] = opacity.clip(0, 1) * 255
    return surface


def grey(brightness: Field) -> pygame.Surface:
    surface = pygame.Surface(brightness.shape, 0, 32)
    levels = (brightness.clip(0, 1) * 255).astype(np.uint32)
    pygame.surfarray.blit_array(surface, levels * 0x010101)
    return surface


@lru_cache(maxsize=288)
def glow(radius: int) -> pygame.Surface:
    """Light that fades to black, for adding to what is beneath."""
    nearness = (1 - np.hypot(*_offsets(radius)) / radius).clip(0)
    return grey(nearness**2 * (2 - nearness))


@lru_cache(maxsize=96)
def halo(radius: int, thickness: int, colour: Colour) -> pygame.Surface:
    """A ring of light on black, for adding likewise."""
    sheet = pygame.Surface((2 * radius + 4, 2 * radius + 4), 0, 32)
    pygame.draw.aacircle(sheet, colour, sheet.get_rect().center, radius, thickness)
    return sheet


@lru_cache(maxsize=6)
def haze(
    opacities: bytes, grid: tuple[int, int], colour: Colour, size: tuple[int, int]
) -> pygame.Surface:
    """A film whose opacities are a coarse grid of bytes, row by row."""
    coarse = np.frombuffer(opacities, np.uint8).reshape(grid[::-1]).T
    return pygame.transform.smoothscale(film(coarse / 255, colour), size)


@lru_cache(maxsize=64)
def dot(diameter: int) -> pygame.Surface:
    return film(diameter / 2 + 0.5 - np.hypot(*_offsets(diameter // 2 + 1)))


@lru_cache(maxsize=8)
def bubble(radius: int) -> pygame.Surface:
    """A glassy ball: clear in the middle, bright at the rim, with a gleam."""
    x, y = _offsets(radius + 1)
    distance = np.hypot(x, y)
    gleam = np.exp(-60 * ((x / radius + 0.4) ** 2 + (y / radius + 0.6) ** 2))
    glass = 0.12 + 0.8 * (distance / radius) ** 7 + gleam / 2
    return film(glass * (radius - distance).clip(0, 1))


def streak(dx: float, dy: float, radius: float) -> pygame.Surface:
    """A comet, with its tail at an offset from its head. The sprite's centre lies half-way."""
    x, y = _offsets(ceil(abs(dx) / 2 + radius), ceil(abs(dy) / 2 + radius))
    x, y = x + dx / 2, y + dy / 2
    back = ((x * dx + y * dy) / max(dx * dx + dy * dy, 1)).clip(0, 1)
    inside = radius * (1 - 0.75 * back) - np.hypot(x - back * dx, y - back * dy)
    return film(inside.clip(0, 1) * (1 - back))


@lru_cache(maxsize=48)
def dial(radius: int, thickness: int, share: float) -> pygame.Surface:
    """Part of a ring, clockwise from the top."""
    band, turns = _ring(radius, thickness)
    return film(band * ((share - turns) * (2 * np.pi * radius)).clip(0, 1))


@lru_cache(maxsize=64)
def _ring(radius: int, thickness: int) -> tuple[Field, Field]:
    x, y = _offsets(radius + thickness)
    band = (thickness / 2 + 0.5 - np.abs(np.hypot(x, y) - radius)).clip(0, 1)
    return band, np.arctan2(x, -y) / (2 * np.pi) % 1


@lru_cache(maxsize=48)
def ripples(radius: int, gap: int, count: int, turns: float) -> pygame.Surface:
    """Tapered arcs, an eighth of a turn wide. The sprite's centre is the middle of the first."""
    x, y = _offsets(radius // 2 + gap * count)
    east, south = np.cos(turns * 2 * np.pi), np.sin(turns * 2 * np.pi)
    along, across = x * east + y * south + radius, y * east - x * south
    taper = (1 - (np.arctan2(across, along) / (np.pi / 8)) ** 2).clip(0)
    outward = np.hypot(along, across) - radius
    off_line = np.abs(outward - (outward / gap).round().clip(0, count - 1) * gap)
    return film((taper * gap * 0.3 + 0.5 - off_line).clip(0, 1) * (taper * 4).clip(0, 1))


def _offsets(across: int, down: int | None = None) -> tuple[Field, Field]:
    """From a sprite's centre to the middle of each pixel. It is square unless `down` is given."""
    x, y = (np.arange(-half, half, dtype=np.float32) + 0.5 for half in (across, down or across))
    return x[:, None], y[None, :]
