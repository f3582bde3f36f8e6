"""The strip below the world: health, load and the four abilities. Over all, the pointer."""

from collections.abc import Iterator
from math import ceil, inf

from peip.scene import Align, Box, Dial, Disc, Glow, Group, Mark, Row, Sprite, Text
from peip_app.translation import tr
from peip_app.views.duel.layers.base import Layer, cached, fading, icon, label
from peip_app.views.duel.moment import Moment
from peip_assets import palette
from peip_assets.palette import AMBER, LINE, MUTED, PANEL, RAISED, TEXT, WHITE, mix
from peip_games.duel.rules import Ability, Observation
from peip_games.duel.rules.actions import ABILITIES
from peip_games.duel.rules.geometry import HEIGHT, TICK_RATE, WIDTH

HUD_HEIGHT = 64

_HEADING_ROW, _MIDDLE_ROW, _VALUE_ROW = HEIGHT + 17, HEIGHT + 32, HEIGHT + 42
_HEALTH_LEFT, _LOAD_LEFT, _ABILITIES_LEFT = 24, 148, 318
_GAUGE_WIDTH = 116
_ABILITY_WIDTH = 160
_BUTTON = 22
_FLASH_TICKS = 20
_RECOVERING, _DIMMED = mix(AMBER, PANEL, 0.35), mix(MUTED, WHITE, 0.4)


class Hud(Layer):
    def __init__(self) -> None:
        self._cooling_at = dict.fromkeys(ABILITIES, -inf)
        self._gauges, self._button = cached(_gauges), cached(_button)

    def see(self, seen: Observation) -> None:
        for ability in ABILITIES:
            if getattr(seen.me.cooldowns, ability):
                self._cooling_at[ability] = seen.tick

    def marks(self, now: Moment) -> Iterator[Mark]:
        me, numbers = now.seen.me, now.rules.numbers
        yield from self._gauges(
            me.health, numbers.health, me.carried, numbers.carry_limit, now.playing
        )
        for index, ability in enumerate(ABILITIES):
            x, y = _ABILITIES_LEFT + _BUTTON + index * _ABILITY_WIDTH, _MIDDLE_ROW
            caption = now.settings.captions[ability] if now.playing else ""
            yield from self._button(ability, caption, me.ready(ability), x, y)
            if wait := getattr(me.cooldowns, ability):
                recovered = 1 - wait / getattr(numbers, f"{ability}_cooldown")
                yield Dial(x, y, _BUTTON, 3, _RECOVERING, recovered)
                if wait > TICK_RATE:
                    yield label(str(ceil(wait / TICK_RATE)), x, y + 1, 26, TEXT)
            elif (age := now.tick - self._cooling_at[ability]) < _FLASH_TICKS:
                yield Glow(x, y, _BUTTON + 10, AMBER, fading(age, _FLASH_TICKS, _FLASH_TICKS))


class Crosshair(Layer):
    def marks(self, now: Moment) -> Iterator[Mark]:
        if now.pointer:
            yield Group(tuple(_crosshair(now)), now.pointer.x, now.pointer.y, is_pointer=True)


def _gauges(health: int, full: int, carried: int, limit: int, playing: bool) -> Iterator[Mark]:
    # Twice as deep as it shows, in case the surface was rounded up.
    yield Box((0, HEIGHT, WIDTH, 2 * HUD_HEIGHT), PANEL)
    yield Box((0, HEIGHT, WIDTH, 1), LINE)
    yield Box((_ABILITIES_LEFT - 22, HEIGHT + 12, 1, HUD_HEIGHT - 24), RAISED)
    yield Text(tr("HEALTH"), _HEALTH_LEFT, _HEADING_ROW, 16, MUTED, "left")
    for index, x in enumerate(_row(_HEALTH_LEFT + 11, full, 28)):
        yield icon("heart", x, _VALUE_ROW, 25, AMBER if index < health else LINE)
    if carried < limit or not playing:
        yield Text(tr("CARRYING"), _LOAD_LEFT, _HEADING_ROW, 16, MUTED, "left")
    else:
        yield Text(tr("FULL: HEAD HOME"), _LOAD_LEFT, _HEADING_ROW, 16, TEXT, "left")
    for index, x in enumerate(_row(_LOAD_LEFT + 8, limit, 24)):
        if index < carried:
            yield Glow(x, _VALUE_ROW, 18, palette.EMBER, 0.4)
        yield Sprite("ember" if index < carried else "ember-socket", x, _VALUE_ROW, scale=1.7)


def _button(ability: Ability, caption: str, ready: bool, x: float, y: float) -> Iterator[Mark]:
    yield Disc(x, y, _BUTTON + 1.5, AMBER if ready else RAISED)
    yield Disc(x, y, _BUTTON - 0.5, mix(PANEL, AMBER, 0.14) if ready else palette.BACKDROP)
    yield icon(ability, x, y, 26, mix(AMBER, WHITE, 0.45) if ready else LINE)
    left, name_row = x + _BUTTON + 10, y - 11 if caption else y
    yield Text(tr(ability.title()), left, name_row, 21, TEXT if ready else MUTED, "left")
    if caption:
        yield key_cap(caption, left, y + 11, "left")


def key_cap(caption: str, x: float = 0, y: float = 0, align: Align = "centre") -> Row:
    key = Text(caption, 0, 0.5, 16, mix(MUTED, TEXT, 0.6))
    return Row((key,), x, y, RAISED, LINE, height=18, padding=6, align=align)


def _crosshair(now: Moment) -> Iterator[Mark]:
    """Dimmed until a bolt can be cast."""
    me = now.seen.me
    yield icon("crosshair", 0, 0, 24, WHITE if me.ready("bolt") else _DIMMED)
    if me.cooldowns.bolt:
        yield Dial(0, 0, 14, 2, WHITE, 1 - me.cooldowns.bolt / now.rules.numbers.bolt_cooldown)


def _row(first: float, count: int, gap: float) -> list[float]:
    """Evenly spaced, and closer together if the rules call for more than would fit."""
    return [first + index * min(gap, _GAUGE_WIDTH / count) for index in range(count)]
