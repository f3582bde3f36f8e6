"""Bolts in flight, and the line that a wind-up threatens."""

from collections.abc import Iterator
from itertools import takewhile
from math import dist, hypot

from peip.scene import Disc, Glow, Mark, Streak
from peip_app.views.duel.layers.base import Layer
from peip_app.views.duel.moment import Moment
from peip_assets.geometry import Place
from peip_assets.palette import WHITE, mix, side
from peip_games.duel.rules.observation import Bolt, Enemy, Me

_TRAIL_SECONDS = 0.16
_DOT_GAP = 8
_HAND = 13  # how far out from the body a bolt gathers


class Bolts(Layer):
    def marks(self, now: Moment) -> Iterator[Mark]:
        seen = now.seen
        yield from self._wind_up(now, seen.me, mine=True)
        for enemy in seen.enemies:
            yield from self._wind_up(now, enemy, mine=False)
        for bolt in seen.bolts:
            casters = [now.me] if bolt.mine else [now.walked(enemy) for enemy in seen.enemies]
            yield from _bolt(bolt, now.flown(bolt), casters)

    def _wind_up(self, now: Moment, caster: Me | Enemy, mine: bool) -> Iterator[Mark]:
        if caster.aim is None:
            return
        colour, reach = side(mine), now.rules.numbers.bolt_range
        charge = max(0, 1 - caster.windup / now.rules.numbers.bolt_windup)
        (x, y), size = now.walked(caster), hypot(caster.aim.x, caster.aim.y)
        east, south = caster.aim.x / size, caster.aim.y / size
        path = ((x + east * along, y + south * along) for along in range(_DOT_GAP, reach, _DOT_GAP))
        line = list(takewhile(lambda place: not now.in_wall(*place), path))
        filled = int(charge * reach / _DOT_GAP)  # the line fills up as the moment nears
        pale = mix(colour, WHITE, 0.4)
        yield from (Disc(*place, 2.5, pale) for place in line[:filled])
        yield from (Disc(*place, 1.5, colour, 0.85) for place in line[filled:])

        x, y = x + east * _HAND, y + south * _HAND
        yield Glow(x, y, 18, colour, 0.4 + 0.6 * charge)
        yield Disc(x, y, 1.5 + 2.5 * charge, WHITE)


def _bolt(bolt: Bolt, head: Place, casters: list[Place]) -> Iterator[Mark]:
    colour, (x, y) = side(bolt.mine), head
    # A bolt that has only just left must not trail out through its caster's back.
    speed = hypot(bolt.vx, bolt.vy)
    seconds = min([_TRAIL_SECONDS, *(dist(head, caster) / speed for caster in casters)])
    yield Glow(x, y, 30, colour, 0.5)
    yield Streak(head, (x - bolt.vx * seconds, y - bolt.vy * seconds), 5.5, colour)
    yield Disc(x, y, 3.2, WHITE)
