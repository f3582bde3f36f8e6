"""An agent's belief, laid over the world: where it thinks its opponent is, and what it intends."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from heapq import nlargest
from math import ceil, sqrt
from operator import itemgetter

import numpy as np

from peip import Thought
from peip.scene import Glow, Haze, Mark, Row, Text
from peip_app.translation import tr
from peip_app.views.duel.beliefs import places
from peip_app.views.duel.layers.base import Layer
from peip_app.views.duel.lightmap import Field
from peip_app.views.duel.moment import Moment
from peip_assets.geometry import Place
from peip_assets.palette import PANEL, VIOLET, WHITE, mix
from peip_games.duel.rules.geometry import HEIGHT, TICK_RATE, TILE, WIDTH

_Odds = tuple[float, float, float]  # a place and its probability

_MOST_PLACES = 60
_HAZE = (150, 60, 255)  # deeper than VIOLET, which is lost on the grey of a lit floor
_HAZE_RADIUS = 34
_CLEARING = 26  # around each duelist, who would be lost in it when the belief is right
_THICKEST = 190  # of 255
_STEP, _REACH = 4, 36  # between samples, and from the outermost places to the last of them
_ODDS_BELOW = 26  # clear of the flame of a hearth that is in view
_TIMED = {"blink": tr("Blink"), "snare": tr("Snare"), "ward": tr("Ward")}
_PALE = mix(VIOLET, WHITE, 0.45)


class Belief(Layer):
    def marks(self, now: Moment) -> Iterator[Mark]:
        if (thought := now.thought) is None:
            return
        likeliest = nlargest(_MOST_PLACES, places(thought, "position"), key=itemgetter(2))
        if likeliest:
            yield _haze(tuple(likeliest), [now.me, *map(now.walked, now.seen.enemies)])
        for x, y, odds in places(thought, "hearth"):
            if 0.02 < odds < 1:
                yield Glow(x, y, 14 + 14 * odds, _PALE, 0.4 + 0.6 * odds, ring=True)
                share = Text(f"{odds:.0%}", 0, 0, 20)
                yield Row((share,), x, y + _ODDS_BELOW, PANEL, VIOLET, height=20, padding=8)
        if words := "  ·  ".join(filter(None, [tr(thought.intent), *_cooldowns(thought)])):
            line = Text(words, 0, 0.5, 21)
            yield Row((line,), WIDTH / 2, HEIGHT - TILE / 2, PANEL, VIOLET, TILE - 1, padding=14)


def _haze(believed: tuple[_Odds, ...], duelists: Iterable[Place]) -> Haze:
    xs, ys, thickness = _gathered(believed)
    thickness = thickness.copy()
    for place in duelists:
        near, puff = _puff(xs, ys, place, _CLEARING)
        thickness[near] = (thickness[near] - 2 * puff).clip(0)
    area = int(xs[0]), int(ys[0]), int(xs[-1] - xs[0]), int(ys[-1] - ys[0])
    opacities = (thickness * _THICKEST).astype(np.uint8).tobytes()
    return Haze(area, (len(xs), len(ys)), opacities, _HAZE)


@lru_cache(maxsize=2)  # a belief lasts for several frames
def _gathered(believed: tuple[_Odds, ...]) -> tuple[Field, Field, Field]:
    """Where the samples lie, across and down, and how thick the haze is at each, row by row.

    Each puff covers what the others leave: light added place by place would burn out to white.
    """
    across, down, _ = zip(*believed, strict=True)
    xs, ys = (
        np.arange(int(min(axis)) - _REACH, max(axis) + _REACH + _STEP, _STEP, dtype=np.float32)
        for axis in (across, down)
    )
    clear = np.ones((len(ys), len(xs)), np.float32)
    for x, y, odds in believed:
        near, puff = _puff(xs, ys, (x, y), _HAZE_RADIUS)
        clear[near] *= 1 - puff * min(1, 0.13 + 2 * sqrt(odds))
    return xs, ys, 1 - clear


def _puff(xs: Field, ys: Field, centre: Place, radius: int) -> tuple[tuple[slice, slice], Field]:
    """The samples within a radius, and for each a thickness that fades outward."""
    x, y = centre
    columns = slice(*xs.searchsorted((x - radius, x + radius)))
    rows = slice(*ys.searchsorted((y - radius, y + radius)))
    nearness = np.maximum(1 - np.hypot(xs[columns] - x, ys[rows, None] - y) / radius, 0)
    return (rows, columns), nearness**2 * (2 - nearness)


def _cooldowns(thought: Thought) -> Iterator[str]:
    for ability, name in _TIMED.items():
        waits = thought.belief.get(f"{ability}_cooldown") or [(0, 0)]
        left, _ = max(waits, key=itemgetter(1))
        if isinstance(left, int | float) and 0 < left < 1e6:
            seconds = ceil(left / TICK_RATE)
            yield tr("expects {ability} in {seconds} s", ability=name, seconds=seconds)
