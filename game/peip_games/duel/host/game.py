"""The duel as the referee sees it."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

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


class Duel(Game[World, Observation, Action]):
    name = "duel"
    version = 1
    seats = 2
    tick_rate = TICK_RATE
    observation_rate = 30
    reference_agent = "scout"
    ladder = ("idle", "random", "greedy", "scout", "student", "tactician")

    numbers_type = Numbers
    rules_type = Rules
    observation_type = Observation
    action_type = Action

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

    observe = staticmethod(perception.observe)
    attend = staticmethod(body.attend)
    deflect = staticmethod(body.deflect)

    def start(self, seed: str, numbers: Numbers, privileges: Sequence[Privileges]) -> World:
        edges = [
            Edge(Handicap(**seat.handicap), **{name: name in seat.grants for name in _EDGES})
            for seat in privileges
        ]
        world = new_world(seed, numbers, edges)
        if numbers.rule_shift:
            shift.schedule(world, Stream(seed, "duel/shift"))
        return world

    def rules(self, world: World) -> Rules:
        west, east = world.duelists
        handicaps = west.edge.handicap, east.edge.handicap
        return Rules(world.announced or world.numbers, world.terrain, handicaps)

    def rulebook(self, numbers: Numbers) -> Rulebook:
        return rulebook(numbers)

    def acting(self, world: World) -> Sequence[int]:
        return (0, 1) if world.tick < world.numbers.match_ticks else ()

    def step(self, world: World, actions: Mapping[int, Action]) -> Sequence[Witnessed]:
        news = step(world, actions)
        return [witness(world, happening) for happening in news] if news else ()

    def objection(self, seen: Observation, action: Action) -> str | None:
        if isinstance(action, Move):
            return None
        if not (0 <= action.x < WIDTH and 0 <= action.y < HEIGHT):
            return f"the target is off the map, which is {WIDTH} by {HEIGHT}"
        if isinstance(action, Cast):
            return seen.me.hindrance(action.ability)
        return "knocked out" if seen.me.respawn else None

    def grant_needed(self, action: Action) -> str | None:
        return "direct_state_mutation" if isinstance(action, Cheat) else None

    def scores(self, world: World) -> Sequence[int]:
        lead = world.duelists[0].bank - world.duelists[1].bank
        return lead, -lead

    def state(self, world: World) -> object:
        # The numbers have their own hash, and a number added later must not change this one.
        return replace(world, numbers=None, announced=None)

    def instruments(self) -> DuelInstruments:
        return DuelInstruments()

    def disclosure(self) -> DuelDisclosure:
        return DuelDisclosure()
