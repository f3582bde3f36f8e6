"""Who is who, and under `shared_sight` what the partner hears."""

from collections.abc import Iterator
from dataclasses import replace

from peip.scene import Disc, Mark, Text
from peip_app.translation import tr
from peip_app.views.duel.layers.arcs import Arcs
from peip_app.views.duel.layers.base import Layer, label
from peip_app.views.duel.layers.notices import introducing
from peip_app.views.duel.moment import Moment
from peip_app.views.duel_teams.sight import in_team, partners_sight
from peip_app.views.duel_teams.truth import Truth
from peip_assets.palette import INK, LIME
from peip_games.duel.rules import Observation


class Names(Layer):
    """A player is shown its partner at the start. The truth numbers the seats throughout."""

    def marks(self, now: Moment) -> Iterator[Mark]:
        seen = in_team(now.seen)
        if isinstance(seen, Truth):
            for seat, duelist in enumerate(seen.seats):
                if not duelist.respawn:
                    x, y = now.walked(duelist)
                    yield Disc(x - 17, y + 13, 7.5, INK)
                    yield Text(str(seat), x - 17, y + 14, 17)
        elif seen.partner and (opacity := introducing(now)):
            x, y = now.walked(seen.partner)
            yield label(tr("PARTNER"), x + 58, y, 21, LIME, opacity)


class PartnersArcs(Arcs):
    """They lie round the partner, as it would see them."""

    def see(self, seen: Observation) -> None:
        if shared := partners_sight(seen):
            super().see(shared)

    def marks(self, now: Moment) -> Iterator[Mark]:
        if shared := partners_sight(now.seen):
            yield from super().marks(replace(now, seen=shared))
