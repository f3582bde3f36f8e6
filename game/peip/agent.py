"""The player contract: all that an agent is told, and all that it can do."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

from msgspec import Struct

NETWORK = "network"  # in `tool_limit`


class Limits(Struct, frozen=True, kw_only=True):
    """What holds a seat back. `None` is no limit; docs/profiles.md defines each."""

    observation_rate: int | float | None = None  # Hz
    reaction_limit: int | float | None = None  # ms
    reaction_tail: int | float | None = None  # ms
    apm_limit: int | float | None = None
    aim_noise: int | float | None = None  # degrees
    attention_limit: int | None = None
    memory_limit: int | None = None
    planning_limit: int | None = None
    compute_limit: int | float | None = None  # ms
    ram_limit: int | None = None  # MB; None is the standard cap
    tool_limit: tuple[str, ...] | None = None  # folders, and "network"; None is nothing at all


class Briefing(Struct, frozen=True, kw_only=True):
    """What a player is handed before the first observation. The match's seed is not in it."""

    game: str
    rules_version: int | None = None
    seat: int
    rules: Any  # the game's public rules: its numbers, and its map if it has one
    limits: Limits
    agent_seed: int
    memory: Any = None
    grants: tuple[str, ...] = ()  # the names of its privileges; a fair seat has none


Value = str | bool | int | float | tuple[int | float, ...] | None


class Thought(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What an agent chooses to tell of its mind. It is recorded, and changes nothing in play."""

    belief: dict[str, list[tuple[Value, float]]] = {}  # by hidden quantity: value and probability
    intent: str = ""  # a short phrase
    evidence: list[int] = []  # the ticks of the observations that it rests on


class Description(Struct, frozen=True, kw_only=True):
    """An observation in the forms that the agent's `described_as` asks for."""

    rules: str  # as a person is told them
    text: str  # without "text", only what a picture cannot tell, which is often nothing
    picture: bytes | None  # a PNG of what a person in that seat would see


class Agent(ABC):
    """The base of a Python agent. One instance plays one match."""

    version: ClassVar[str] = ""
    """Stored with every result. Left empty, a hash of the agent's file stands in for it."""

    privileged_teacher: ClassVar[bool] = False
    """Whether its training saw hidden state. A profile can refuse such an agent."""

    needs: ClassVar[frozenset[str]] = frozenset()
    """Grants that it cannot play without. A profile that lacks one is refused."""

    training: ClassVar[str] = ""
    """What its training saw, in a line. Leaderboards show it."""

    described_as: ClassVar[tuple[str, ...]] = ()
    """The forms that `see_description` is given: "text", "picture" or both."""

    def start(self, briefing: Briefing) -> None:  # noqa: B027
        """Prepare for the match. Optional."""

    def see_description(self, description: Description) -> None:  # noqa: B027
        """Of the observation that `act` is about to get. Only with `described_as`."""

    @abstractmethod
    def act(self, seen: Any) -> Any:
        """Answer an observation with one of the game's actions, or with `None` to do nothing."""

    def thought(self) -> Thought | None:
        """Asked after each `act`. `None` lets the last one stand. Optional."""
        return None

    def see_last(self, seen: Any) -> None:  # noqa: B027
        """The observation that shows how the match ended. It takes no answer. Optional."""

    def end(self, score: float) -> Any:  # noqa: B027
        """Learn the final score. Optional. JSON that it returns is `memory` in a casual rematch."""
