"""An observation as the rest of the tactician takes it. This is all that a grant changes."""

from functools import reduce
from operator import or_
from typing import TypeVar

import numpy as np
from msgspec.structs import replace

from peip import Briefing
from peip_agents.duel.tactician.navigation import (
    COLUMN,
    FAR,
    ROW,
    TILES,
    Array,
    NavGrid,
    apart,
    centre,
)
from peip_games.duel.rules import Numbers, Observation
from peip_games.duel.rules.geometry import STEPS, TILE, tile_at
from peip_games.duel.rules.observation import BANDS, Me, Sound

Seen = TypeVar("Seen", bound=Observation)

_BEARING_COSINE = 0.89  # of 22.5°, and a little more, since a tile is not a point
_X, _Y = (COLUMN + 0.5) * TILE, (ROW + 0.5) * TILE


def with_grants(seen: Seen) -> Seen:
    """Under an oracle the truth takes the place of what is in sight."""
    if not (grants := seen.grants):
        return seen
    told = {name: getattr(grants, name) for name in ("enemies", "bolts", "embers", "enemy_hearth")}
    return replace(seen, **{name: truth for name, truth in told.items() if truth is not None})


def on_the_floor(seen: Observation, nav: NavGrid) -> Observation:
    """An opponent inside a wall, by noise or by privilege, is taken to be on the nearest floor."""
    if not seen.enemies or nav.floor[tile := tile_at(seen.enemies[0].x, seen.enemies[0].y)]:
        return seen
    (floor,) = (nav.distance[0] < FAR).nonzero()
    nearest = centre(int(floor[apart(floor, tile).argmin()]))
    first = replace(seen.enemies[0], x=nearest.x, y=nearest.y)
    return replace(seen, enemies=(first, *seen.enemies[1:]))


class Senses:
    """Where the opponent would have been seen, and where a sound can have come from."""

    def __init__(self, briefing: Briefing, nav: NavGrid) -> None:
        self._numbers: Numbers = briefing.rules.numbers
        self._nav = nav
        self._thicket = np.array(nav.grid.thicket)
        self._attention = briefing.limits.attention_limit or TILES
        self._sees_embers = "hidden_items" in briefing.grants
        self._exposures: dict[tuple[int, int], Array] = {}

    def _eyes(self, seen: Observation) -> list[tuple[int, int]]:
        """The tile and the reach of my lantern and of each of my wards."""
        numbers = self._numbers
        eyes = [(tile_at(seen.me.x, seen.me.y), numbers.sight_tiles)]
        return eyes + [(tile_at(w.x, w.y), numbers.ward_sight_tiles) for w in seen.wards if w.mine]

    def lit(self, seen: Observation) -> frozenset[int]:
        return reduce(or_, (self._nav.grid.lit(*eye) for eye in self._eyes(seen)))

    def hidden(self, seen: Observation) -> Array:
        """The tiles on which someone would not be seen."""
        return ~reduce(or_, (self._exposed(*eye) for eye in self._eyes(seen)))

    def wells(self, seen: Observation) -> dict[int, int]:
        """The count in each well that is known for certain, by its number."""
        counts = {tile_at(heap.x, heap.y): heap.count for heap in seen.embers}
        things = len(seen.enemies) + len(seen.bolts) + len(seen.embers) + len(seen.sounds)
        wells = self._nav.grid.well_tiles
        if not self._sees_embers:
            # With attention full, a well that shows nothing may only have been overlooked.
            lit = self.lit(seen) if things < self._attention else ()
            wells = [(tile, index) for tile, index in wells if tile in counts or tile in lit]
        return {index: counts.get(tile, 0) for tile, index in wells}

    def _exposed(self, origin: int, radius: int) -> Array:
        if (origin, radius) not in self._exposures:
            uncovered: Array = (self._thicket == 0) | (self._thicket == self._thicket[origin])
            self._exposures[origin, radius] = self._nav.lit(origin, radius) & uncovered
        return self._exposures[origin, radius]


def sources(sound: Sound, me: Me, numbers: Numbers) -> Array:
    """The tiles from which a sound would have come with this bearing and this loudness."""
    dx, dy = _X - me.x, _Y - me.y
    distance, (east, south) = np.hypot(dx, dy), STEPS[sound.direction]
    ahead = dx * east + dy * south >= distance * np.hypot(east, south) * _BEARING_COSINE - TILE / 4
    band, width = BANDS.index(sound.distance), numbers.hearing / len(BANDS)
    reach = numbers.rustle_hearing if sound.kind == "rustle" else numbers.hearing
    inner, outer = band * width - TILE, min((band + 1) * width, reach) + TILE
    tiles: Array = ahead & (distance >= inner) & (distance <= outer)
    return tiles
