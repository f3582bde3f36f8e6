"""Clues drawn on the map, each with a label that is large enough for a projector."""

from collections.abc import Sequence
from itertools import islice
from math import dist, hypot
from unicodedata import east_asian_width

from peip.scene import Area, Row, Scene, Streak, Text
from peip_app.translation import tr
from peip_app.views.duel.story.clues import Clue
from peip_app.views.duel.story.label_places import around, room_for
from peip_assets.geometry import Place
from peip_assets.palette import INK, TEXT, WHITE
from peip_games.duel.rules.geometry import TICK_RATE, TILE

LABEL_HEIGHT = 44
_SIZE, _PADDING = 44, 12
_LETTER, _WIDE_LETTER = 0.39 * _SIZE, 0.7 * _SIZE  # only the painter knows the true width
_PLAYER = 42  # from its middle to beyond its gauges
_APART = 4 * TILE

Players = Sequence[tuple[int, Place]]  # each place where one is drawn, and at what tick


def sketches(clues: Sequence[Clue], tick: int, players: Players) -> list[Scene]:
    """One for each clue, as of the deed at `tick`. Most are empty, or the map would be lost.

    The last clue is what the seat concluded. A label is up from its clue's tick on, and stays put.
    Above all it keeps off the other labels, and the players at each tick where the picture stops.
    Then it keeps off the other clues, and then off the ways that the players walk.
    """
    marked = [clue for clue in (clues[-1], *_clearest(clues[:-1])) if clue.label]
    stops = {clue.tick for clue in marked}
    rings = [around(clue.place, clue.radius, clue.radius) for clue in marked]
    labels: list[Area] = []
    drawn: dict[str, Scene] = {}
    for clue in marked:
        words = clue.label
        if seconds := round((tick - clue.tick) / TICK_RATE):
            words = tr("{what}, {seconds} s before", what=words, seconds=seconds)
        ways = [(at, around(place, _PLAYER, _PLAYER)) for at, place in players if at >= clue.tick]
        standing = [area for at, area in ways if at in stops]
        avoided = labels, standing, rings, [area for _, area in ways]
        labels.append(room_for((_width(words), LABEL_HEIGHT), clue.place, clue.radius, *avoided))
        drawn[clue.words] = [*clue.shape, *_label(words, labels[-1], clue)]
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
    return [
        pointer,
        Row((Text(words, 0, 1, _SIZE, WHITE),), x, y, INK, TEXT, LABEL_HEIGHT, _PADDING),
    ]


def _width(words: str) -> float:
    wide = sum(east_asian_width(letter) in "WF" for letter in words)
    return 2 * _PADDING + _LETTER * (len(words) - wide) + _WIDE_LETTER * wide
