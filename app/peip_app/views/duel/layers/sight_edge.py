"""For an onlooker who is shown more than a seat's own eyes are: how far those reach."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from peip.scene import Box, Mark
from peip_app.translation import tr
from peip_app.views.duel.layers.base import Layer, label
from peip_app.views.duel.moment import Moment
from peip_assets.palette import AMBER, CYAN
from peip_games.duel.rules import Observation
from peip_games.duel.rules.geometry import COLUMNS, TILE, tile_at
from peip_games.duel.rules.observation import Enemy

_LINE = 3
_LABEL_DROP, _LABEL_SIZE = 54, 40


class SightEdge(Layer):
    def __init__(self) -> None:
        self._unseen: Sequence[Enemy] | None = None  # None while nothing more is shown

    def take(self, seen: Observation) -> None:
        """The observation as it came, before the told opponents are put among the seen."""
        told = seen.grants.enemies if seen.grants else None
        self._unseen = None if told is None else [e for e in told if e not in seen.enemies]

    def marks(self, now: Moment) -> Iterator[Mark]:
        if self._unseen is None:
            return
        grid, numbers, me = now.rules.terrain.grid, now.rules.numbers, now.seen.me
        lit = grid.lit(tile_at(me.x, me.y), numbers.sight_tiles)
        for ward in now.seen.wards:
            if ward.mine:
                lit |= grid.lit(tile_at(ward.x, ward.y), numbers.ward_sight_tiles)
        yield from _outline(lit)
        for x, y in map(now.walked, self._unseen):
            yield label(tr("out of sight"), x, y + _LABEL_DROP, _LABEL_SIZE, CYAN)


@lru_cache(maxsize=4)
def _outline(lit: frozenset[int]) -> tuple[Box, ...]:
    boxes = []
    for tile in sorted(lit):
        top, left = (TILE * each - _LINE / 2 for each in divmod(tile, COLUMNS))
        sides = {
            tile - COLUMNS: (left, top, TILE + _LINE, _LINE),
            tile + COLUMNS: (left, top + TILE, TILE + _LINE, _LINE),
            tile - 1: (left, top, _LINE, TILE + _LINE),
            tile + 1: (left + TILE, top, _LINE, TILE + _LINE),
        }
        boxes += [Box(side, AMBER) for beside, side in sides.items() if beside not in lit]
    return tuple(boxes)
