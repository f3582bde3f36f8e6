"""What an audience is shown of a live match: the truth, and what each seat was given."""

import logging
from collections.abc import Mapping, Sequence
from typing import Any

from peip.errors import describe_error
from peip.game import Observation
from peip.outside.names import is_outside
from peip.referee.observer import MatchState, Observer
from peip.referee.spectator import Spectator
from peip.view import View
from peip.view_loading import default_settings, load_narrator
from peip_lab.live.session import Session

_log = logging.getLogger(__name__)


def mystery_seat(session: Session) -> int | None:
    """That of the agent whose privilege a blind round hides."""
    agents = (n for n, seat in enumerate(session.plan.seats) if seat.player.kind == "agent")
    return next(agents, None) if session.plan.purpose.blind else None


class AudienceFeed(Observer):
    """It can join at any tick. If a game's view or truth fails, only the feed stops."""

    def __init__(
        self, session: Session, truth_view: type[View], views: Mapping[int, type[View]], calm: bool
    ) -> None:
        """`views` are by seat, for those seats that are to be shown.

        In a blind round the truth has the fog that a fair seat would have, to judge the agent by.
        """
        session.admit_audience()
        self.truth: View | None = None
        self.seats: dict[int, View] = {}
        self.failure = ""
        self._match = match = session.match
        # An outside game's agents get arrays, so their seats' own screens are shown instead.
        self._by_screen = is_outside(match.game.name)
        self._fogged_for = mystery_seat(session)
        self._unseen = list(session.last_seen.by_seat.items())
        match.watch(self)
        try:
            self._narrator, self._spectator = load_narrator(match.game), Spectator(match)
            shown_to = "truth" if self._fogged_for is None else "onlooker"
            settings = default_settings(truth_view, calm=calm, audience=shown_to)
            self.truth = truth_view(match.briefing(self._fogged_for or 0), settings)
            for seat, kind in views.items():
                settings = default_settings(kind, calm=calm, audience="onlooker")
                self.seats[seat] = kind(match.briefing(seat), settings)
        except Exception as error:
            self._fail(error)

    def observed(self, match: MatchState, seat: int, seen: Observation) -> None:
        if not self.failure:
            self._unseen.append((seat, seen))

    def after_step(self, match: MatchState, events: Sequence[Any]) -> None:
        try:
            if not self.failure:
                self._spectator.after_step(match, events)
        except Exception as error:
            self._fail(error)

    def advance(self, seconds: float) -> None:
        """Its views' sounds are dropped, since the player would hear the truth in them."""
        try:
            if self.truth:
                self._catch_up(self.truth)
                for view in (self.truth, *self.seats.values()):
                    view.advance(seconds)
        except Exception as error:
            self._fail(error)

    def close(self) -> None:
        self._match.unwatch(self)

    def _catch_up(self, truth: View) -> None:
        frames, unseen = self._spectator.frames, self._unseen
        for revealed in frames:
            seat = self._fogged_for
            truth.see(self._narrator.truth(revealed) if seat is None else revealed[seat])
        if self._by_screen:
            unseen = [each for revealed in frames for each in enumerate(revealed)]
        for seat, seen in unseen:
            if seat in self.seats:
                self.seats[seat].see(seen)
        frames.clear()
        self._unseen.clear()

    def _fail(self, error: Exception) -> None:
        _log.error("The audience cannot be shown the match:", exc_info=error)
        self.failure, self.truth, self.seats = describe_error(error), None, {}
