"""Bolts in flight, and the line that a wind-up threatens."""

from collections.abc import Iterator
from itertools import takewhile
from math import dist, hypot

from peip.scene import Dial, Disc, Glow, Mark, Streak
from peip_app.views.duel.layers.base import Layer
from peip_app.views.duel.moment import Moment
from peip_app.views.duel.owners import Owners
from peip_assets.geometry import Place
from peip_assets.palette import COLOURS, WHITE, Owner, mix
from peip_games.duel.rules.observation import Bolt, Figure, Me

_TRAIL_SECONDS = 0.16
_DOT_GAP = 8
_HAND = 13  # how far out from the body a bolt gathers


class Bolts(Layer):
    def __init__(self, owners: Owners) -> None:
        self._owners = owners

    def marks(self, now: Moment) -> Iterator[Mark]:
        others = self._owners.others(now.seen)
        yield from self._wind_up(now, now.seen.me, "mine")
        for other, owner in others:
            yield from self._wind_up(now, other, owner)
        for bolt, owner in self._owners.bolts(now.seen):
            casters = [now.walked(other) for other, whose in others if whose == owner]
            yield from _bolt(bolt, owner, now.flown(bolt), [now.me] if bolt.mine else casters)

    def _wind_up(self, now: Moment, caster: Me | Figure, owner: Owner) -> Iterator[Mark]:
        if caster.aim is None:
            return
        colour, reach = COLOURS[owner], now.rules.numbers.bolt_range
        charge = max(0, 1 - caster.windup / now.rules.numbers.bolt_windup)
        (x, y), size = now.walked(caster), hypot(caster.aim.x, caster.aim.y)
        east, south = caster.aim.x / size, caster.aim.y / size
        path = ((x + east * along, y + south * along) for along in range(_DOT_GAP, reach, _DOT_GAP))
        line = list(takewhile(lambda place: not now.in_wall(*place), path))
        filled = int(charge * reach / _DOT_GAP)  # the line fills up as the moment nears
        pale = mix(colour, WHITE, 0.4)
        if owner == "partner":  # hollow, like its bolt: it is no threat
            yield from (Dial(*place, 3.5, 1.5, pale) for place in line[:filled:2])
            yield from (Dial(*place, 2.5, 1, colour) for place in line[filled + filled % 2 :: 2])
        else:
            yield from (Disc(*place, 2.5, pale) for place in line[:filled])
            yield from (Disc(*place, 1.5, colour, 0.85) for place in line[filled:])

        x, y = x + east * _HAND, y + south * _HAND
        yield Glow(x, y, 18, colour, 0.4 + 0.6 * charge)
        yield Disc(x, y, 1.5 + 2.5 * charge, WHITE)


def _bolt(bolt: Bolt, owner: Owner, head: Place, casters: list[Place]) -> Iterator[Mark]:
    colour, (x, y) = COLOURS[owner], head
    # A bolt that has only just left must not trail out through its caster's back.
    speed = hypot(bolt.vx, bolt.vy)
    seconds = min([_TRAIL_SECONDS, *(dist(head, caster) / speed for caster in casters)])
    yield Glow(x, y, 30, colour, 0.5)
    yield Streak(head, (x - bolt.vx * seconds, y - bolt.vy * seconds), 5.5, colour)
    yield Dial(x, y, 8, 2, WHITE) if owner == "partner" else Disc(x, y, 3.2, WHITE)
