"""What a painter needs to know of a map."""

from dataclasses import dataclass
from random import Random

from peip_assets.canvas import Place
from peip_assets.palette import Colour

TILE = 24  # the units that the art is drawn in

Cell = tuple[int, int]  # column, row


@dataclass(frozen=True)
class Plan:
    columns: int
    rows: int
    walls: frozenset[Cell]
    rampart: frozenset[Cell]  # the walls that ring the map
    brush: frozenset[Cell]
    wells: tuple[tuple[Place, bool], ...]  # and whether it is a grand one
    sites: tuple[tuple[Place, bool], ...]  # and whether it is mine
    gates: tuple[tuple[Place, bool], ...]  # likewise

    def chance(self, purpose: str) -> Random:
        """Decoration follows from the walls alone, so a map always looks the same."""
        return Random(f"{purpose} {sorted(self.walls)}")


def shaded(colour: Colour, brightness: float) -> Colour:
    red, green, blue = colour
    return (
        min(255, int(red * brightness)),
        min(255, int(green * brightness)),
        min(255, int(blue * brightness)),
    )
