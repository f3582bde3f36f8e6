"""Hoards: a chest on its well, in a ring that each partner who stands there fills by half."""

from collections.abc import Iterator
from math import dist

from peip.scene import Dial, Glow, Mark, Row, Sprite
from peip_app.views.duel.layers.base import Layer
from peip_app.views.duel.moment import Moment
from peip_app.views.duel_teams.sight import in_team
from peip_assets.palette import AMBER, EMBER, INK, LIME, TEXT, Owner
from peip_games.duel.rules.geometry import Point
from peip_games.duel_teams.rules import TeamNumbers

_CHEST_RISE = 17  # clear of the embers that lie in the well
_MISSING = 0.4  # the opacity of one who is still to come


class Hoards(Layer):
    def __init__(self, numbers: TeamNumbers) -> None:
        self._radius = numbers.hoard_radius

    def marks(self, now: Moment) -> Iterator[Mark]:
        for hoard in in_team(now.seen).hoards:
            yield from self._hoard(now, hoard)

    def _hoard(self, now: Moment, hoard: Point) -> Iterator[Mark]:
        seen, x, y, radius = in_team(now.seen), hoard.x, hoard.y, self._radius
        there: dict[Owner, bool] = {
            "mine": not seen.me.respawn and dist((seen.me.x, seen.me.y), (x, y)) <= radius,
            "partner": bool((it := seen.partner) and dist((it.x, it.y), (x, y)) <= radius),
        }
        yield Dial(x, y, radius + 1, 4, INK)
        yield Dial(x, y, radius - 0.25, 1.5, TEXT)
        if any(there.values()):
            yield Dial(x, y, radius + 1, 4, AMBER if there["mine"] else LIME, 1 / 2)
        yield Glow(x, y - _CHEST_RISE, 40, EMBER, 0.3 + 0.25 * now.pulse(60))
        yield Sprite("hoard", x, y - _CHEST_RISE)
        pair = tuple(
            Sprite(f"duelist-{owner}-s-still", 0, 2, 1 if has_come else _MISSING, 0.6)
            for owner, has_come in there.items()
        )
        yield Row(pair, x, y + radius + 2, INK, TEXT, height=24, padding=4)
