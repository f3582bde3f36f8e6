"""A game's optional account of a match for onlookers: the truth, what happened, and why."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, ClassVar, Literal

from msgspec import Struct

from peip.agent import Briefing, Thought
from peip.scene import Scene

Grounds = Literal[
    "inferred",  # it was sure, from what a player gets, and it was right
    "told",  # a privilege gave it the answer
    "luck",  # it turned out well, but the seat had not expected that
    "unknown",  # the record does not say what it believed
]


class SeatHistory(Struct, frozen=True):
    """All that a replay holds about one seat."""

    briefing: Briefing
    seen: Sequence[Any]  # its observations
    revealed: Sequence[Sequence[Any]]  # as for `Narrator.truth`, in order of time
    actions: Sequence[tuple[int, Any]]  # each with the tick of the observation that it answered
    thoughts: Sequence[tuple[int, Thought]]


class Inference(Struct, frozen=True):
    """A moment when a seat acted on what it could not see."""

    tick: int
    deed: str
    evidence: Sequence[tuple[int, str]]  # each with its tick; the weightiest first
    certainty: float = 0  # how much of its belief lay on the truth
    grounds: Grounds = "unknown"
    sketches: Sequence[Scene] = ()  # for each line of evidence, marks over the seat's view
    reveal: Scene = ()  # marks over the truth, which show how right it was
    unseen_for: int = 0  # ticks since it last saw what it acted on
    lasts: int = 0  # ticks until the deed has played out


class Telling(Struct, frozen=True):
    """A moment when a seat told its team something."""

    tick: int  # of the observation that it answered by doing so
    arrival: int
    seat: int
    said: str
    knew: Sequence[tuple[int, str]]  # what each seat of the team knew then; the sender first


class Narrator:
    """Every part may be left out. `revealed` is what each seat would see with every grant."""

    tour: ClassVar[Mapping[str, str]] = MappingProxyType({})
    """The lines of `peip demo` that speak of the game: `setting` and `belief`."""

    hidden: ClassVar[Mapping[str, str]] = MappingProxyType({})
    """For an audience: words for the names in `Instruments.hidden`, to end "It is not told …"."""

    def truth(self, revealed: Sequence[Any]) -> Any:
        """The one observation that a view is fed when its audience is "truth"."""
        return revealed[0]

    def events(self, revealed: Sequence[Any]) -> Sequence[str]:
        """What happened at this moment that is worth jumping to. `{0}` is seat 0's name."""
        return ()

    def inferences(self, history: SeatHistory) -> Sequence[Inference]:
        return ()

    def tellings(self, histories: Sequence[SeatHistory]) -> Sequence[Telling]:
        """In order of time. `histories` is by seat."""
        return ()

    def poster(self, width: int, height: int) -> Scene:
        """A backdrop for the start screen, in a scene of this size."""
        return ()
