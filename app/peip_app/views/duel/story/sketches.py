"""Clues drawn on the map, each with a label that is large enough for a projector."""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import dist, hypot
from unicodedata import east_asian_width

from peip.scene import Area, Row, Scene, Streak, Text
from peip_app.translation import tr
from peip_app.views.duel.story.clues import Clue
from peip_app.views.duel.story.shapes import DUELIST
from peip_assets.geometry import Place, polar
from peip_assets.palette import INK, TEXT, WHITE
from peip_games.duel.rules.geometry import HEIGHT, TICK_RATE, TILE, WIDTH

_SIZE, _HEIGHT, _PADDING = 44, 44, 12
_LETTER = 0.35 * _SIZE  # only the painter knows the true width
_TURNS = (0.75, 0.25, 0, 0.5, 0.875, 0.625, 0.125, 0.375)  # above is the first choice
_GAPS = (12, 60, 120)
_APART = 4 * TILE


def sketches(clues: Sequence[Clue], tick: int, keep_clear: Sequence[Place]) -> list[Scene]:
    """One for each clue, as of the deed at `tick`. Most are empty, or the map would be lost.

    The last clue is what the seat concluded. No label covers another, or a place to `keep_clear`.
    """
    marked = [clue for clue in (clues[-1], *_clearest(clues[:-1])) if clue.label]
    taken = [_around(place, DUELIST, DUELIST) for place in keep_clear]
    taken += [_around(clue.place, clue.radius, clue.radius) for clue in marked]
    drawn: dict[str, Scene] = {}
    for clue in marked:
        words = clue.label
        if seconds := round((tick - clue.tick) / TICK_RATE):
            words = tr("{what}, {seconds} s before", what=words, seconds=seconds)
        area = min(_rooms(clue, _width(words)), key=lambda room: _covered(room, taken))
        taken.append(area)
        drawn[clue.words] = [*clue.shape, *_label(words, area, clue)]
    return [drawn.get(clue.words, ()) for clue in clues]


def _clearest(clues: Sequence[Clue]) -> list[Clue]:
    """The weightiest, and the next that is not much the same."""

    def differs(one: Clue, other: Clue) -> bool:
        apart = abs(one.tick - other.tick) >= TICK_RATE and dist(one.place, other.place) > _APART
        return apart or one.label != other.label

    return [*clues[:1], *islice((clue for clue in clues[1:] if differs(clue, clues[0])), 1)]


def _label(words: str, area: Area, clue: Clue) -> Scene:
    left, top, width, height = area
    x, y = left + width / 2, top + height / 2
    dx, dy = clue.place[0] - x, clue.place[1] - y
    reach = 1 - clue.radius / max(hypot(dx, dy), clue.radius)
    pointer = Streak((x + dx * reach, y + dy * reach), (x, y), 4, WHITE)
    return [pointer, Row((Text(words, 0, 1, _SIZE, WHITE),), x, y, INK, TEXT, _HEIGHT, _PADDING)]


def _rooms(clue: Clue, width: float) -> Iterator[Area]:
    """Where its label could go, the best first. All are between the top and bottom walls."""
    for gap in _GAPS:
        for turns in _TURNS:
            east, south = polar(1, turns)
            x = clue.place[0] + east * (clue.radius + gap + width / 2)
            y = clue.place[1] + south * (clue.radius + gap + _HEIGHT / 2)
            x = min(max(x, width / 2), WIDTH - width / 2)
            y = min(max(y, TILE + _HEIGHT / 2), HEIGHT - TILE - _HEIGHT / 2)
            yield _around((x, y), width / 2, _HEIGHT / 2)


def _covered(room: Area, taken: Sequence[Area]) -> float:
    def shared(axis: int, other: Area) -> float:
        ends = room[axis] + room[axis + 2], other[axis] + other[axis + 2]
        return max(min(ends) - max(room[axis], other[axis]), 0)

    return sum(shared(0, other) * shared(1, other) for other in taken)


def _width(words: str) -> float:
    return 2 * _PADDING + sum(_LETTER * (2 if east_asian_width(c) in "WF" else 1) for c in words)


def _around(place: Place, across: float, down: float) -> Area:
    return place[0] - across, place[1] - down, 2 * across, 2 * down
