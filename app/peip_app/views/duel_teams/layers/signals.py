"""Each signal as a pin on its tile, bright even in fog. A partner's draws the eye."""

from collections.abc import Iterator
from itertools import product
from math import atan2, dist, tau
from typing import NamedTuple

from peip.scene import Box, Dial, Disc, Glow, Mark, Streak
from peip_app.views.duel.layers.base import Layer, fading, icon, label
from peip_app.views.duel.moment import Moment
from peip_app.views.duel_teams.sight import in_team
from peip_app.views.duel_teams.signs import ICONS, WORDS
from peip_app.views.duel_teams.truth import Truth
from peip_assets.geometry import moved, polar
from peip_assets.palette import COLOURS, INK, LIME, WHITE, Owner, mix
from peip_games.duel.rules import Observation
from peip_games.duel.rules.geometry import TICK_RATE, TILE
from peip_games.duel_teams.rules.observation import Message

LIFE = 4 * TICK_RATE
_ECHO_LIFE = 2 * TICK_RATE  # of one's own, which is no news
_FADE = 30
_BADGE, _RISE = 14, 46  # clear of a figure or a chest on the tile
_CROWDED = 2.5 * TILE
_HEADROOM = TILE + _RISE + 2 * _BADGE + 10
_BEACON_TICKS, _BEACON_REACH = 40, 110
_LEAD_TICKS, _CHEVRONS = 90, (40, 52)  # and how far each lies from me


class _Pin(NamedTuple):
    message: Message
    owner: Owner
    born: int


class Signals(Layer):
    def __init__(self) -> None:
        self._pins: list[_Pin] = []

    def see(self, seen: Observation) -> None:
        own, tick = in_team(seen).signals, seen.tick
        new = [_Pin(each, "mine" if each.mine else "partner", tick) for each in own]
        if isinstance(seen, Truth):
            new += [_Pin(each, "theirs", tick) for each in seen.enemy_signals]
        self._pins = [pin for pin in self._pins if tick - pin.born < LIFE] + new

    def marks(self, now: Moment) -> Iterator[Mark]:
        truth, taken = now.settings.audience == "truth", list[tuple[int, int]]()
        for message, owner, born in self._pins:
            age, place = max(now.tick - born, 0), (message.x, message.y)
            life = _ECHO_LIFE if owner == "mine" and not truth else LIFE
            if opacity := fading(age, life, _FADE):
                if owner == "partner" and not truth:
                    yield from _beacon(now, message, age)
                # An answer often comes to the place of the call, and must not hide it.
                yield from _pin(
                    message, owner, opacity, sum(dist(place, at) < _CROWDED for at in taken)
                )
                taken.append(place)


def _pin(message: Message, owner: Owner, opacity: float, earlier: int) -> Iterator[Mark]:
    """A partner's is solid, and any other hollow."""
    x, y, colour = message.x, message.y, COLOURS[owner]
    up = -1 if y >= _HEADROOM else 1
    head = x + 4 * _BADGE * ((earlier + 1) // 2) * (-1) ** (earlier + 1), y + up * _RISE
    solid = owner == "partner"
    yield Box((x - TILE / 2, y - TILE / 2, TILE, TILE), colour, 0.3 * opacity)
    yield Streak(head, (x, y), 5, colour, opacity)
    yield Disc(*head, _BADGE + 2, INK if solid else colour, opacity)
    yield Disc(*head, _BADGE, colour if solid else INK, opacity)
    yield icon(ICONS[message.sign], *head, 20, INK if solid else colour, opacity)
    row = head[1] + up * (_BADGE + 11)
    yield label(WORDS[message.sign], head[0], row, 21, mix(colour, WHITE, 0.3), opacity)


def _beacon(now: Moment, message: Message, age: float) -> Iterator[Mark]:
    """Rings close in on the place, and chevrons point there from me, which is where the eye is."""
    x, y = message.x, message.y
    yield Glow(x, y, 48, LIME, 0.25 * fading(age, LIFE, LIFE))
    if age < 2 * _BEACON_TICKS:
        left = 0.3 if now.settings.calm else 1 - age / _BEACON_TICKS % 1
        yield Dial(x, y, TILE / 2 + _BEACON_REACH * left**2, 2.5, LIME)
    (from_x, from_y), opacity = now.me, fading(age, _LEAD_TICKS, _FADE)
    if opacity and dist(now.me, (x, y)) > 2 * max(_CHEVRONS):
        turns = atan2(y - from_y, x - from_x) / tau
        for reach, wing in product(_CHEVRONS, (-0.39, 0.39)):
            (tip,) = moved([polar(reach, turns)], from_x, from_y)
            (end,) = moved([polar(20, turns + wing)], *tip)
            yield Streak(tip, end, 2.6, LIME, opacity)
