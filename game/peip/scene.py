"""A scene is a picture as plain data: marks, from the back to the front, for any painter.

Lengths are in the units of the view's `size`, from its top left corner. A mark with an `x` and a
`y` is placed by its centre. An opacity or a strength runs from 0 to 1, and is clamped to that.
"""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

Colour = tuple[int, int, int]
Area = tuple[float, float, float, float]  # left, top, width and height
Size = tuple[int, int]  # width and height
Align = Literal["centre", "left", "right"]  # which part of a mark lies at its `x`


class _Mark(Struct, frozen=True, tag=True, gc=False, cache_hash=True):
    """In JSON, an object whose "type" is the name of its class."""


class Sprite(_Mark, frozen=True):
    """One of the arena's pictures. `tint` multiplies its colours, so it suits a white one."""

    name: str
    x: float
    y: float
    opacity: float = 1
    scale: float = 1
    tint: Colour | None = None


class TileMap(_Mark, frozen=True):
    """Ground that seldom changes. The tile set gives meaning to the characters and landmarks."""

    tile_set: str
    area: Area
    rows: tuple[str, ...]  # a character to a tile
    landmarks: tuple[tuple[str, float, float], ...] = ()  # each a name, and a place in tiles
    tint: Colour | None = None  # as for a sprite; far quicker than a `LightGrid` over all of it


class Box(_Mark, frozen=True):
    area: Area
    colour: Colour
    opacity: float = 1
    edge: Colour | None = None  # with one, its corners are round


class Disc(_Mark, frozen=True):
    x: float
    y: float
    radius: float
    colour: Colour
    opacity: float = 1


class Dial(_Mark, frozen=True):
    """A share of a ring, clockwise from the top."""

    x: float
    y: float
    radius: float
    thickness: float
    colour: Colour
    share: float = 1


class Streak(_Mark, frozen=True):
    """A line that thins and fades from its head to its tail."""

    head: tuple[float, float]
    tail: tuple[float, float]
    radius: float
    colour: Colour
    opacity: float = 1


class Glow(_Mark, frozen=True):
    """Light that is added to what lies beneath. It fades outward, or is a thin `ring`."""

    x: float
    y: float
    radius: float
    colour: Colour
    strength: float = 1
    ring: bool = False


class Text(_Mark, frozen=True):
    """It may have several lines, which lie 1.2 times its size apart."""

    text: str
    x: float
    y: float
    size: float
    colour: Colour = (233, 231, 226)
    align: Align = "centre"
    opacity: float = 1
    outlined: bool = False  # for text over a world: it also shifts aside to stay in the picture
    max_width: float | None = None  # a longer line is cut


class Mono(_Mark, frozen=True):
    """Lines in a fixed-width face, in the middle of an area. They shrink if they would not fit."""

    text: str
    area: Area
    size: float
    colour: Colour


class Row(_Mark, frozen=True):
    """Marks side by side, on a box that fits them: only the painter knows how wide text is.

    Each item's `x` and `y` count from the middle of its own place. A `Box` gives only its size.
    """

    items: "tuple[Text | Sprite | Box | Glow | Row, ...]"
    x: float
    y: float
    colour: Colour
    edge: Colour | None = None
    height: float | None = None  # or else that of the tallest item, with the padding
    padding: float = 12
    gap: float = 0
    align: Align = "centre"
    opacity: float = 1  # of the box


class Image(_Mark, frozen=True):
    """Pixels, stretched over an area with their edges kept crisp."""

    area: Area
    size: Size
    rgb: bytes  # row by row, three bytes to a pixel


class Frame(_Mark, frozen=True):
    """A game's own picture. Enlarged, its pixels stay sharp and all of one size; shrunk, smooth."""

    area: Area
    size: Size
    rgb: bytes  # as in an `Image`


class LightGrid(_Mark, frozen=True):
    """Colours that multiply what lies beneath, spread smoothly from edge to edge of an area."""

    area: Area
    size: Size
    rgb: bytes  # as in an `Image`


class Lamp(Struct, frozen=True, gc=False):
    x: float
    y: float
    reach: float  # at which it has dimmed as far as it does
    cells: tuple[int, int, int, int]  # the first column and row that `lit` covers, and how many
    lit: bytes  # row by row, from 0 to 255: how far each cell is in its light
    brightness: float = 1


class Lamplight(_Mark, frozen=True):
    """A `LightGrid` that the painter works out, so that it is small enough to send at every frame.

    The brightest lamp gives each place a level from 0 to 1, and `ramp` a colour to some levels.
    """

    area: Area  # of whole cells, with those of every lamp among them
    cell: float  # the side of one. They count from the origin
    lamps: tuple[Lamp, ...]
    ramp: tuple[tuple[float, Colour], ...]


class Haze(_Mark, frozen=True):
    """One colour, whose opacities are spread as a `LightGrid`'s colours are."""

    area: Area
    size: Size
    opacities: bytes  # row by row, from 0 to 255
    colour: Colour
    opacity: float = 1  # of the whole


class Group(_Mark, frozen=True):
    """Marks that are enlarged by `scale`, with their origin at `x` and `y`."""

    marks: "tuple[Mark, ...]"
    x: float = 0
    y: float = 0
    scale: float = 1
    clip: Area | None = None  # in the units around the group; nothing is painted outside it
    is_pointer: bool = False  # so a browser puts it under the mouse, without waiting for the server


Shape = Box | Disc | Dial | Streak | Glow
Sheet = Image | Frame | LightGrid | Lamplight | Haze
Mark = Sprite | TileMap | Shape | Text | Mono | Row | Sheet | Group
Scene = Sequence[Mark]


def holds(area: Area, x: float, y: float) -> bool:
    left, top, width, height = area
    return 0 <= x - left < width and 0 <= y - top < height
