"""The game contract, for real-time and turn-based games with any number of seats.

Only the referee holds a `Game` and its world. Players get what `rules` and `observe` return.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Generic, Self, TypeVar

from msgspec import Struct

from peip.disclosure import Disclosure
from peip.instruments import Instruments
from peip.privileges import Grant, Privileges
from peip.provenance import Provenance
from peip.rulebook import Rulebook


class Observation(Struct, frozen=True, kw_only=True, gc=False):
    """The base of a game's observation. A subclass is the allow-list of what a seat is told."""

    tick: int
    rejected: tuple[str, ...] = ()  # why recent actions failed; the referee fills this in

    def to_wire(self) -> Self:
        """As it is written as JSON, where that differs."""
        return self

    def from_wire(self, rules: Any) -> Self:
        return self


World = TypeVar("World")
Seen = TypeVar("Seen", bound=Observation)
Act = TypeVar("Act")


class Game(ABC, Generic[World, Seen, Act]):
    """Rules without a clock. The same seed, numbers and actions always give the same world."""

    name: str
    version: int  # of the rule logic; the numbers are data and travel with a replay
    seats: int
    teams: Sequence[int] = ()  # each seat's, counting from 0; left out, each plays alone
    tick_rate: int | None = None  # Hz; None is turn-based
    observation_rate: int | None = None  # Hz, the standard that a person gets
    reference_agent: str | None = None  # whom people and agents are scored against
    ladder: Sequence[str] = ()  # the fair built-in agents, the weakest first

    numbers_type: type[Struct]  # every field has a default
    rules_type: type[Struct]
    observation_type: type[Observation]
    action_type: Any  # a Struct, or a union of tagged ones

    secrets: Mapping[str, str] = MappingProxyType({})
    """What a fair seat is never told, in plain words, keyed by the grant that would tell it."""

    grants: Collection[Grant | str] = ()
    """Those that it can honour: its own, or published ones by name. Any other is refused."""

    holds_actions: bool = False
    """An action stays in force until it is changed. To repeat it is then no action, for APM."""

    hides_turn_count: bool = False
    """A seat's observations are numbered by its own turns, since the tick counts the others'."""

    settings_hash: str = ""
    """Of whatever makes its rules differ beyond its name, version and numbers."""

    differs_here: str = ""
    """For the game of a replay: how what is installed differs from what was played."""

    @abstractmethod
    def start(self, seed: str, numbers: Any, privileges: Sequence[Privileges]) -> World:
        """Make the first world, which is a Struct."""

    @abstractmethod
    def rules(self, world: World) -> Struct:
        """What is public from the start, as a `rules_type`."""

    @abstractmethod
    def acting(self, world: World) -> Sequence[int]:
        """The seats that may act now. The match is over when there are none."""

    @abstractmethod
    def step(self, world: World, actions: Mapping[int, Act]) -> Sequence[Any]:
        """Advance `world` in place by one tick, and return the events that `observe` will need.

        The actions are legal. A seat that has none does nothing, or passes its turn.
        """

    @abstractmethod
    def observe(
        self, world: World, seat: int, events: Sequence[Any], grants: frozenset[str]
    ) -> Seen:
        """Build what a seat perceives, given the events since its last observation."""

    @abstractmethod
    def objection(self, seen: Seen, action: Act) -> str | None:
        """Why the action is illegal, if it is. With no world at hand, the answer cannot leak."""

    @abstractmethod
    def scores(self, world: World) -> Sequence[float]:
        """Each seat's score if the match ended now."""

    @abstractmethod
    def disclosure(self) -> Disclosure[World, Seen, Act]:
        """Who may know what. The audit holds `observe` to it."""

    def rulebook(self, numbers: Any) -> Rulebook | None:
        """All the rules in words, under these numbers, with questions on them. Optional."""
        return None

    def instruments(self) -> Instruments:
        """What the lab measures beyond the score. Optional."""
        return Instruments()

    def state(self, world: World) -> object:
        """What the state hash covers. Optional."""
        return world

    def shown_to_person(self, world: World, seat: int) -> Observation | None:
        """What a person gets in place of the observation, where the two differ. Optional."""
        return None

    def why_no_person(self) -> str | None:
        """Why a person cannot play it, if so. Optional."""
        return None

    def provenance(self, world: World) -> Provenance | None:
        """For a game from another library, what its result and replay say of it. Optional."""
        return None

    def grant_needed(self, action: Act) -> str | None:
        """For an action that no player has, the grant that allows it. Optional."""
        return None

    def attend(self, seen: Seen, limit: int) -> Seen:
        """Keep the `limit` most urgent things, returning `seen` itself if all fit. Optional."""
        return seen

    def deflect(self, seen: Seen, action: Act, milliradians: int) -> Act:
        """Turn an action's aim aside, returning `action` itself if it has none. Optional."""
        return action


AnyGame = Game[Any, Any, Any]
