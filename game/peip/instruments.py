"""A game's second, optional contract: what the lab needs in order to measure those who play it."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import Any, ClassVar, Literal

from msgspec import Struct

from peip.agent import Briefing, Value
from peip.chance import Stream

Odds = Sequence[tuple[Value, float]]


class Quantity(Struct, frozen=True):
    """Something hidden, over which an agent may report a belief."""

    kind: Literal["place", "amount", "choice"]  # a tuple of numbers, a number, or any value
    unit: str = ""  # of an error about a place or an amount
    size: float = 1  # of that unit, in the value's own terms
    near: float = 1  # in that unit: how close counts as right, for calibration
    baseline: str = ""  # what the naive guess is, in a few words


class Perturbation(Struct, frozen=True):
    """A way of showing one seat less."""

    about: str  # with its unit
    levels: Sequence[float]  # the mildest first
    unspoilt: float  # the level that would change nothing
    spoil: Callable[[Any, float, Stream], Any]  # the observation, at a level
    announce: Callable[[Any, float], Any] = lambda rules, level: rules  # the rules, to match


class Pooling(Struct, frozen=True):
    """How to give partners one mind, and how to keep them from telling each other anything."""

    grant: str  # by which a seat is told all that its partners perceive
    silence: tuple[str, float]  # a perturbation and its level, put on every seat of the team
    talk: str  # the tracker's fact that counts what a seat told its partners, such as "signals"
    silent: str  # what silence does, to end the sentence "In silence, …"


class NaiveGuess:
    """What can be believed with next to no thought. It is shown one seat's observations."""

    def __init__(self, briefing: Briefing) -> None:
        self.briefing = briefing

    def see(self, seen: Any) -> None:
        """Take in the next observation."""

    def belief(self) -> Mapping[str, Odds]:
        return {}


class Tracker:
    """Follows one match. This one finds nothing."""

    def __init__(self, world: Any) -> None:
        self.world = world

    def note(self, events: Sequence[Any]) -> None:
        """Called after each step."""

    def facts(self, seat: int) -> Mapping[str, float]:
        """Named figures about a seat's match, once it is over."""
        return {}

    def measures(self, seat: int) -> Mapping[str, float | None]:
        """A value for each of `Instruments.measures`, once it is over. `None` if it never arose."""
        return {}


class Instruments:
    """Every part may be left out. A test that needs a missing one says that it does not apply."""

    hidden: ClassVar[Mapping[str, Quantity]] = MappingProxyType({})
    """The first is the one that `world_model_error` is about."""

    naive: ClassVar[type[NaiveGuess]] = NaiveGuess
    tracker: ClassVar[type[Tracker]] = Tracker

    perturbations: ClassVar[Mapping[str, Perturbation]] = MappingProxyType({})
    """The first is the one that a spectator can turn up while a match runs."""

    pooling: ClassVar[Pooling | None] = None
    """In a game in teams: what the lab needs to measure the worth of pooling."""

    shift_number: ClassVar[str] = "rule_shift"
    """The rule number, if the game has it, that lets another change unannounced in mid-match."""

    length_number: ClassVar[str | None] = None
    """The rule number that says how many ticks a match lasts, for the blind test and the demo."""

    behaviour: ClassVar[Sequence[str]] = ()
    """The facts that tell one style of play from another."""

    measures: ClassVar[Mapping[str, str]] = MappingProxyType({})
    """What a study's release tells of each match: the name of each column, and its meaning."""

    references: ClassVar[Sequence[str]] = ()
    """Plain agents to set others beside. The first plays at the chance level."""

    inference_driver: ClassVar[str | None] = None
    """Who plays the matches that the Inference Challenge shows; by default the last reference.
    It should last long enough for there to be something to infer."""

    solver: ClassVar[tuple[str, str] | None] = None
    """In a game of one seat: an agent that finds a win if there is one, and its profile."""

    targets: ClassVar[Path | None] = None
    """The balance targets, as docs/balance.md describes them."""

    def truth(self, world: Any, seat: int) -> Mapping[str, Value]:
        """The value of each quantity that is hidden from the seat right now."""
        return {}

    def state_columns(self, world: Any, seat: int) -> Mapping[str, float | str | None]:
        """A seat's true state, for a replay's table. The names are the same at every tick."""
        return {}

    def shift(self, world: Any) -> tuple[int, str] | None:
        """Under `shift_number`: the tick of the shift, and the number that changes."""
        return None

    def aim_error(self, rules: Any, seen: Any, action: Any) -> float | None:
        """By how many degrees an action is off what it seems meant for, if that can be told."""
        return None

    def won(self, scores: Sequence[float], seat: int) -> bool:
        """In a game with teams, it is given a score for each team, and asked about a team."""
        others = [score for other, score in enumerate(scores) if other != seat]
        return scores[seat] > max(others, default=0)
