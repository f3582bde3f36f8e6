"""From which tiles are lit to a smooth sheet of light. Every array is indexed [x, y]."""

from collections.abc import Iterable

import numpy as np
import pygame
from numpy.typing import NDArray

from peip_assets.canvas import Place
from peip_assets.masks import Field
from peip_assets.palette import Colour
from peip_games.duel.rules.geometry import COLUMNS, ROWS, TILE

FOG: Colour = (86, 100, 142)

_SAMPLES = 4  # to a tile
_RAMP = {0: FOG, 0.4: (186, 158, 146), 0.72: (250, 204, 156), 1: (255, 238, 200)}
_AT_THE_RIM = 0.42  # bright enough that the last lit tile is plainly not fog
_EDGE = 0.1, 0.76  # the blurred levels between which shadow turns to light


def tile_field(tiles: Iterable[int]) -> Field:
    field = np.zeros(ROWS * COLUMNS, np.float32)
    field[list(tiles)] = 1
    return field.reshape(ROWS, COLUMNS).T


def darkness(window: pygame.Rect) -> Field:
    return np.zeros((window.width * _SAMPLES + 1, window.height * _SAMPLES + 1), np.float32)


def part_of(light: Field, whole: pygame.Rect, window: pygame.Rect) -> Field:
    """The samples for a smaller window, as a view that can be written through."""
    x, y, width, height = (tiles * _SAMPLES for tiles in window.move(-whole.x, -whole.y))
    return light[x : x + width + 1, y : y + height + 1]


def shine(lit: Field, source: Place, reach_tiles: int, window: pygame.Rect) -> Field:
    """One source's light, sampled across a window of tiles, edges included."""
    xs, ys = _samples(window.left, window.right), _samples(window.top, window.bottom)
    blurred = _spline(_spline(lit, xs).T, ys).T
    edge = ((blurred - _EDGE[0]) / (_EDGE[1] - _EDGE[0])).clip(0, 1)
    distance = np.hypot(xs[:, None] - source[0] / TILE, ys[None, :] - source[1] / TILE)
    nearness = (1 - distance / (reach_tiles + 1)).clip(0)
    falloff = _AT_THE_RIM + (1 - _AT_THE_RIM) * _smoothstep(nearness)
    return _smoothstep(edge) * falloff


def illuminate(surface: pygame.Surface, area: pygame.Rect, light: Field) -> None:
    """Tint a fully lit picture: cold where there is no light, and warm where there is."""
    small = pygame.Surface(light.shape, 0, 32)
    pygame.surfarray.blit_array(small, _COLOURS[(light * 255).astype(np.uint8)])
    sheet = pygame.transform.smoothscale(small, area.size)
    surface.blit(sheet, area, special_flags=pygame.BLEND_RGB_MULT)


def _samples(first: int, last: int) -> Field:
    return np.arange(first * _SAMPLES, last * _SAMPLES + 1, dtype=np.float32) / _SAMPLES


def _spline(field: Field, at: Field) -> Field:
    """A quadratic B-spline along the first axis, which turns stairs of tiles into slopes."""
    tile = at.astype(np.intp)
    into = (at % 1)[:, None]
    before, here, beyond = (field.take(tile + step, axis=0, mode="clip") for step in (-1, 0, 1))
    return here + (before - here) * ((1 - into) ** 2 / 2) + (beyond - here) * (into**2 / 2)


def _smoothstep(share: Field) -> Field:
    return share * share * (3 - 2 * share)


def _packed_ramp() -> NDArray[np.uint32]:
    """The colour for each of 256 levels of light, as a 32-bit pixel."""
    levels, channels = np.linspace(0, 1, 256), np.array(list(_RAMP.values())).T
    red, green, blue = (np.interp(levels, list(_RAMP), stops).astype(int) for stops in channels)
    return np.asarray(red << 16 | green << 8 | blue, np.uint32)


_COLOURS = _packed_ramp()
