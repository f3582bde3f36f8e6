"""Lay out a ruin. Each piece is placed together with its mirror image, so neither side is favoured.

Wall pieces keep two tiles clear of each other and none encloses anything, so every map is
connected and has no gap that a body could stick in.
"""

from collections.abc import Iterable, Iterator

from peip.chance import Stream
from peip_games.duel.rules.geometry import COLUMNS, ROWS, TILE, Point, mirrored
from peip_games.duel.rules.terrain import BRUSH, FLOOR, WALL, Terrain, Well

MAP_STREAM = "duel/map"

Cell = tuple[int, int]  # column, row
Zone = tuple[int, int, int, int]  # first and last column, first and last row

_GATE: Zone = (2, 2, 11, 12)
_SITES: tuple[Zone, ...] = ((8, 10, 2, 2), (3, 4, 5, 6), (3, 4, 17, 18), (8, 10, 21, 21))
_CENTRAL_WELLS: tuple[Zone, ...] = ((18, 19, 4, 6), (15, 17, 11, 13))
_OUTER_WELLS: tuple[Zone, ...] = ((7, 9, 9, 14), (14, 15, 19, 21))
ZONES = (_GATE, *_SITES, *_CENTRAL_WELLS, *_OUTER_WELLS)

_RUINS = (
    ("#####", "#", "#"),
    ("####", "#", "#", "#"),
    ("#####", "  #", "  #"),
    ("###", "  #", "  ###"),
    ("#####",),
    ("###", "#"),
    ("###", "###"),
    ("####",),
    ("##", "##"),
    ("###",),
    ("##",),
    ("#",),
)
LARGE_RUINS, SMALL_RUINS = _RUINS[:6], _RUINS[4:]  # placed before the thickets, and after
THICKETS = ((" **", "****", " **"), ("***", "***"), ("**", "***", " **"), ("****", " ***"))
THICKET_PAIRS = 4
TRIES = 14


def draw_landmarks(chance: Stream) -> Iterator[Cell]:
    """The west's gate, its sites and its wells: the first things that the stream decides."""
    for zone in ZONES:
        yield chance.between(*zone[:2]), chance.between(*zone[2:])


def make_terrain(chance: Stream, seats_a_side: int = 1) -> Terrain:
    gate, *others = landmarks = list(draw_landmarks(chance))
    sites, wells = others[: len(_SITES)], others[len(_SITES) :]

    plan = _Plan(kept_clear=landmarks)
    plan.overgrow(wells)
    for shape in LARGE_RUINS:
        plan.scatter(shape, WALL, chance)
    for _ in range(THICKET_PAIRS):
        plan.scatter(chance.choice(THICKETS), BRUSH, chance)
    for shape in SMALL_RUINS:
        plan.scatter(shape, WALL, chance)

    west_sites = tuple(map(_centre, sites))
    # Partners' gates stand side by side in the clearing that a single one would have.
    rows = range(gate[1] - seats_a_side + 1, gate[1] + seats_a_side, 2)
    west_gates = [_centre((gate[0], row)) for row in rows]
    return Terrain(
        tiles=plan.rows(),
        gates=(*west_gates, *map(mirrored, west_gates)),
        sites=(west_sites,) * seats_a_side + (tuple(map(mirrored, west_sites)),) * seats_a_side,
        wells=tuple(
            Well(point.x, point.y, central=index < len(_CENTRAL_WELLS))
            for index, cell in enumerate(wells)
            for point in (_centre(cell), mirrored(_centre(cell)))
        ),
    )


class _Plan:
    """The map so far, and where each kind of piece may no longer go."""

    def __init__(self, kept_clear: list[Cell]) -> None:
        self._kinds: dict[Cell, str] = {}
        clearings = _grown(kept_clear + _opposite(kept_clear), 1)
        self._barred = {WALL: set(clearings), BRUSH: set(clearings)}

    def scatter(self, shape: tuple[str, ...], kind: str, chance: Stream) -> None:
        """Try a shape at a few places, and keep the first where it and its mirror image fit."""
        margin, spacing = (3, 2) if kind == WALL else (1, 1)
        for _ in range(TRIES):
            outline = turned(shape, chance.below(4), chance.below(2))
            left = chance.between(margin, COLUMNS // 2 - 1)
            top = chance.between(margin, ROWS - margin - 1 - max(y for _, y in outline))
            cells = [(left + x, top + y) for x, y in outline]
            twins = _opposite(cells)
            if self._barred[kind].isdisjoint(cells) and _grown(cells, spacing).isdisjoint(twins):
                self._kinds.update(dict.fromkeys(cells + twins, kind))
                self._barred[kind] |= _grown(cells + twins, spacing)
                self._barred[BRUSH if kind == WALL else WALL].update(cells + twins)
                return

    def overgrow(self, wells: list[Cell]) -> None:
        """Brush rings each well, so that whoever draws from one is hidden, but heard."""
        centres = wells + _opposite(wells)
        self._kinds.update(dict.fromkeys(_grown(centres, 1), BRUSH))
        self._barred[BRUSH] |= _grown(centres, 2)

    def rows(self) -> tuple[str, ...]:
        inner = (
            "".join(self._kinds.get((x, y), FLOOR) for x in range(1, COLUMNS - 1))
            for y in range(1, ROWS - 1)
        )
        return (WALL * COLUMNS, *(WALL + row + WALL for row in inner), WALL * COLUMNS)


def _centre(cell: Cell) -> Point:
    return Point(cell[0] * TILE + TILE // 2, cell[1] * TILE + TILE // 2)


def _opposite(cells: Iterable[Cell]) -> list[Cell]:
    return [(COLUMNS - 1 - x, ROWS - 1 - y) for x, y in cells]


def _grown(cells: Iterable[Cell], by: int) -> set[Cell]:
    reach = range(-by, by + 1)
    return {(x + dx, y + dy) for x, y in cells for dx in reach for dy in reach}


def turned(shape: tuple[str, ...], quarters: int, flipped: int) -> list[Cell]:
    """The shape's cells in one of its eight orientations."""
    cells = [(x, y) for y, row in enumerate(shape) for x, mark in enumerate(row) if mark != " "]
    for _ in range(quarters):
        bottom = max(y for _, y in cells)
        cells = [(bottom - y, x) for x, y in cells]
    return [(y, x) for x, y in cells] if flipped else cells
