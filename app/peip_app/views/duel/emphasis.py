"""From the back of a hall a duelist is a speck, so each gets a ring, on a darker ground."""

from msgspec.structs import replace

from peip.scene import Dial, Mark, Scene, Sprite, TileMap
from peip_assets.palette import COLOURS

_RADIUS, _THICKNESS = 34, 7
_DIMMED = (150, 150, 165)
_COLOURS = {str(owner): colour for owner, colour in COLOURS.items()}


def with_rings(scene: Scene) -> Scene:
    marks: list[Mark] = []
    for mark in scene:
        if type(mark) is Sprite and mark.name.startswith("duelist-") and mark.scale == 1:
            colour = _COLOURS[mark.name.split("-")[1]]
            marks.append(Dial(mark.x, mark.y, _RADIUS, _THICKNESS, colour))
        elif type(mark) is TileMap and mark.tint is None:
            mark = replace(mark, tint=_DIMMED)
        marks.append(mark)
    return marks
