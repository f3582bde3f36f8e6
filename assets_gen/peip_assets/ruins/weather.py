"""What covers the whole ruin softly: moss, shadow, stains and the grain of the stone."""

from collections.abc import Iterable
from itertools import product

import numpy as np
import pygame

from peip_assets.masks import Field, film, grey
from peip_assets.palette import WHITE, Colour
from peip_assets.ruins.plan import Cell, Plan

_MOSS: Colour = (88, 118, 70)
_WALL_SHADOW: Colour = (70, 70, 92)
_BRUSH_SHADOW: Colour = (140, 150, 150)
_DETAIL = 12  # samples to a tile
_GRAIN_PATCH = 256  # pixels


def grow_moss(surface: pygame.Surface, plan: Plan) -> None:
    """In patches, and most of all near brush and at the feet of walls."""
    chance = _generator(plan, "moss")
    shelter = _blurred(plan, [(plan.walls, (128, 128, 128)), (plan.brush, (0, 0, 0))], _DETAIL)
    damp = 1 - pygame.surfarray.array_red(shelter) / 255
    patches = _noise(chance, damp.shape, {48: 0.4, 14: 0.25, 5: 0.17, 2: 0.18})
    moss = film(((patches + 0.4 * damp - 0.6) * 7).clip(0, 0.62), _MOSS)
    surface.blit(pygame.transform.smoothscale(moss, surface.size), (0, 0))


def cast_shadows(surface: pygame.Surface, plan: Plan) -> None:
    casters = [(plan.brush, _BRUSH_SHADOW), (plan.walls, _WALL_SHADOW)]
    _multiply(surface, _blurred(plan, casters, radius=3, offset=(1, 2)))


def stain(surface: pygame.Surface, plan: Plan) -> None:
    chance = _generator(plan, "stains")
    size = plan.columns * _DETAIL, plan.rows * _DETAIL
    _multiply(surface, grey(0.76 + 0.36 * _noise(chance, size, {60: 0.45, 12: 0.3, 3: 0.25})))
    grain = grey(1 - 0.11 * chance.random((_GRAIN_PATCH, _GRAIN_PATCH)) ** 2)
    for corner in product(*(range(0, length, _GRAIN_PATCH) for length in surface.size)):
        surface.blit(grain, corner, special_flags=pygame.BLEND_RGB_MULT)


def _generator(plan: Plan, purpose: str) -> np.random.Generator:
    return np.random.default_rng(plan.chance(purpose).getrandbits(64))


def _noise(chance: np.random.Generator, size: tuple[int, ...], octaves: dict[int, float]) -> Field:
    """Between 0 and 1. `octaves` gives the weight of the blotches of each width."""
    total = np.zeros(size, np.float32)
    for width, weight in octaves.items():
        coarse = grey(chance.random([length // width + 2 for length in size]))
        smooth = pygame.transform.smoothscale(coarse, size)
        total += pygame.surfarray.pixels_red(smooth) * np.float32(weight / 255)
    return total


def _blurred(
    plan: Plan, inks: Iterable[tuple[frozenset[Cell], Colour]], radius: int, offset: Cell = (0, 0)
) -> pygame.Surface:
    """A small white map with some cells inked in."""
    sheet = pygame.Surface((plan.columns * _DETAIL, plan.rows * _DETAIL), 0, 32)
    sheet.fill(WHITE)
    for cells, ink in inks:
        for column, row in cells:
            corner = column * _DETAIL + offset[0], row * _DETAIL + offset[1]
            sheet.fill(ink, (corner, (_DETAIL, _DETAIL)))
    return pygame.transform.box_blur(sheet, radius)


def _multiply(surface: pygame.Surface, small: pygame.Surface) -> None:
    stretched = pygame.transform.smoothscale(small, surface.size)
    surface.blit(stretched, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
