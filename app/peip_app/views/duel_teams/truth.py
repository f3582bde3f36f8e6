"""The whole world as one observation, from the first seat's side."""

from collections.abc import Sequence

from msgspec import UNSET
from msgspec.structs import asdict, replace

from peip_app.views.duel_teams.sight import own_of, pooled
from peip_games.duel.rules.observation import Me
from peip_games.duel_teams.rules import TeamObservation
from peip_games.duel_teams.rules.observation import Message


class Truth(TeamObservation, frozen=True, kw_only=True, gc=False):
    """With two things that no seat is ever told."""

    enemy_signals: tuple[Message, ...]
    seats: tuple[Me, ...]


def truth(revealed: Sequence[TeamObservation]) -> Truth:
    first, partner, *opponents = map(unfogged, revealed)
    world = replace(
        pooled(first, partner),
        snares=tuple(snare for seen in revealed for snare in seen.snares),
        events=(
            *(event for event in first.events if event.mine),
            *(event for seen in opponents for event in own_of(seen.events)),
        ),
        sounds=(),
    )
    seats = tuple(seen.me for seen in revealed)
    return Truth(**asdict(world), enemy_signals=opponents[0].signals, seats=seats)


def unfogged(seen: TeamObservation) -> TeamObservation:
    grants = seen.grants
    assert grants
    return replace(
        seen,
        enemies=grants.enemies,
        bolts=grants.bolts,
        embers=grants.embers,
        wards=grants.wards,
        enemy_hearth=grants.enemy_hearth,
        hoards=grants.hoards,
        grants=UNSET,
    )
