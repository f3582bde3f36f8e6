"""The two figures, and all that can be read off them."""

from math import ceil

from peip_app.translation import tr
from peip_app.views.duel.layers.base import Layer
from peip_app.views.duel.scene import Scene
from peip_app.views.pen import Pen
from peip_assets import figures, masks, props
from peip_assets.palette import AMBER, EMBER, GOOD, INK, LINE, TEXT, VIOLET, WHITE, mix, side
from peip_assets.ruins import brush
from peip_games.duel.rules.geometry import HEIGHT, STEPS, TICK_RATE, TILE, direction_of, tile_at
from peip_games.duel.rules.observation import Enemy, Me

_STRIDES = (1, 0, -1, 0)
_TICKS_A_STRIDE = 6
_HEALTH_RISE, _LOAD_RISE, _STATUS_DROP = 23, 33, 32  # from the body's centre
_HEADROOM = TILE + _LOAD_RISE  # any higher, gauges would be lost behind the score or off the top
_HEALTH_WIDTH = 27
_DIAL_RADIUS = 21


class Duelists(Layer):
    def draw(self, pen: Pen, scene: Scene) -> None:
        me = scene.seen.me
        duelists: list[Me | Enemy] = [*scene.seen.enemies, me]
        for duelist in sorted(duelists, key=lambda duelist: duelist.y):
            if duelist is me and me.respawn:
                pen.stamp(figures.fallen(pen.scale), me.x, me.y)
            else:
                self._figure(pen, scene, duelist, mine=duelist is me)
        self._status(pen, scene)

    def _figure(self, pen: Pen, scene: Scene, duelist: Me | Enemy, mine: bool) -> None:
        x, y = scene.walked(duelist)
        walking = duelist.heading != "stop" and not duelist.rooted
        stride = _STRIDES[int(scene.tick / _TICKS_A_STRIDE) % len(_STRIDES)] if walking else 0
        figure = figures.duelist(mine, _facing(duelist), stride, pen.scale)
        in_brush = self._thicket(duelist)

        if not mine:
            pen.glow(x, y, 34, side(mine), 0.3)
        pen.stamp(figures.footing(mine, STEPS[duelist.heading], pen.scale), x, y + 2)
        pen.stamp(figure, x, y, opacity=0.75 if in_brush else 1)
        if in_brush:
            pen.stamp(brush.cover(pen.scale), x, y)
        if duelist.rooted:
            pen.glow(x, y + 6, 24, VIOLET, 0.45)
            pen.stamp(figures.thorns(pen.scale), x, y)
        if duelist.protected:
            pen.tint(masks.bubble(pen.length(19)), x, y - 2, WHITE, 0.7 + 0.3 * scene.pulse(20))
        up = -1 if y >= _HEADROOM else 1
        self._health(pen, x, y + up * _HEALTH_RISE, duelist.health, mine)
        _load(pen, x, y + up * _LOAD_RISE, duelist.carried)

    def _health(self, pen: Pen, x: float, y: float, health: int, mine: bool) -> None:
        full = self.numbers.health
        # In whole pixels, so that the cells stay equal and do not shimmer on the move.
        rim, height = pen.length(1), pen.length(3)
        cell = max(pen.length(_HEALTH_WIDTH / full), rim + 1)
        left, top = pen.pixel(x - _HEALTH_WIDTH / 2, y - 2)
        pen.box(INK, (left, top, cell * full + rim, height + 2 * rim))
        for index in range(full):
            colour = side(mine) if index < health else LINE
            pen.box(colour, (left + rim + index * cell, top + rim, cell - rim, height))

    def _status(self, pen: Pen, scene: Scene) -> None:
        """A ring for each of my timers, and a word for the most pressing."""
        numbers, me, (x, y) = self.numbers, scene.seen.me, scene.me
        timers = (
            (
                tr("Back in {count}", count=ceil(me.respawn / TICK_RATE)),
                TEXT,
                me.respawn / numbers.respawn_ticks,
            ),
            (tr("Raiding"), mix(EMBER, WHITE, 0.25), me.raiding / numbers.raid_ticks),
            (tr("Rooted"), VIOLET, me.rooted / numbers.root_ticks),
            (tr("Protected"), mix(AMBER, WHITE, 0.7), me.protected / numbers.protection_ticks),
        )
        running = [timer for timer in timers if timer[2]]
        for index, (_, colour, share) in enumerate(running):
            radius = _DIAL_RADIUS + 4 * index
            pen.dial(x, y - 2, radius, 5, INK, share)
            pen.dial(x, y - 2, radius, 3, colour, share)
        row = min(y + _STATUS_DROP, HEIGHT - TILE / 2) if y >= _HEADROOM else y + _HEADROOM
        if running:
            words, colour, _ = running[0]
            pen.label(words, x, row, 18, colour)
        elif self._thicket(me) not in (0, *map(self._thicket, scene.seen.enemies)):
            pen.label(tr("Hidden"), x, row, 18, GOOD)

    def _thicket(self, duelist: Me | Enemy) -> int:
        return self.terrain.grid.thicket[tile_at(duelist.x, duelist.y)]


def _facing(duelist: Me | Enemy) -> figures.Facing:
    if duelist.aim:
        return STEPS[direction_of(duelist.aim.x, duelist.aim.y)]
    return STEPS["s" if duelist.heading == "stop" else duelist.heading]


def _load(pen: Pen, x: float, y: float, carried: int) -> None:
    if carried:
        pen.glow(x, y, 12 + 3 * carried, EMBER, 0.35)
    for index in range(carried):
        pen.stamp(props.ember(pen.scale * 0.75), x + (index - (carried - 1) / 2) * 8, y)
