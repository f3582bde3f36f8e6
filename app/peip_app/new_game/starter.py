"""A game to start from. The arena's docs/games.md describes each part."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

import peip


class Numbers(Struct, frozen=True):
    doors: int = 5
    rounds: int = 10


class World(Struct):
    numbers: Numbers
    prizes: list[int]  # the door that it is behind, in each round
    opened: list[int]


class Seen(peip.Observation, frozen=True):
    doors: int
    earlier_prizes: tuple[int, ...]


class Open(Struct, frozen=True):
    door: int


class MyGame(peip.Game[World, Seen, Open]):
    """Open the door with the prize behind it."""

    name = "my_game"
    version = 1
    seats = 1
    numbers_type = rules_type = Numbers
    observation_type = Seen
    action_type = Open

    def start(self, seed: str, numbers: Numbers, privileges: Sequence[peip.Privileges]) -> World:
        chance = peip.Stream(seed, "prizes")
        prizes = [chance.below(numbers.doors) for _ in range(numbers.rounds)]
        return World(numbers, prizes, [])

    def rules(self, world: World) -> Numbers:
        return world.numbers

    def rulebook(self, numbers: Numbers) -> peip.Rulebook:
        text = "In each of {rounds} rounds, open one of {doors} doors. The prize scores 1."
        return peip.Rulebook([peip.RuleSection("The goal", text)], values=asdict(numbers))

    def acting(self, world: World) -> Sequence[int]:
        return (0,) if len(world.opened) < world.numbers.rounds else ()

    def step(self, world: World, actions: Mapping[int, Open]) -> Sequence[Any]:
        world.opened.append(actions[0].door if actions else -1)
        return ()

    def observe(
        self, world: World, seat: int, events: Sequence[Any], grants: frozenset[str]
    ) -> Seen:
        played = len(world.opened)
        return Seen(world.numbers.doors, tuple(world.prizes[:played]), tick=played)

    def objection(self, seen: Seen, action: Open) -> str | None:
        return None if 0 <= action.door < seen.doors else "there is no such door"

    def scores(self, world: World) -> Sequence[float]:
        return [sum(door == world.prizes[n] for n, door in enumerate(world.opened))]

    def disclosure(self) -> "WhoKnows":
        return WhoKnows()


class WhoKnows(peip.Disclosure[World, Seen, Open]):
    """What `peip audit` holds `observe` to. Write it from the rules, and not from `observe`."""

    fields = {  # noqa: RUF012
        World: {"numbers": peip.PUBLIC, "prizes": "once their round is over", "opened": peip.PUBLIC}
    }
    parts = ("prizes",)

    def copy(self, world: World) -> World:
        return replace(world, prizes=list(world.prizes), opened=list(world.opened))

    def redraw(self, world: World, part: str, blind: int | None, chance: peip.Stream) -> None:
        for later in range(0 if blind is None else len(world.opened), world.numbers.rounds):
            world.prizes[later] = chance.below(world.numbers.doors)

    def knowledge(self, world: World, seat: int) -> Mapping[str, object]:
        return {"the prizes so far": world.prizes[: len(world.opened)]}

    def probe(self, seen: Seen, chance: peip.Stream) -> Open:
        return Open(chance.between(0, seen.doors))
