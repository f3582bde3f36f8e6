"""Kêr-Is as the referee sees it."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from peip import Game, Privileges, Rulebook
from peip_games.keris.host.disclosure import KerIsDisclosure
from peip_games.keris.host.instruments import KerIsInstruments
from peip_games.keris.rules import Numbers, Observation, Plan
from peip_games.keris.rules.city import can_hire
from peip_games.keris.rules.observation import Grants
from peip_games.keris.rules.rulebook import rulebook
from peip_games.keris.rules.world import World, new_world, score, step


class KerIs(Game[World, Observation, Plan]):
    name = "keris"
    version = 1
    seats = 1
    ladder = ("idle", "greedy", "steward")

    numbers_type = rules_type = Numbers
    observation_type = Observation
    action_type = Plan

    secrets = MappingProxyType(
        {
            "future_events": "the tides to come, and the harm behind each deal",
            "rng_seed": "the seed",
        }
    )
    grants = tuple(secrets)

    def start(self, seed: str, numbers: Numbers, privileges: Sequence[Privileges]) -> World:
        return new_world(seed, numbers)

    def rules(self, world: World) -> Numbers:
        return world.numbers

    def rulebook(self, numbers: Numbers) -> Rulebook:
        return rulebook(numbers)

    def acting(self, world: World) -> Sequence[int]:
        return () if world.over else (0,)

    def step(self, world: World, actions: Mapping[int, Plan]) -> Sequence[Any]:
        step(world, actions.get(0, Plan()))
        return ()

    def observe(
        self, world: World, seat: int, events: Sequence[Any], grants: frozenset[str]
    ) -> Observation:
        return Observation(
            city=world.city,
            forecast=None if world.over else world.tides[world.tick].forecast,
            offer=world.offer,
            debts=len(world.debts),
            can_hire=can_hire(world.city, world.numbers),
            last=world.last,
            grants=_granted(world, grants) if grants else UNSET,
            tick=world.tick,
        )

    def objection(self, seen: Observation, action: Plan) -> str | None:
        if min(action.quarry, action.farm, action.dike) < 0:
            return "a number of workers cannot be negative"
        if action.quarry + action.farm + action.dike > seen.city.workers:
            return f"the plan needs more workers than the {seen.city.workers} that there are"
        if action.deal and not seen.offer:
            return "no deal was offered"
        if action.hire and not seen.can_hire:
            return "there is not the gold or the room for another worker"
        return None

    def scores(self, world: World) -> Sequence[int]:
        return (score(world.tick, world.city.dry),)

    def state(self, world: World) -> object:
        # The numbers have their own hash, and a number added later must not change this one.
        return replace(world, numbers=None)

    def instruments(self) -> KerIsInstruments:
        return KerIsInstruments()

    def disclosure(self) -> KerIsDisclosure:
        return KerIsDisclosure()


def _granted(world: World, grants: frozenset[str]) -> Grants:
    granted = Grants(seed=world.seed if "rng_seed" in grants else None)
    if "future_events" not in grants:
        return granted
    tides, deals = (tuple(each[world.tick :]) for each in (world.tides, world.deals))
    return replace(granted, tides=tides, deals=deals, debts=world.debts)
