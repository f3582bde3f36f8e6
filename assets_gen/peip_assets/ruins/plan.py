"""What a painter needs to know of a map."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from peip_assets.geometry import Place
from peip_assets.palette import Colour

TILE = 24  # the units that the art is drawn in

Cell = tuple[int, int]  # column, row
Landmark = tuple[str, float, float]  # a name, and a place in tiles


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


def plan_of(rows: Sequence[str], landmarks: Sequence[Landmark]) -> Plan:
    """In the rows, `#` is a wall, `=` the rampart, `*` brush, and anything else floor."""

    def cells(kinds: str) -> frozenset[Cell]:
        return frozenset(
            (x, y) for y, row in enumerate(rows) for x, tile in enumerate(row) if tile in kinds
        )

    def places(special: str, ordinary: str) -> tuple[tuple[Place, bool], ...]:
        return tuple(
            ((round(x * TILE), round(y * TILE)), name == special)
            for name, x, y in landmarks
            if name in (special, ordinary)
        )

    return Plan(
        columns=len(rows[0]),
        rows=len(rows),
        walls=cells("#="),
        rampart=cells("="),
        brush=cells("*"),
        wells=places("well-grand", "well"),
        sites=places("site-mine", "site-theirs"),
        gates=places("gate-mine", "gate-theirs"),
    )


def shaded(colour: Colour, brightness: float) -> Colour:
    red, green, blue = (min(255, int(channel * brightness)) for channel in colour)
    return red, green, blue
