"""A tiny turn-based game for three, which shows that the referee knows no one game."""

from msgspec import Struct
from msgspec.structs import replace

from peip.chance import Stream
from peip.game import Game, Observation


class Numbers(Struct, frozen=True):
    highest: int = 15
    turns: int = 12


class World(Struct):
    numbers: Numbers
    secret: int
    hints: list[str]
    turn: int = 0
    winner: int | None = None


class Seen(Observation, frozen=True):
    hint: str
    highest: int


class Guess(Struct, frozen=True):
    number: int


class Guessing(Game):
    """The seats take turns to guess a number, and each hears only how its own guess fell."""

    name = "guessing"
    version = 1
    seats = 3
    numbers_type = rules_type = Numbers
    observation_type = Seen
    action_type = Guess
    secrets = {"hidden_items": "the number"}  # noqa: RUF012

    def start(self, seed, numbers):
        return World(numbers, Stream(seed, "secret").between(1, numbers.highest), [""] * self.seats)

    def rules(self, world):
        return world.numbers

    def acting(self, world):
        over = world.winner is not None or world.turn == world.numbers.turns
        return () if over else (world.turn % self.seats,)

    def step(self, world, actions):
        for seat, guess in actions.items():
            world.hints[seat] = "higher" if guess.number < world.secret else "lower"
            if guess.number == world.secret:
                world.winner = seat
        world.turn += 1
        return ()

    def observe(self, world, seat, events, grants):
        return Seen(world.hints[seat], world.numbers.highest, tick=world.turn)

    def objection(self, seen, action):
        return None if 1 <= action.number <= seen.highest else "out of range"

    def scores(self, world):
        return [int(seat == world.winner) for seat in range(self.seats)]

    def twin(self, world, seat, chance):
        hints = [hint if other == seat else "" for other, hint in enumerate(world.hints)]
        return replace(world, secret=chance.between(1, world.numbers.highest), hints=hints)
