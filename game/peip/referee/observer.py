"""Whatever only looks at a match: the lab's scorers, the audit, a replay viewer, a spectator."""

from collections.abc import Sequence
from typing import Any, Protocol

from peip.game import AnyGame, Observation
from peip.referee.player import Answer


class MatchState(Protocol):
    """As much of a match as an observer is shown. It is as secret as the world."""

    @property
    def game(self) -> AnyGame: ...
    @property
    def tick(self) -> int: ...
    @property
    def world(self) -> Any: ...
    @property
    def over(self) -> bool: ...
    def scores(self) -> Sequence[float]: ...
    def state_hash(self) -> str: ...


class Observer:
    """It is told what happens, and has no say in it."""

    def observed(self, match: MatchState, seat: int, seen: Observation) -> None:
        """The seat has been delivered exactly this. If the match is over, it is the last."""

    def answered(self, match: MatchState, seat: int, answer: Answer) -> None:
        """A player has answered, and the action firewall has ruled."""

    def before_step(self, match: MatchState) -> None:
        """Every answer of this tick is in."""

    def after_step(self, match: MatchState, events: Sequence[Any]) -> None:
        """The world is one tick on."""


class Deliveries(Observer):
    """Keeps every observation, by seat."""

    def __init__(self, seats: int) -> None:
        self.seen: list[list[Observation]] = [[] for _ in range(seats)]

    def observed(self, match: MatchState, seat: int, seen: Observation) -> None:
        self.seen[seat].append(seen)


class LastSeen(Observer):
    """Keeps each seat's latest observation, for whoever begins to look in mid-match."""

    def __init__(self) -> None:
        self.by_seat: dict[int, Observation] = {}

    def observed(self, match: MatchState, seat: int, seen: Observation) -> None:
        self.by_seat[seat] = seen
