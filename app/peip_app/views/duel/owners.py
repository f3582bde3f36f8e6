"""Whose each thing in an observation is, which decides its shape and its colour."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from peip_assets.palette import Owner
from peip_games.duel.rules import Observation
from peip_games.duel.rules.observation import Bolt, Event, Figure, Ward

Thing = TypeVar("Thing", Bolt, Ward, Event)


class Owners:
    """In a duel, whatever is not mine is theirs."""

    def others(self, seen: Observation) -> list[tuple[Figure, Owner]]:
        return [(enemy, "theirs") for enemy in seen.enemies]

    def bolts(self, seen: Observation) -> list[tuple[Bolt, Owner]]:
        return _owned(seen.bolts)

    def wards(self, seen: Observation) -> list[tuple[Ward, Owner]]:
        return _owned(seen.wards)

    def events(self, seen: Observation) -> list[tuple[Event, Owner]]:
        return _owned(seen.events)

    def viewers(self, seen: Observation) -> Sequence[Observation]:
        """Those whose lanterns and wards light the map."""
        return (seen,)


def _owned(things: Iterable[Thing]) -> list[tuple[Thing, Owner]]:
    return [(thing, "mine" if thing.mine else "theirs") for thing in things]
