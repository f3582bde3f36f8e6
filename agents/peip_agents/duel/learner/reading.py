"""Pixels read back out of the duel's vector, as seen from the seat's own end.

In this package every array is by row, so training runs on many matches the code that plays one.
"""

import numpy as np
from numpy.typing import NDArray

from peip_games.duel.arrays import layout
from peip_games.duel.arrays.packing import NEAR
from peip_games.duel.rules.geometry import HEIGHT, STEPS, WIDTH

Rows = NDArray[np.float32]
Indices = NDArray[np.intp]

_MAP = np.array([WIDTH, HEIGHT], np.float32)
HEADINGS = np.array(list(STEPS.values()), np.float32)  # in the order of a verb's rows
STOP = list(STEPS).index("stop")


def position(seen: Rows) -> Rows:
    """The middle of the pixel that the seat stands on."""
    pixels: Rows = (seen[:, layout.POSITION : layout.POSITION + 2] + 1) * _MAP / 2
    return pixels


def offset(places: Rows) -> Rows:
    """Of places that are the last axis's first three numbers. A blank one has none."""
    return _divided(NEAR * places[..., 1:3], places[..., :1])


def heading(seen: Rows, body: int) -> Rows:
    return seen[:, body + layout.HEADING : body + layout.HEADING + 2]


def length(offsets: Rows) -> Rows:
    pixels: Rows = np.sqrt(offsets[..., 0] ** 2 + offsets[..., 1] ** 2)
    return pixels


def unit(offsets: Rows) -> Rows:
    return _divided(offsets, length(offsets)[..., None])


def _divided(offsets: Rows, by: Rows) -> Rows:
    """Where `by` is 0, so is the offset."""
    quotient: Rows = np.divide(offsets, np.maximum(by, 1e-3), dtype=np.float32)
    return quotient
