"""What a scene is made of. Places are in units of the 960 by 640 view."""

from typing import Literal, NamedTuple

from peip_assets.palette import TEXT, Colour

Area = tuple[float, float, float, float]  # left, top, width and height


class Stamp(NamedTuple):
    picture: str
    x: float
    y: float
    opacity: float = 1
    clip: Area | None = None


class Box(NamedTuple):
    area: Area
    colour: Colour
    opacity: float = 1
    edge: Colour | None = None  # with one, its corners are round


class Words(NamedTuple):
    text: str
    x: float
    y: float
    size: float
    colour: Colour = TEXT
    anchor: Literal["center", "midleft", "midright"] = "center"


Mark = Stamp | Box | Words


def holds(area: Area, x: float, y: float) -> bool:
    return 0 <= x - area[0] < area[2] and 0 <= y - area[1] < area[3]


def eased(start: float, end: float, share: float) -> float:
    share = min(max(share, 0), 1)
    return start + (end - start) * share * share * (3 - 2 * share)
