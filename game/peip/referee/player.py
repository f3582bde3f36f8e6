"""A player as the drivers see it: an agent here or in a child, or a person at a window."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal

from msgspec import Struct

from peip.agent import Briefing, Thought
from peip.game import Observation
from peip.profiles.profile import Profile
from peip.referee.filters import Filter
from peip.transcript import Transcript

if TYPE_CHECKING:
    from peip.describer import Describer

Kind = Literal["agent", "person"]
Isolation = Literal["in-process", "process", "confined"]
Clock = Literal["waiting", "running"]

DESCRIPTIONS = ("text", "picture")
LONGEST_INTERVAL_MS = 600_000


class Identity(Struct, frozen=True, kw_only=True):
    name: str
    version: str
    kind: Kind
    isolation: Isolation
    privileged_teacher: bool = False
    training: str = ""
    needs: frozenset[str] = frozenset()
    input: tuple[str, ...] = ("observation",)  # or `DESCRIPTIONS` beside it, or in its place
    clock: Clock | None = None  # with none, the world waits for it headless, and not live
    interval_ms: int | None = None  # the least game time from one observation to the next
    model: str | None = None

    @property
    def described_as(self) -> tuple[str, ...]:
        return tuple(form for form in self.input if form in DESCRIPTIONS)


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


class Void(Forfeit):
    """It cannot go on, through no fault of its own. The match then counts for no one."""


class Player(ABC):
    """No method blocks unless it is told to wait. Any but `end` and `close` may raise `Forfeit`."""

    identity: Identity
    busy = False  # still thinking about its last observation
    describer: "Describer | None" = None  # the driver gives it one, if its identity asks
    transcript: Transcript | None = None

    @property
    def stops_the_world(self) -> bool:
        """Whether a live match waits for it just now."""
        return self.busy and self.identity.clock == "waiting"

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
