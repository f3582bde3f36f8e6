"""What a seat in a team has in sight, and whose each thing is."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from peip_app.views.duel.owners import Owners, Thing
from peip_assets.palette import Owner
from peip_games.duel.rules import Observation
from peip_games.duel.rules.observation import Bolt, Event, Figure, Me, Ward
from peip_games.duel_teams.rules import TeamObservation
from peip_games.duel_teams.rules.observation import Partner

Item = TypeVar("Item")


class TeamOwners(Owners):
    def others(self, seen: Observation) -> list[tuple[Figure, Owner]]:
        partner = in_team(seen).partner
        return super().others(seen) + _partners([partner] if partner else [])

    def bolts(self, seen: Observation) -> list[tuple[Bolt, Owner]]:
        return _partners(in_team(seen).partner_bolts) + super().bolts(seen)

    def wards(self, seen: Observation) -> list[tuple[Ward, Owner]]:
        return _partners(in_team(seen).partner_wards) + super().wards(seen)

    def events(self, seen: Observation) -> list[tuple[Event, Owner]]:
        return _partners(in_team(seen).partner_events) + super().events(seen)

    def viewers(self, seen: Observation) -> Sequence[Observation]:
        return (seen, shared) if (shared := partners_sight(seen)) else (seen,)


def in_team(seen: Observation) -> TeamObservation:
    """The duel's layers and lessons pass an observation on as the duel's."""
    assert isinstance(seen, TeamObservation)
    return seen


def partners_sight(seen: Observation) -> TeamObservation | None:
    """Only under `shared_sight`."""
    grants = in_team(seen).grants
    return grants.partner_sees if grants else None


def pooled(seen: TeamObservation, partners: TeamObservation) -> TeamObservation:
    """With all that the partner sees as well. Its sounds stay apart: their bearings are from it."""
    hearths = [hearth for hearth in (seen.enemy_hearth, partners.enemy_hearth) if hearth]
    return replace(
        seen,
        enemy_hearth=min(hearths, key=lambda hearth: hearth.shielded is None, default=None),
        enemies=_union(seen.enemies, partners.enemies),
        bolts=_union(seen.bolts, _opponents(partners.bolts)),
        embers=_union(seen.embers, partners.embers),
        snares=seen.snares + partners.snares,
        wards=_union(seen.wards, _opponents(partners.wards)),
        events=_union(seen.events, _opponents(partners.events)),
        partner=_as_partner(partners.me),
        partner_bolts=_union(seen.partner_bolts, own_of(partners.bolts)),
        partner_wards=_union(seen.partner_wards, own_of(partners.wards)),
        partner_events=_union(seen.partner_events, own_of(partners.events)),
        hoards=_union(seen.hoards, partners.hoards),
    )


def with_shared_sight(seen: TeamObservation) -> TeamObservation:
    return pooled(seen, shared) if (shared := partners_sight(seen)) else seen


def _union(first: tuple[Item, ...], second: Iterable[Item]) -> tuple[Item, ...]:
    return first + tuple(item for item in second if item not in first)


def own_of(things: Iterable[Thing]) -> tuple[Thing, ...]:
    """Another seat's own things, as they look to anyone else."""
    return tuple(replace(thing, mine=False) for thing in things if thing.mine)


def _opponents(things: Iterable[Thing]) -> list[Thing]:
    return [thing for thing in things if not thing.mine]


def _partners(things: Iterable[Item]) -> list[tuple[Item, Owner]]:
    return [(thing, "partner") for thing in things]


def _as_partner(me: Me) -> Partner | None:
    looks = me.x, me.y, me.heading, me.health, me.carried, me.aim, me.windup
    return None if me.respawn else Partner(*looks, bool(me.rooted), bool(me.protected))
