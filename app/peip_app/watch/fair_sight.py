"""The picture of a blind round."""

from collections.abc import Sequence
from typing import Any

from peip.referee.match import Match
from peip.referee.observer import MatchState
from peip.referee.spectator import Spectator
from peip.view_loading import default_settings, load_view


class FairSight(Spectator):
    """What a player in the first seat would see and hear, with the opponents drawn in beyond that.

    It is made from the world and not from what the seat is sent, so it betrays no privilege.
    """

    def __init__(self, match: Match, calm: bool) -> None:
        super().__init__(match)
        view_type = load_view(match.game)
        settings = default_settings(view_type, calm=calm, audience="onlooker")
        self.view = view_type(match.briefing(0), settings)
        self._catch_up()
        match.watch(self)

    def after_step(self, match: MatchState, events: Sequence[Any]) -> None:
        super().after_step(match, events)
        self._catch_up()

    def _catch_up(self) -> None:
        for revealed in self.frames:
            self.view.see(revealed[0])
        self.frames.clear()
