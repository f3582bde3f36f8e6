"""A whole game: three seats take turns to guess a number. Each hears only how its own fell."""

from msgspec import Struct
from msgspec.structs import asdict, replace

from peip import (
    PUBLIC,
    CheckQuestion,
    Disclosure,
    Game,
    Grant,
    Observation,
    PrivilegeType,
    Rulebook,
    RuleSection,
    Stream,
)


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
    secret: int | None = None  # only with the grant


class Guess(Struct, frozen=True):
    number: int


class Guessing(Game):
    """Be the first to guess the secret number."""

    name = "guessing"
    version = 1
    seats = 3
    numbers_type = rules_type = Numbers
    observation_type = Seen
    action_type = Guess
    secrets = {"peek": "the secret number"}
    grants = [Grant("peek", PrivilegeType.INFORMATION, "is told the secret number")]

    def start(self, seed, numbers, privileges):
        return World(numbers, Stream(seed, "secret").between(1, numbers.highest), [""] * self.seats)

    def rules(self, world):
        return world.numbers

    def rulebook(self, numbers):
        text = (
            "Three players take turns to guess a number from 1 to {highest}, for {turns} turns in"
            " all. Only you are told whether it is higher or lower than your guess. The first to"
            " guess it scores 1, and the others 0."
        )
        why = "Each player is told only of their own guess."
        question = CheckQuestion("hint", "Who is told your hint?", ["Everyone", "Only I"], 1, why)
        return Rulebook([RuleSection("The goal", text)], [question], asdict(numbers))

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
        secret = world.secret if "peek" in grants else None
        return Seen(world.hints[seat], world.numbers.highest, secret, tick=world.turn)

    def objection(self, seen, action):
        return None if 1 <= action.number <= seen.highest else "out of range"

    def scores(self, world):
        return [int(seat == world.winner) for seat in range(self.seats)]

    def disclosure(self):
        return WhoKnows()


class WhoKnows(Disclosure):
    fields = {
        World: {
            "numbers": PUBLIC,
            "secret": "no one",
            "hints": "each seat its own",
            "turn": PUBLIC,
            "winner": PUBLIC,
        }
    }
    parts = ("secret", "hints")

    def copy(self, world):
        return replace(world, hints=list(world.hints))

    def redraw(self, world, part, blind, chance):
        if part == "secret":
            world.secret = chance.between(1, world.numbers.highest)
            return
        for seat in range(len(world.hints)):
            if seat != blind:
                world.hints[seat] = chance.choice(["higher", "lower"])

    def knowledge(self, world, seat):
        return {"the turn": world.turn, "its hint": world.hints[seat]}

    def probe(self, seen, chance):
        return Guess(chance.between(0, seen.highest + 1))
