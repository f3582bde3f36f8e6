"""The one shape that every library's games are given."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Literal

from msgspec import Struct

from peip.errors import BadInput
from peip.outside.packing import Packed, fingerprint
from peip.outside.spaces import Legal

Ending = Literal["terminated", "truncated"]
Secret = Literal["info", "ram"]
CHANCE = -1  # who moves, in a history, when no seat does


class GameFailed(BadInput):
    """The game raised, hung, died or gave nonsense. Its match cannot go on."""


class Told(Struct, frozen=True, gc=False):
    """What the library has for one seat's agent."""

    observation: Any
    legal: Legal | None = None
    ending: Ending | None = None  # for that seat; others may play on


class Step(Struct, frozen=True, gc=False):
    """How things stand after a reset or a step."""

    acting: tuple[int, ...]
    rewards: tuple[int | float, ...]
    scores: tuple[int | float, ...]
    told: dict[int, Told]  # for the seats that act, and for all at the end
    drawn: tuple[int, ...] = ()  # the outcomes of chance on the way, where the game lists them

    def fingerprint(self) -> bytes:
        return fingerprint([self.scores, [self.told[seat] for seat in self.acting or self.told]])


class Screen(Struct, frozen=True, gc=False):
    """The game's own display for one seat."""

    picture: Packed | None = None
    text: str = ""
    action_names: tuple[str, ...] = ()  # of the legal actions, where they change with the state


class Engine(ABC):
    """It plays one episode at a time."""

    @abstractmethod
    def reset(self, seed: int, drawn: Sequence[int] = ()) -> Step:
        """Where the game lists its chance, `drawn` are the first outcomes, so far as legal."""

    @abstractmethod
    def step(self, actions: Mapping[int, Any]) -> Step:
        """There is a legal action, as JSON, for each seat that acts."""

    @abstractmethod
    def told(self, seat: int) -> Told:
        """For any seat, acting or not."""

    @abstractmethod
    def screen(self, seat: int) -> Screen: ...

    @abstractmethod
    def secret(self, seat: int, kind: Secret) -> Any:
        """As JSON."""

    def redraw(self, seat: int, seed: int) -> None:  # noqa: B027
        """Have the user's function change what that seat should not know."""

    def resample(self, seat: int, seed: int) -> list[tuple[int, int]] | None:
        """Another history that the seat could not tell from this, as who moved and how."""
        return None

    def release(self) -> None:  # noqa: B027
        """Its episode has no more need of it."""
