"""What an audience is shown of a live match: the truth, and what each seat was given."""

import logging
from collections.abc import Mapping, Sequence
from typing import Any

from peip.errors import describe_error
from peip.game import Observation
from peip.outside.names import is_outside
from peip.referee.observer import MatchState, Observer
from peip.view import View
from peip.view_loading import default_settings
from peip_lab.live.onlooker import Onlooker
from peip_lab.live.session import Session

_log = logging.getLogger(__name__)


class AudienceFeed(Observer):
    """It can join at any tick. If a game's view or truth fails, only the feed stops."""

    def __init__(
        self, session: Session, truth_view: type[View], views: Mapping[int, type[View]], calm: bool
    ) -> None:
        """`views` are by seat, for those seats that are to be shown."""
        session.admit_audience()
        self.truth: View | None = None
        self.seats: dict[int, View] = {}
        self.failure = ""
        self._match = match = session.match
        # An outside game's agents get arrays, so their seats' own screens are shown instead.
        self._by_screen = is_outside(match.game.name)
        self._unseen = list(session.last_seen.by_seat.items())
        match.watch(self)
        try:
            self._onlooker = Onlooker(match, session.plan, calm, truth_view)
            self.truth = self._onlooker.view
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
                self._onlooker.after_step(match, events)
        except Exception as error:
            self._fail(error)

    def advance(self, seconds: float) -> None:
        """Its views' sounds are dropped, since the player would hear the truth in them."""
        try:
            if self.truth:
                self._catch_up()
                for view in (self.truth, *self.seats.values()):
                    view.advance(seconds)
        except Exception as error:
            self._fail(error)

    def close(self) -> None:
        self._match.unwatch(self)

    def _catch_up(self) -> None:
        onlooker, unseen = self._onlooker, self._unseen
        if self._by_screen:
            unseen = [each for revealed in onlooker.frames for each in enumerate(revealed)]
        onlooker.catch_up()
        onlooker.cues.clear()
        for seat, seen in unseen:
            if seat in self.seats:
                self.seats[seat].see(seen)
        self._unseen.clear()

    def _fail(self, error: Exception) -> None:
        _log.error("The audience cannot be shown the match:", exc_info=error)
        self.failure, self.truth, self.seats = describe_error(error), None, {}
