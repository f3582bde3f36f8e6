"""The duel as the referee sees it."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from peip.game import Game
from peip_games.duel.host import body, perception, twins
from peip_games.duel.host.senses import Percept, perceive
from peip_games.duel.rules import Action, Move, Numbers, Observation, Rules
from peip_games.duel.rules.geometry import HEIGHT, TICK_RATE, WIDTH
from peip_games.duel.rules.step import step
from peip_games.duel.rules.world import World, new_world


class Duel(Game[World, Observation, Action]):
    name = "duel"
    version = 1
    seats = 2
    tick_rate = TICK_RATE
    observation_rate = 30
    reference_agent = "scout"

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
    grants = frozenset({"hidden_units", "hidden_cooldowns", "hidden_items"})

    start = staticmethod(new_world)
    observe = staticmethod(perception.observe)
    twin = staticmethod(twins.twin)
    attend = staticmethod(body.attend)
    deflect = staticmethod(body.deflect)

    def rules(self, world: World) -> Rules:
        return Rules(world.numbers, world.terrain)

    def acting(self, world: World) -> Sequence[int]:
        return (0, 1) if world.tick < world.numbers.match_ticks else ()

    def step(self, world: World, actions: Mapping[int, Action]) -> Sequence[Sequence[Percept]]:
        news = step(world, actions)
        if not news:
            return ()
        west, east = world.duelists
        return [(perceive(world, west, item), perceive(world, east, item)) for item in news]

    def objection(self, seen: Observation, action: Action) -> str | None:
        if isinstance(action, Move):
            return None
        if not (0 <= action.x < WIDTH and 0 <= action.y < HEIGHT):
            return f"the target is off the map, which is {WIDTH} by {HEIGHT}"
        return seen.me.hindrance(action.ability)

    def scores(self, world: World) -> Sequence[int]:
        lead = world.duelists[0].bank - world.duelists[1].bank
        return lead, -lead
