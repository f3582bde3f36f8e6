"""The start screen's backdrop: the duel's fight, with a partner called to a hoard."""

from msgspec.structs import asdict, replace

from peip.scene import Scene
from peip_app.views.duel.layers.bolts import Bolts
from peip_app.views.duel.layers.duelists import Duelists
from peip_app.views.duel.layers.things import Things
from peip_app.views.duel.poster import fight, staged
from peip_app.views.duel_teams.layers.hoards import Hoards
from peip_app.views.duel_teams.sight import TeamOwners
from peip_games.duel.rules.geometry import Point
from peip_games.duel.rules.observation import Bolt
from peip_games.duel.rules.terrain import Well
from peip_games.duel_teams.rules import TeamNumbers, TeamObservation
from peip_games.duel_teams.rules.observation import Partner


def poster(width: int, height: int) -> Scene:
    owners, numbers = TeamOwners(), TeamNumbers()
    layers = Things(owners), Hoards(numbers), Bolts(owners), Duelists(owners)
    return staged(width, height, numbers, _two_against_two, layers)


def _two_against_two(well: Well) -> TeamObservation:
    duel, x, y = fight(well), well.x, well.y
    (enemy,) = duel.enemies
    second = replace(enemy, x=x + 72, y=y + 40, heading="w", health=3)
    me = replace(duel.me, x=x - 30, y=y + 16)
    return TeamObservation(
        **asdict(replace(duel, me=me, enemies=(enemy, second), bolts=(), embers=())),
        partner=Partner(x - 66, y - 38, "se", 3, 0, None, 0, rooted=False, protected=False),
        partner_bolts=(Bolt(x + 14, y - 52, 300, 10, mine=False),),
        partner_wards=(),
        partner_events=(),
        hoards=(Point(x, y),),
        signals=(),
        signal_cooldown=0,
    )
