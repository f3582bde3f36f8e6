"""Where something lies from a seat, in words."""

from math import hypot

from peip_app.translation import tr
from peip_app.views.duel.story.clues import BEARINGS
from peip_games.duel.rules.geometry import TILE, Point, direction_of
from peip_games.duel.rules.observation import Figure, Me
from peip_games.duel_teams.rules.observation import Message


def offset(me: Me, thing: Point | Figure | Message) -> str:
    dx, dy = thing.x - me.x, thing.y - me.y
    if (tiles := round(hypot(dx, dy) / TILE)) < 2:
        return tr("close by")
    return tr("{tiles} tiles to the {way}", tiles=tiles, way=BEARINGS[direction_of(dx, dy)])
