"""The figures, and all that can be read off them."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil

from peip.scene import Box, Dial, Glow, Mark, Row, Sprite
from peip_app.translation import tr
from peip_app.views.duel.layers.base import Layer, bubble, label
from peip_app.views.duel.moment import Moment
from peip_app.views.duel.owners import Owners
from peip_assets.palette import (
    AMBER,
    COLOURS,
    EMBER,
    GOOD,
    INK,
    LINE,
    TEXT,
    VIOLET,
    WHITE,
    Owner,
    mix,
)
from peip_games.duel.rules.geometry import HEIGHT, TICK_RATE, TILE, Direction, direction_of, tile_at
from peip_games.duel.rules.observation import Figure, Me

_POSES = ("right", "still", "left", "still")
_TICKS_A_STRIDE = 6
_HEALTH_RISE, _LOAD_RISE, _STATUS_DROP = 23, 33, 32  # from the body's centre
_HEADROOM = TILE + _LOAD_RISE  # any higher, gauges would be lost behind the score or off the top
_HEALTH_WIDTH = 27
_DIAL_RADIUS = 21
_RAIDING, _PROTECTED = mix(EMBER, WHITE, 0.25), mix(AMBER, WHITE, 0.7)


class Duelists(Layer):
    def __init__(self, owners: Owners) -> None:
        self._owners = owners

    def marks(self, now: Moment) -> Iterator[Mark]:
        me = now.seen.me
        duelists: list[tuple[Me | Figure, Owner]] = [*self._owners.others(now.seen), (me, "mine")]
        for duelist, owner in sorted(duelists, key=lambda each: each[0].y):
            if duelist is me and me.respawn:
                yield Sprite("fallen", me.x, me.y)
            else:
                yield from self._figure(now, duelist, owner)
        yield from self._status(now)

    def _figure(self, now: Moment, duelist: Me | Figure, owner: Owner) -> Iterator[Mark]:
        x, y = now.me if owner == "mine" else now.walked(duelist)
        walking = duelist.heading != "stop" and not duelist.rooted
        pose = _POSES[int(now.tick / _TICKS_A_STRIDE) % len(_POSES)] if walking else "still"
        figure = f"duelist-{owner}-{_facing(duelist)}-{pose}"
        in_brush = _thicket(now, duelist)

        if owner != "mine":
            yield Glow(x, y, 34, COLOURS[owner], 0.3)
        yield Sprite(f"footing-{owner}-{duelist.heading}", x, y + 2)
        yield Sprite(figure, x, y, opacity=0.75 if in_brush else 1)
        if in_brush:
            yield Sprite("leaves", x, y)
        if duelist.rooted:
            yield Glow(x, y + 6, 24, VIOLET, 0.45)
            yield Sprite("thorns", x, y)
        if duelist.protected:
            yield bubble(x, y - 2, 19, WHITE, 0.7 + 0.3 * now.pulse(20))
        up = -1 if y >= _HEADROOM else 1
        cells = _health_cells(duelist.health, now.rules.numbers.health, owner)
        yield Row(cells, x + 0.5, y + up * _HEALTH_RISE, INK, padding=1, gap=1)
        yield from _load(x, y + up * _LOAD_RISE, duelist.carried)

    def _status(self, now: Moment) -> Iterator[Mark]:
        """A ring for each of my timers, and a word for the most pressing."""
        numbers, me, (x, y) = now.rules.numbers, now.seen.me, now.me
        back_in = tr("Back in {count}", count=ceil(me.respawn / TICK_RATE)) if me.respawn else ""
        timers = (
            (back_in, TEXT, me.respawn / numbers.respawn_ticks),
            (tr("Raiding"), _RAIDING, me.raiding / numbers.raid_ticks),
            (tr("Rooted"), VIOLET, me.rooted / numbers.root_ticks),
            (tr("Protected"), _PROTECTED, me.protected / numbers.protection_ticks),
        )
        running = [timer for timer in timers if timer[2]]
        for index, (_, colour, share) in enumerate(running):
            radius = _DIAL_RADIUS + 4 * index
            yield Dial(x, y - 2, radius, 5, INK, share)
            yield Dial(x, y - 2, radius, 3, colour, share)
        row = min(y + _STATUS_DROP, HEIGHT - TILE / 2) if y >= _HEADROOM else y + _HEADROOM
        if running:
            words, colour, _ = running[0]
            yield label(words, x, row, 18, colour)
        elif _thicket(now, me) not in (0, *(_thicket(now, enemy) for enemy in now.seen.enemies)):
            yield label(tr("Hidden"), x, row, 18, GOOD)


@lru_cache(maxsize=16)
def _health_cells(health: int, full: int, owner: Owner) -> tuple[Box, ...]:
    cell = 0, 0, _HEALTH_WIDTH / full - 1, 3
    return tuple(Box(cell, COLOURS[owner] if index < health else LINE) for index in range(full))


def _thicket(now: Moment, duelist: Me | Figure) -> int:
    return now.rules.terrain.grid.thicket[tile_at(duelist.x, duelist.y)]


def _facing(duelist: Me | Figure) -> Direction:
    if duelist.aim:
        return direction_of(duelist.aim.x, duelist.aim.y)
    return "s" if duelist.heading == "stop" else duelist.heading


def _load(x: float, y: float, carried: int) -> Iterator[Mark]:
    if carried:
        yield Glow(x, y, 12 + 3 * carried, EMBER, 0.35)
    for index in range(carried):
        yield Sprite("ember", x + (index - (carried - 1) / 2) * 8, y, scale=0.75)
