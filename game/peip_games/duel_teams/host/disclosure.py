"""Who may know what in teams. Like the duel's, it shares no code with `perception`."""

from collections.abc import Sequence
from types import MappingProxyType

from peip.chance import Stream
from peip.disclosure import PUBLIC, Disclosure
from peip_games.duel.host import entitlement
from peip_games.duel.host.disclosure import IN_SIGHT, NO_ONE, OWNER, DuelDisclosure
from peip_games.duel.host.eyesight import Eyesight
from peip_games.duel.host.senses import Witnessed
from peip_games.duel.rules import Numbers
from peip_games.duel.rules.geometry import HEIGHT, TILE, WIDTH, to_grains
from peip_games.duel.rules.world import World
from peip_games.duel_teams.host import twins
from peip_games.duel_teams.rules import SIGNS, Signal, TeamAction, TeamNumbers, TeamObservation
from peip_games.duel_teams.rules.signals import Signalling
from peip_games.duel_teams.rules.world import TeamWorld

_DUEL = DuelDisclosure()


class TeamDisclosure(Disclosure[TeamWorld, TeamObservation, TeamAction]):
    """An owner is one seat, not its team."""

    fields = MappingProxyType(
        {
            **_DUEL.fields,
            TeamWorld: {
                **_DUEL.fields[World],
                "hoards": IN_SIGHT,
                "hoard_spawns": NO_ONE,
                "signal_ready_at": OWNER,
            },
            TeamNumbers: dict.fromkeys(TeamNumbers.__struct_fields__, PUBLIC)
            | dict(_DUEL.fields[Numbers]),
        }
    )
    parts = twins.PARTS
    options = _DUEL.options

    copy = staticmethod(twins.copy)
    redraw = staticmethod(twins.redraw)

    def knowledge(self, world: TeamWorld, seat: int) -> dict[str, object]:
        eyes, partner = Eyesight(world, world.duelists[seat]), world.partner(seat)
        partner_seen = partner.health and eyes.spots(partner.x, partner.y)
        wells = (world.terrain.wells[index] for index in world.hoards)
        return entitlement.knowledge(world, seat) | {
            "the partner": entitlement.looks(partner, world.tick) if partner_seen else None,
            "hoards": [well for well in wells if eyes.lights(to_grains(well.x), to_grains(well.y))],
            "own next signal": max(0, world.signal_ready_at[seat] - world.tick),
        }

    def news(self, world: TeamWorld, seat: int, events: Sequence[Witnessed]) -> Sequence[object]:
        told = [
            (who, sent.sign, sent.about)
            for each in events
            if isinstance(sent := each.happening, Signalling)
            and (who := entitlement.whose(world, seat, sent.seat)) != "an opponent"
        ]
        return [*told, *sorted(_DUEL.news(world, seat, events), key=repr)]

    def probe(self, seen: TeamObservation, chance: Stream) -> TeamAction | None:
        """A third as busy as the duel's, since three others can give a twin away, and not one."""
        roll = chance.below(90)
        if roll >= 30:
            return None
        if roll:
            return _DUEL.probe(seen, chance)
        x, y = chance.below(WIDTH), chance.between(-TILE, HEIGHT)  # now and then off the map
        return Signal(chance.choice(SIGNS), x, y)
