"""Where on the map a label goes: near its clue, and off the players and the other labels."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from peip.scene import Area, holds
from peip_assets.geometry import Place, polar
from peip_games.duel.rules.geometry import HEIGHT, TILE, WIDTH

# Above is the first choice.
_TURNS = (0.75, 0.25, 0, 0.5, 0.875, 0.625, 0.125, 0.375, *(odd / 16 for odd in range(1, 16, 2)))
_GAPS = (12, 36, 60, 90, 120, 160, 200, 260, 320)
_ALONG_A_POINTER = tuple(step / 12 for step in range(1, 12))


def around(place: Place, across: float, down: float) -> Area:
    return place[0] - across, place[1] - down, 2 * across, 2 * down


def room_for(
    size: tuple[float, float],
    place: Place,
    radius: float,
    labels: Sequence[Area],
    *avoided: Sequence[Area],
) -> Area:
    """The nearest beyond the `radius` that covers least: of the `labels`, and then of each in turn.

    Last, its pointer should not pass under a label, which it would seem to belong to.
    """
    rooms = _rooms(*size, place, radius)
    faults = [_covered(rooms, areas) for areas in (labels, *avoided)]
    faults.append(np.array([_passes_under(room, place, labels) for room in rooms]))
    return rooms[int(np.lexsort(faults[::-1])[0])]


def _passes_under(room: Area, place: Place, labels: Sequence[Area]) -> bool:
    left, top, width, height = room
    dx, dy = left + width / 2 - place[0], top + height / 2 - place[1]
    points = [(place[0] + dx * share, place[1] + dy * share) for share in _ALONG_A_POINTER]
    return any(holds(label, *point) for label in labels for point in points)


def _rooms(width: float, height: float, place: Place, radius: float) -> list[Area]:
    """The best first. All are between the top and bottom walls."""
    rooms = []
    for gap in _GAPS:
        for turns in _TURNS:
            east, south = polar(1, turns)
            x = place[0] + east * (radius + gap + width / 2)
            y = place[1] + south * (radius + gap + height / 2)
            x = min(max(x, width / 2), WIDTH - width / 2)
            y = min(max(y, TILE + height / 2), HEIGHT - TILE - height / 2)
            rooms.append(around((x, y), width / 2, height / 2))
    return rooms


def _covered(rooms: Sequence[Area], areas: Sequence[Area]) -> NDArray[np.floating]:
    """How much of the areas lies under each room."""
    one, other = np.array(rooms)[:, None], np.reshape(areas, (1, -1, 4))
    starts = np.maximum(one[..., :2], other[..., :2])
    ends = np.minimum(one[..., :2] + one[..., 2:], other[..., :2] + other[..., 2:])
    shared: NDArray[np.floating] = (ends - starts).clip(0).prod(axis=2).sum(axis=1)
    return shared
