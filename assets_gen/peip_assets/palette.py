"""One dark theme, for the window, the plots and the world."""

from functools import lru_cache
from typing import Literal

Colour = tuple[int, int, int]
Owner = Literal["mine", "partner", "theirs"]

BACKDROP: Colour = (13, 15, 23)
PANEL: Colour = (21, 24, 35)
RAISED: Colour = (33, 38, 54)
LINE: Colour = (55, 62, 84)
TEXT: Colour = (233, 231, 226)
MUTED: Colour = (146, 154, 176)

AMBER: Colour = (255, 190, 70)  # mine
LIME: Colour = (190, 244, 96)  # the partner's: to a colour-blind eye it is like mine, never theirs
CYAN: Colour = (76, 216, 240)  # the opponent's
GOOD: Colour = (116, 214, 140)
WARN: Colour = (255, 146, 72)
BAD: Colour = (255, 92, 104)
VIOLET: Colour = (176, 146, 255)

EMBER: Colour = (255, 66, 84)  # far redder than amber, so that loot never looks like a player
INK: Colour = (16, 13, 22)  # outlines
WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)

COLOURS: dict[Owner, Colour] = {"mine": AMBER, "partner": LIME, "theirs": CYAN}


@lru_cache(maxsize=256)
def mix(start: Colour, end: Colour, share: float) -> Colour:
    """The colour that lies `share` of the way from one to the other."""
    return (
        round(start[0] + (end[0] - start[0]) * share),
        round(start[1] + (end[1] - start[1]) * share),
        round(start[2] + (end[2] - start[2]) * share),
    )


def side(mine: bool) -> Colour:
    return AMBER if mine else CYAN
