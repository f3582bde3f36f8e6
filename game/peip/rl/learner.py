"""One seat of one episode, as the caller of an environment sees it."""

from abc import ABC, abstractmethod
from typing import Any

from gymnasium import Space

from peip.rl.screen import Pixels

Info = dict[str, Any]


class Learner(ABC):
    seen: Any = None  # its last observation
    due = False  # whether that is new, and so whether its next action counts

    def see(self, seen: Any) -> None:
        """With `None` the seat is not due, and keeps its last observation."""
        self.due = seen is not None
        if self.due and seen is not self.seen:  # a match that is over at once repeats its last
            self.seen = seen
            self.take_in(seen)

    def info(self) -> Info:
        rejected = self.seen.rejected if self.due else ()
        return {"action_mask": self.mask(), "due": self.due, "rejected": rejected}

    @abstractmethod
    def spaces(self) -> tuple[Space[Any], Space[Any]]:
        """Of its observations, and of its actions."""

    @abstractmethod
    def take_in(self, seen: Any) -> None: ...

    @abstractmethod
    def observation(self) -> Any:
        """A new value each time."""

    @abstractmethod
    def collect_reward(self, score: float) -> float:
        """All that it has earned and not yet collected. Asked only when it is due."""

    @abstractmethod
    def mask(self) -> Any: ...

    @abstractmethod
    def action(self, choice: Any) -> Any:
        """The game's action, or `None` for none."""

    @abstractmethod
    def picture(self) -> Pixels | None: ...

    def has_picture(self) -> bool:
        return True

    def has_left(self) -> bool:
        """Whether its own episode is over, though others may play on."""
        return False

    def cut_short(self) -> bool:
        """Whether the game itself has truncated its episode."""
        return False

    def close(self) -> None:  # noqa: B027
        """Its episode will go no further."""
