"""Bolts in flight, and the line that a wind-up threatens."""

from itertools import takewhile
from math import dist, hypot

from peip_app.views.duel.layers.base import Layer
from peip_app.views.duel.scene import Scene
from peip_app.views.pen import Pen
from peip_assets.canvas import Place
from peip_assets.palette import WHITE, mix, side
from peip_games.duel.rules.observation import Bolt, Enemy, Me

_TRAIL_SECONDS = 0.16
_DOT_GAP = 8
_HAND = 13  # how far out from the body a bolt gathers


class Bolts(Layer):
    def draw(self, pen: Pen, scene: Scene) -> None:
        seen = scene.seen
        self._wind_up(pen, scene, seen.me, mine=True)
        for enemy in seen.enemies:
            self._wind_up(pen, scene, enemy, mine=False)
        for bolt in seen.bolts:
            casters = [scene.me] if bolt.mine else [scene.walked(enemy) for enemy in seen.enemies]
            _bolt(pen, bolt, scene.flown(bolt), casters)

    def _wind_up(self, pen: Pen, scene: Scene, caster: Me | Enemy, mine: bool) -> None:
        if caster.aim is None:
            return
        colour, reach = side(mine), self.numbers.bolt_range
        charge = max(0, 1 - caster.windup / self.numbers.bolt_windup)
        (x, y), size = scene.walked(caster), hypot(caster.aim.x, caster.aim.y)
        east, south = caster.aim.x / size, caster.aim.y / size
        path = ((x + east * along, y + south * along) for along in range(_DOT_GAP, reach, _DOT_GAP))
        line = list(takewhile(lambda place: not scene.in_wall(*place), path))
        filled = int(charge * reach / _DOT_GAP)  # the line fills up as the moment nears
        pen.dots(line[:filled], 2.5, mix(colour, WHITE, 0.4))
        pen.dots(line[filled:], 1.5, colour, 0.85)

        x, y = x + east * _HAND, y + south * _HAND
        pen.glow(x, y, 18, colour, 0.4 + 0.6 * charge)
        pen.dot(x, y, 1.5 + 2.5 * charge, WHITE)


def _bolt(pen: Pen, bolt: Bolt, head: Place, casters: list[Place]) -> None:
    colour, (x, y) = side(bolt.mine), head
    # A bolt that has only just left must not trail out through its caster's back.
    speed = hypot(bolt.vx, bolt.vy)
    seconds = min([_TRAIL_SECONDS, *(dist(head, caster) / speed for caster in casters)])
    pen.glow(x, y, 30, colour, 0.5)
    pen.streak(head, (x - bolt.vx * seconds, y - bolt.vy * seconds), 5.5, colour)
    pen.dot(x, y, 3.2, WHITE)
