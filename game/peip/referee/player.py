"""A player as the drivers see it: an agent here or in a child, or a person at a window."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct

from peip.agent import Briefing, Thought
from peip.game import Observation
from peip.profiles.profile import Profile
from peip.referee.filters import Filter

Kind = Literal["agent", "person"]
Isolation = Literal["in-process", "process", "confined"]


class Identity(Struct, frozen=True, kw_only=True):
    name: str
    version: str
    kind: Kind
    isolation: Isolation
    privileged_teacher: bool = False
    training: str = ""
    needs: frozenset[str] = frozenset()


PERSON = Identity(name="person", version="1", kind="person", isolation="in-process")


class Seat(Struct, frozen=True):
    """Who plays, and under what terms."""

    player: Identity
    profile: Profile
    filters: tuple[Filter, ...] = ()


class Answer(Struct, frozen=True, gc=False):
    tick: int  # of the observation that it answers
    action: Any  # untrusted until the action firewall has read it
    thinking_ns: int = 0
    thought: Thought | None = None


class Forfeit(Exception):
    """A player cannot go on. The text is the reason that is stored."""


class Player(ABC):
    """No method blocks unless it is told to wait. Any but `end` and `close` may raise `Forfeit`."""

    identity: Identity
    busy = False  # still thinking about its last observation

    @abstractmethod
    def start(self, briefing: Briefing) -> None: ...

    def ready(self, wait: bool) -> bool:
        return True

    @abstractmethod
    def send(self, seen: Observation) -> None: ...

    @abstractmethod
    def answers(self, wait: bool) -> Sequence[Answer]:
        """What it has said since the last call. Waiting lasts until it is no longer busy."""

    @abstractmethod
    def end(self, score: float, last: Observation | None) -> None:
        """Tell it that the match is over, with an observation that takes no answer."""

    def close(self) -> None:  # noqa: B027
        """Free all that it holds. Whoever made the player calls this."""
