"""The duel as the referee sees it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from types import MappingProxyType
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from peip import Game, Grant, Privileges, PrivilegeType, Rulebook, Stream
from peip_games.duel.host import body, perception
from peip_games.duel.host.disclosure import DuelDisclosure
from peip_games.duel.host.instruments import DuelInstruments
from peip_games.duel.host.senses import Witnessed, witness
from peip_games.duel.rules import Action, Cast, Cheat, Move, Numbers, Observation, Rules, shift
from peip_games.duel.rules.geometry import HEIGHT, TICK_RATE, WIDTH
from peip_games.duel.rules.numbers import Handicap
from peip_games.duel.rules.rulebook import rulebook
from peip_games.duel.rules.step import step
from peip_games.duel.rules.world import Edge, World, new_world

_EDGES = ("bypass_cooldown", "bypass_animation", "ignore_walls", "ignore_carry_limit")
_OWN_GRANTS = (
    Grant("head_start", PrivilegeType.HANDICAP, "starts {} ahead"),
    Grant("extra_damage", PrivilegeType.HANDICAP, "does {} more damage", most=20),
    Grant("extra_speed", PrivilegeType.HANDICAP, "moves {}% faster", most=100, unit="%"),
    Grant("ignore_walls", PrivilegeType.EXEMPTION, "walks through walls"),
    Grant("ignore_carry_limit", PrivilegeType.EXEMPTION, "carries any amount"),
)

AnyWorld = TypeVar("AnyWorld", bound=World)
Seen = TypeVar("Seen", bound=Observation)
Act = TypeVar("Act")


class DuelBase(Game[AnyWorld, Seen, Act]):
    """What is the same with one seat a side or with two."""

    tick_rate = TICK_RATE
    observation_rate = 30
    reference_agent = "scout"

    secrets = MappingProxyType(
        {
            "hidden_units": "whatever fog or brush hides, and snares",
            "hidden_cooldowns": "the opponent's cooldowns",
            "hidden_items": "embers out of sight",
            "future_events": "when and where embers will appear",
            "rng_seed": "the seed",
        }
    )
    grants = (
        *secrets,
        *_OWN_GRANTS,
        "direct_state_mutation",
        "bypass_cooldown",
        "bypass_animation",
    )

    @cached_property
    def _all_seats(self) -> tuple[int, ...]:
        return tuple(range(self.seats))

    def rules(self, world: AnyWorld) -> Struct:
        handicaps = tuple(duelist.edge.handicap for duelist in world.duelists)
        return self.rules_type(world.announced or world.numbers, world.terrain, handicaps)

    def acting(self, world: AnyWorld) -> Sequence[int]:
        return self._all_seats if world.tick < world.numbers.match_ticks else ()

    def grant_needed(self, action: Act) -> str | None:
        return "direct_state_mutation" if isinstance(action, Cheat) else None

    def scores(self, world: AnyWorld) -> Sequence[int]:
        return tuple(world.side(s)[0].bank - world.opponent(s).bank for s in range(self.seats))

    def state(self, world: AnyWorld) -> object:
        # The numbers have their own hash, and a number added later must not change this one.
        return replace(world, numbers=None, announced=None)


class Duel(DuelBase[World, Observation, Action]):
    name = "duel"
    version = 1
    seats = 2
    ladder = ("idle", "random", "greedy", "scout", "student", "tactician")

    numbers_type = Numbers
    rules_type = Rules
    observation_type = Observation
    action_type = Action

    observe = staticmethod(perception.observe)
    attend = staticmethod(body.attend)
    deflect = staticmethod(body.deflect)

    def start(self, seed: str, numbers: Numbers, privileges: Sequence[Privileges]) -> World:
        return scheduled(new_world(seed, numbers, edges_of(privileges)))

    def rulebook(self, numbers: Numbers) -> Rulebook:
        return rulebook(numbers)

    def step(self, world: World, actions: Mapping[int, Action]) -> Sequence[Witnessed]:
        news = step(world, actions)
        return [witness(world, happening) for happening in news] if news else ()

    def objection(self, seen: Observation, action: Action) -> str | None:
        return objection(seen, action)

    def instruments(self) -> DuelInstruments:
        return DuelInstruments()

    def disclosure(self) -> DuelDisclosure:
        return DuelDisclosure()


def edges_of(privileges: Sequence[Privileges]) -> list[Edge]:
    return [
        Edge(Handicap(**seat.handicap), **{name: name in seat.grants for name in _EDGES})
        for seat in privileges
    ]


def scheduled(world: AnyWorld) -> AnyWorld:
    """With its rule shift drawn, if it is to have one."""
    if world.numbers.rule_shift:
        shift.schedule(world, Stream(world.seed, "duel/shift"))
    return world


def objection(seen: Observation, action: Action) -> str | None:
    if isinstance(action, Move):
        return None
    if outside := off_the_map(action.x, action.y):
        return outside
    if isinstance(action, Cast):
        return seen.me.hindrance(action.ability)
    return "knocked out" if seen.me.respawn else None


def off_the_map(x: int, y: int) -> str | None:
    inside = 0 <= x < WIDTH and 0 <= y < HEIGHT
    return None if inside else f"the target is off the map, which is {WIDTH} by {HEIGHT}"
