"""The whole truth of a match, for those who only watch it."""

from collections.abc import Sequence
from typing import Any

from peip.game import Observation
from peip.privileges import PrivilegeType
from peip.profiles.grants import offered_grants
from peip.referee.observer import MatchState, Observer


class Spectator(Observer):
    """Takes a frame at the standard rate: what each seat would see with every grant.

    Where a game has a display of its own for people, it takes that.
    """

    def __init__(self, match: MatchState) -> None:
        self.frames: list[list[Observation]] = []
        game = match.game
        informing = offered_grants(game, PrivilegeType.INFORMATION, PrivilegeType.FUTURE)
        self._grants = frozenset(informing)
        self._every = (game.tick_rate or 1) // (game.observation_rate or 1)
        self._events: list[Any] = []
        self._take_frame(match)

    def after_step(self, match: MatchState, events: Sequence[Any]) -> None:
        self._events += events
        if match.tick % self._every == 0 or match.over:
            self._take_frame(match)

    def _take_frame(self, match: MatchState) -> None:
        game, events, self._events = match.game, self._events, []
        self.frames.append(
            [
                game.shown_to_person(match.world, seat)
                or game.observe(match.world, seat, events, self._grants)
                for seat in range(game.seats)
            ]
        )
