"""Observations for an onlooker, with what the grants hold put in plain sight."""

from collections.abc import Sequence

from msgspec import UNSET
from msgspec.structs import replace

from peip_games.duel.rules import Observation


def as_told(seen: Observation) -> Observation:
    """With the opponent wherever a privilege puts it."""
    return (
        replace(seen, enemies=seen.grants.enemies) if seen.grants and seen.grants.enemies else seen
    )


def whole(unveiled: Sequence[Observation]) -> Observation:
    """The whole world, seen from the first seat's side."""
    west, east = unveiled
    grants = west.grants
    assert grants
    turned = [replace(event, mine=not event.mine) for event in east.events]
    return replace(
        west,
        enemies=grants.enemies,
        bolts=grants.bolts,
        embers=grants.embers,
        wards=grants.wards,
        enemy_hearth=grants.enemy_hearth,
        snares=west.snares + east.snares,
        events=west.events + tuple(event for event in turned if event not in west.events),
        sounds=(),
        grants=UNSET,
    )
