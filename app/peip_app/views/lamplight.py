"""From which cells a lamp lights to a smooth sheet of light. Every array is indexed [x, y].

`online/page/lamplight.js` does the same in a browser.
"""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from peip.scene import Colour, Lamp, Lamplight, LightGrid

Field = NDArray[np.floating]

_SAMPLES = 4  # to a cell
_AT_THE_RIM = 0.42  # bright enough that the last lit cell is plainly not dark
_EDGE = 0.1, 0.76  # the blurred levels between which shadow turns to light


def light_grid(mark: Lamplight) -> LightGrid:
    left, top, width, height = (round(length / mark.cell) for length in mark.area)
    total = np.zeros((width * _SAMPLES + 1, height * _SAMPLES + 1), np.float32)
    for lamp in mark.lamps:
        light = _shine(lamp, mark.cell)
        x, y = (lamp.cells[0] - left) * _SAMPLES, (lamp.cells[1] - top) * _SAMPLES
        part = total[x : x + light.shape[0], y : y + light.shape[1]]
        np.maximum(part, light, out=part)
    colours = _colours(mark.ramp).take((total.T * 255).astype(np.uint8), axis=0, mode="clip")
    return LightGrid(mark.area, (total.shape[0], total.shape[1]), colours.tobytes())


@lru_cache(maxsize=8)  # most lamps stand still
def _shine(lamp: Lamp, cell: float) -> Field:
    """Sampled across its cells, edges included."""
    left, top, columns, rows = lamp.cells
    lit = np.frombuffer(lamp.lit, np.uint8).reshape(rows, columns).T / np.float32(255)
    blurred = _spline(_spline(lit).T).T
    edge = ((blurred - _EDGE[0]) / (_EDGE[1] - _EDGE[0])).clip(0, 1)
    across = _samples(columns)[:, None] + (left - lamp.x / cell)
    down = _samples(rows) + (top - lamp.y / cell)
    nearness = (1 - np.sqrt(across**2 + down**2) * (cell / lamp.reach)).clip(0)
    falloff = _AT_THE_RIM + (1 - _AT_THE_RIM) * _smoothstep(nearness)
    return _smoothstep(edge) * falloff * lamp.brightness


@cache
def _samples(cells: int) -> Field:
    return np.arange(cells * _SAMPLES + 1, dtype=np.float32) / _SAMPLES


def _spline(field: Field) -> Field:
    """A quadratic B-spline along the first axis, which turns stairs of cells into slopes."""
    cells, backward, forward = _spline_weights(len(field))
    before, here, beyond = field.take(cells, axis=0, mode="clip")
    blurred: Field = here + (before - here) * backward + (beyond - here) * forward
    return blurred


@cache
def _spline_weights(cells: int) -> tuple[NDArray[np.intp], Field, Field]:
    at = _samples(cells)
    into = (at % 1)[:, None]
    return at.astype(np.intp) + np.array([[-1], [0], [1]]), (1 - into) ** 2 / 2, into**2 / 2


def _smoothstep(share: Field) -> Field:
    return share * share * (3 - 2 * share)


@lru_cache(maxsize=4)
def _colours(ramp: tuple[tuple[float, Colour], ...]) -> NDArray[np.uint8]:
    """Red, green and blue for each of 256 levels of light."""
    stops, colours = zip(*ramp, strict=True)
    channels = [np.interp(np.linspace(0, 1, 256), stops, each) for each in np.array(colours).T]
    return np.column_stack(channels).astype(np.uint8)
