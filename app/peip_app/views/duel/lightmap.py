"""Which tiles are lit, as the lamps of a scene. Every array is indexed [x, y]."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from peip.scene import Area, Colour, Lamp, Lamplight
from peip_assets.geometry import Place
from peip_games.duel.rules.geometry import COLUMNS, ROWS, TILE

Field = NDArray[np.floating]

FOG: Colour = (86, 100, 142)
_RAMP = (0, FOG), (0.4, (186, 158, 146)), (0.72, (250, 204, 156)), (1, (255, 238, 200))


class Window(NamedTuple):
    """Some of the map, in tiles. The right and bottom edges lie just outside it."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def area(self) -> Area:
        left, top, right, bottom = self
        return left * TILE, top * TILE, (right - left) * TILE, (bottom - top) * TILE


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


def levels_in(window: Window, levels: Field) -> bytes:
    own = levels[window.left : window.right, window.top : window.bottom]
    return (own.T * 255).astype(np.uint8).tobytes()


def lamp(place: Place, reach_tiles: int, window: Window, lit: bytes, brightness: float = 1) -> Lamp:
    cells = window.left, window.top, window.right - window.left, window.bottom - window.top
    return Lamp(*place, (reach_tiles + 1) * TILE, cells, lit, brightness)


def around(windows: Sequence[Window]) -> Window:
    lefts, tops, rights, bottoms = zip(*windows, strict=True)
    return Window(min(lefts), min(tops), max(rights), max(bottoms))


def lamplight(window: Window, lamps: Iterable[Lamp]) -> Lamplight:
    """Tints a fully lit picture: cold where there is no light, and warm where there is."""
    return Lamplight(window.area, TILE, tuple(lamps), _RAMP)
