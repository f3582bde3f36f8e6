"""An observation in a team as the rest of the tactician takes it, with or without shared sight."""

from msgspec.structs import replace

from peip import Briefing
from peip_agents.duel.tactician.navigation import NavGrid
from peip_agents.duel.tactician.senses import Senses, with_grants
from peip_agents.duel.walker import distance
from peip_games.duel.rules import Observation
from peip_games.duel.rules.geometry import TILE, Point
from peip_games.duel_teams.rules import TeamObservation
from peip_games.duel_teams.rules.observation import Partner

_CONCERNS_ME = 13 * TILE  # an opponent that only the partner sees, from this far


class TeamSenses(Senses):
    def __init__(self, briefing: Briefing, nav: NavGrid) -> None:
        super().__init__(briefing, nav)
        self._own: Observation | None = None
        self._partners: TeamObservation | None = None

    def understand(self, seen: TeamObservation) -> TeamObservation:
        """Privileges are merged in, and the opponent that matters most comes first."""
        if grants := seen.grants:
            self._own = seen = with_grants(seen)
            if grants.partner or grants.hoards is not None:
                hoards = seen.hoards if grants.hoards is None else grants.hoards
                seen = replace(seen, partner=grants.partner or seen.partner, hoards=hoards)
            if theirs := grants.partner_sees:
                self._partners, seen = theirs, _pooled(seen, theirs)
        if len(seen.enemies) > 1:
            here = Point(seen.me.x, seen.me.y)
            ranked = sorted(seen.enemies, key=lambda each: (each.protected, distance(here, each)))
            seen = replace(seen, enemies=tuple(ranked))
        return seen

    def wells(self, seen: Observation) -> dict[int, int]:
        if not (self._own and (theirs := self._partners)):
            return super().wells(seen)
        return super().wells(self._own) | super().wells(theirs)

    def _eyes(self, seen: Observation) -> list[tuple[int, int]]:
        """An observation that was pooled is lit by both lanterns."""
        eyes, theirs = super()._eyes(seen), self._partners
        pooled = theirs and seen is not self._own and seen is not theirs
        return eyes + super()._eyes(theirs) if theirs and pooled else eyes


def _pooled(own: TeamObservation, theirs: TeamObservation) -> TeamObservation:
    me, it = Point(own.me.x, own.me.y), theirs.me
    near = [each for each in theirs.enemies if distance(me, each) <= _CONCERNS_ME]
    figure = it.x, it.y, it.heading, it.health, it.carried, it.aim, it.windup
    return replace(
        own,
        partner=Partner(*figure, bool(it.rooted), bool(it.protected)) if it.health else None,
        enemy_hearth=own.enemy_hearth or theirs.enemy_hearth,
        enemies=tuple(dict.fromkeys((*own.enemies, *near))),
        bolts=tuple(dict.fromkeys((*own.bolts, *(b for b in theirs.bolts if not b.mine)))),
        embers=tuple(dict.fromkeys(own.embers + theirs.embers)),
        hoards=tuple(dict.fromkeys(own.hoards + theirs.hoards)),
    )
