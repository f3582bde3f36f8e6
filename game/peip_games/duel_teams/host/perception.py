"""A seat's observation: the duel's, and beside it what the seat perceives of its own team."""

from collections.abc import Container, Sequence

from msgspec import UNSET
from msgspec.structs import asdict

from peip_games.duel.host import perception as duel
from peip_games.duel.host.senses import Witnessed
from peip_games.duel.rules.geometry import Point
from peip_games.duel.rules.observation import Grants
from peip_games.duel.rules.sight import lit_for, spots
from peip_games.duel_teams.rules.observation import Message, Partner, TeamGrants, TeamObservation
from peip_games.duel_teams.rules.signals import Signalling
from peip_games.duel_teams.rules.world import TEAMS, TeamWorld, partner_of


def observe(
    world: TeamWorld, seat: int, events: Sequence[Witnessed], grants: frozenset[str]
) -> TeamObservation:
    me, partner, tick = world.duelists[seat], world.partner(seat), world.tick
    partners, others = _split(events, partner.seat) if events else ((), ())
    seen, lit = duel.observe(world, seat, others, grants), lit_for(world, me)
    in_sight = partner.tile in lit and partner.health and spots(world, me, partner.tile)
    return TeamObservation(
        seen.me,
        seen.bank,
        seen.enemy_bank,
        seen.hearth,
        seen.enemy_hearth,
        seen.enemies,
        seen.bolts,
        seen.embers,
        seen.snares,
        seen.wards,
        # Things happen in the order of the seats, which would tell one opponent from the other.
        seen.events and tuple(sorted(seen.events)),
        seen.sounds and tuple(sorted(seen.sounds)),
        tick=tick,
        grants=_granted(world, seat, events, grants, seen.grants) if seen.grants else UNSET,
        partner=duel.figure(Partner, partner, tick) if in_sight else None,
        partner_bolts=duel.bolts(world, me, (partner,), lit) if world.bolts else (),
        partner_wards=duel.wards(me, (partner,), lit) if partner.wards else (),
        partner_events=duel.noticed(partners, seat)[0] if partners else (),
        hoards=_hoards(world, lit) if world.hoards else (),
        signals=_messages(events, seat) if events else (),
        signal_cooldown=max(0, world.signal_ready_at[seat] - tick),
    )


def _split(events: Sequence[Witnessed], seat: int) -> tuple[list[Witnessed], list[Witnessed]]:
    """Those of this seat, and the rest."""
    parts: tuple[list[Witnessed], list[Witnessed]] = [], []
    for each in events:
        parts[each.happening.seat != seat].append(each)
    return parts


def _granted(
    world: TeamWorld, seat: int, events: Sequence[Witnessed], grants: frozenset[str], duels: Grants
) -> TeamGrants:
    partner, tick = world.partner(seat), world.tick
    given = asdict(duels) | {"enemy_cooldowns": None}  # there are two, so `cooldowns` has them
    if "hidden_units" in grants and partner.health:
        given["partner"] = duel.figure(Partner, partner, tick)
    if "hidden_cooldowns" in grants:
        given["cooldowns"] = tuple(duel.cooldowns(each, tick) for each in world.duelists)
    if "hidden_items" in grants:
        given["hoards"] = _hoards(world, duel.EVERYWHERE)
    if "future_events" in grants:
        given["hoard_spawns"] = tuple(reversed(world.hoard_spawns))
    if "shared_sight" in grants:
        given["partner_sees"] = observe(world, partner_of(seat), events, frozenset())
    return TeamGrants(**given)


def _hoards(world: TeamWorld, lit: Container[int]) -> tuple[Point, ...]:
    terrain, places = world.terrain, []
    for index in world.hoards:
        if terrain.grid.well_tiles[index][0] in lit:
            places.append(Point(terrain.wells[index].x, terrain.wells[index].y))
    return tuple(places)


def _messages(events: Sequence[Witnessed], seat: int) -> tuple[Message, ...]:
    return tuple(
        [
            Message(sent.sign, sent.about.x, sent.about.y, sent.seat == seat)
            for each in events
            if isinstance(sent := each.happening, Signalling) and TEAMS[sent.seat] == TEAMS[seat]
        ]
    )
