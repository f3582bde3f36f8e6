"""The wheel of signs, while it is held open. It takes the crosshair's place."""

from collections.abc import Iterator

from peip.scene import Dial, Disc, Glow, Mark, Streak
from peip_app.views.duel.layers.base import icon, label
from peip_app.views.duel.layers.hud import Crosshair
from peip_app.views.duel.moment import Moment
from peip_app.views.duel_teams.controls import BEARINGS, DEAD_ZONE, TeamControls
from peip_app.views.duel_teams.sight import in_team
from peip_app.views.duel_teams.signs import ICONS, WORDS
from peip_assets.geometry import Place, polar
from peip_assets.palette import AMBER, INK, LINE, MUTED, PANEL, TEXT, WHITE
from peip_games.duel.rules.geometry import HEIGHT, WIDTH, Point

_RADIUS, _BADGE = 52, 17
_WORD_DROP = 26


class Wheel(Crosshair):
    def __init__(self, controls: TeamControls) -> None:
        self._controls = controls

    def marks(self, now: Moment) -> Iterator[Mark]:
        if (hub := self._controls.wheel) is None:
            yield from super().marks(now)
            return
        lit = MUTED if in_team(now.seen).signal_cooldown else AMBER
        yield Disc(hub.x, hub.y, _RADIUS + _BADGE + 20, INK, 0.6)
        yield Dial(hub.x, hub.y, DEAD_ZONE, 2, lit)
        for sign, turns in BEARINGS.items():
            (x, y), chosen = _spoke(hub, turns), sign == self._controls.chosen
            if chosen:
                yield Glow(x, y, 2.4 * _BADGE, lit, 0.5)
            yield Disc(x, y, _BADGE + 1.5, lit if chosen else LINE)
            yield Disc(x, y, _BADGE, lit if chosen else PANEL)
            yield icon(ICONS[sign], x, y, 23, INK if chosen else lit)
            yield label(WORDS[sign], x, y + _WORD_DROP, 18, WHITE if chosen else TEXT)
        # Not marked as the pointer, so that a browser reports the mouse as often as it can.
        if now.pointer:
            yield Streak((now.pointer.x, now.pointer.y), (hub.x, hub.y), 4, WHITE)


def _spoke(hub: Point, turns: float) -> Place:
    dx, dy = polar(_RADIUS, turns)
    return min(max(hub.x + dx, _BADGE), WIDTH - _BADGE), min(max(hub.y + dy, _BADGE), HEIGHT)
