"""From which tiles are lit to a smooth sheet of light. Every array is indexed [x, y]."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from peip.scene import Area, Colour, LightGrid
from peip_assets.geometry import Place
from peip_games.duel.rules.geometry import COLUMNS, ROWS, TILE

Field = NDArray[np.floating]

FOG: Colour = (86, 100, 142)
_SAMPLES = 4  # to a tile
_RAMP = {0: FOG, 0.4: (186, 158, 146), 0.72: (250, 204, 156), 1: (255, 238, 200)}
_AT_THE_RIM = 0.42  # bright enough that the last lit tile is plainly not fog
_EDGE = 0.1, 0.76  # the blurred levels between which shadow turns to light


class Window(NamedTuple):
    """Some of the map, in tiles. The right and bottom edges lie just outside it."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def area(self) -> Area:
        left, top, right, bottom = (tiles * TILE for tiles in self)
        return left, top, right - left, bottom - top


WHOLE_MAP = Window(0, 0, COLUMNS, ROWS)


def tile_field(tiles: Iterable[int]) -> Field:
    field = np.zeros(ROWS * COLUMNS, np.float32)
    field[list(tiles)] = 1
    return field.reshape(ROWS, COLUMNS).T


def lit_window(levels: Field) -> Window | None:
    """The tiles that have any light, with a margin for the soft edge."""
    columns, rows = np.flatnonzero(levels.any(axis=1)), np.flatnonzero(levels.any(axis=0))
    if not len(columns):
        return None
    left, top, right, bottom = map(int, (columns[0], rows[0], columns[-1], rows[-1]))
    return Window(max(left - 1, 0), max(top - 1, 0), min(right + 2, COLUMNS), min(bottom + 2, ROWS))


def brightest(lights: list[tuple[Window, Field]]) -> tuple[Window, Field]:
    """Several sources as one, in the smallest window that holds them all."""
    lefts, tops, rights, bottoms = zip(*(window for window, _ in lights), strict=True)
    whole = Window(min(lefts), min(tops), max(rights), max(bottoms))
    columns, rows = whole.right - whole.left, whole.bottom - whole.top
    total = np.zeros((columns * _SAMPLES + 1, rows * _SAMPLES + 1), np.float32)
    for window, light in lights:
        x, y = (window.left - whole.left) * _SAMPLES, (window.top - whole.top) * _SAMPLES
        part = total[x : x + light.shape[0], y : y + light.shape[1]]
        np.maximum(part, light, out=part)
    return whole, total


def shine(lit: Field, source: Place, reach_tiles: int, window: Window) -> Field:
    """One source's light, sampled across a window of tiles, edges included."""
    across, down = (window.left, window.right), (window.top, window.bottom)
    xs, ys = _samples(*across), _samples(*down)
    blurred = _spline(_spline(lit, *across).T, *down).T
    edge = ((blurred - _EDGE[0]) / (_EDGE[1] - _EDGE[0])).clip(0, 1)
    distance = np.sqrt((xs[:, None] - source[0] / TILE) ** 2 + (ys - source[1] / TILE) ** 2)
    nearness = (1 - distance / (reach_tiles + 1)).clip(0)
    falloff = _AT_THE_RIM + (1 - _AT_THE_RIM) * _smoothstep(nearness)
    return _smoothstep(edge) * falloff


def light_grid(window: Window, light: Field) -> LightGrid:
    """Tints a fully lit picture: cold where there is no light, and warm where there is."""
    colours = _colours().take((light.T * 255).astype(np.uint8), axis=0)
    return LightGrid(window.area, (light.shape[0], light.shape[1]), colours.tobytes())


@cache
def _samples(first: int, last: int) -> Field:
    return np.arange(first * _SAMPLES, last * _SAMPLES + 1, dtype=np.float32) / _SAMPLES


def _spline(field: Field, first: int, last: int) -> Field:
    """A quadratic B-spline along the first axis, which turns stairs of tiles into slopes."""
    tiles, backward, forward = _spline_weights(first, last)
    before, here, beyond = field.take(tiles, axis=0, mode="clip")
    blurred: Field = here + (before - here) * backward + (beyond - here) * forward
    return blurred


@cache
def _spline_weights(first: int, last: int) -> tuple[NDArray[np.intp], Field, Field]:
    at = _samples(first, last)
    into = (at % 1)[:, None]
    return at.astype(np.intp) + np.array([[-1], [0], [1]]), (1 - into) ** 2 / 2, into**2 / 2


def _smoothstep(share: Field) -> Field:
    return share * share * (3 - 2 * share)


@cache
def _colours() -> NDArray[np.uint8]:
    """Red, green and blue for each of 256 levels of light."""
    levels, channels = np.linspace(0, 1, 256), np.array(list(_RAMP.values())).T
    ramps = [np.interp(levels, list(_RAMP), stops) for stops in channels]
    return np.column_stack(ramps).astype(np.uint8)
