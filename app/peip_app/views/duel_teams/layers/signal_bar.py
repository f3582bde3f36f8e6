"""A second row of the HUD: whether a signal is ready, and the key for each sign."""

from collections.abc import Iterator
from math import ceil

from peip.scene import Box, Mark, Row, Text
from peip_app.translation import tr
from peip_app.views.duel.layers.base import Layer, cached, icon
from peip_app.views.duel.layers.hud import HUD_HEIGHT, key_cap
from peip_app.views.duel.moment import Moment
from peip_app.views.duel_teams.sight import in_team
from peip_app.views.duel_teams.signs import ICONS, WORDS
from peip_assets.palette import AMBER, LINE, MUTED, PANEL, RAISED, TEXT, WHITE, mix
from peip_games.duel.rules.geometry import HEIGHT, TICK_RATE, WIDTH
from peip_games.duel_teams.rules import SIGNS, TeamNumbers

BAR_HEIGHT = 32

_TOP = HEIGHT + HUD_HEIGHT
_ROW = _TOP + BAR_HEIGHT / 2
_LEFT, _GAUGE_LEFT, _GAUGE_WIDTH = 24, 84, 76
_SIGNS_LEFT, _SIGN_WIDTH = 196, 124
_READY, _RECOVERING = mix(AMBER, WHITE, 0.45), mix(AMBER, PANEL, 0.35)


class SignalBar(Layer):
    def __init__(self, numbers: TeamNumbers) -> None:
        self._cooldown = numbers.signal_cooldown
        self._legend = cached(_legend)

    def marks(self, now: Moment) -> Iterator[Mark]:
        wait, captions = in_team(now.seen).signal_cooldown, now.settings.captions
        keys = tuple(captions[name] if now.playing else "" for name in (*SIGNS, "wheel"))
        yield from self._legend(keys, not wait)
        recovered = max(1 - wait / self._cooldown, 0)
        gauge = _GAUGE_LEFT, _ROW - 4, _GAUGE_WIDTH * recovered, 8
        yield Box(gauge, _RECOVERING if wait else AMBER)
        if wait:
            yield Text(str(ceil(wait / TICK_RATE)), _GAUGE_LEFT + _GAUGE_WIDTH + 12, _ROW, 21)


def _legend(keys: tuple[str, ...], ready: bool) -> Iterator[Mark]:
    *sign_keys, wheel_key = keys
    words = TEXT if ready else MUTED
    yield Box((_LEFT, _TOP, WIDTH - 2 * _LEFT, 1), RAISED)
    yield Text(tr("SIGNAL"), _LEFT, _ROW + 1, 16, MUTED, "left")
    yield Box((_GAUGE_LEFT, _ROW - 4, _GAUGE_WIDTH, 8), RAISED)
    for index, (sign, key) in enumerate(zip(SIGNS, sign_keys, strict=True)):
        picture = icon(ICONS[sign], 0, 0, 18, _READY if ready else LINE)
        name = Text(WORDS[sign], 0, 1, 19, words)
        items = (picture, name, key_cap(key)) if key else (picture, name)
        x = _SIGNS_LEFT + index * _SIGN_WIDTH
        yield Row(items, x, _ROW, PANEL, height=20, padding=0, gap=5, align="left")
    if wheel_key:
        wheel = Text(tr("Wheel"), 0, 1, 19, words), key_cap(wheel_key)
        yield Row(wheel, WIDTH - _LEFT, _ROW, PANEL, height=20, padding=0, gap=5, align="right")
