"""A live match as a view, for those who only watch it."""

from msgspec.structs import replace

from peip.referee.match import Match
from peip.referee.spectator import Spectator
from peip.view import Cue, Overlay, View
from peip.view_loading import default_settings, load_narrator, load_view
from peip_lab.live.plan import Plan


class Onlooker(Spectator):
    """The whole truth. Whoever makes one has the match tell it of each step.

    Of a blind round it has what a fair agent in the mystery seat would see and hear, with the
    opponents drawn in beyond that. That too is made from the world, so it betrays no privilege.
    """

    def __init__(
        self, match: Match, plan: Plan, calm: bool, view_type: type[View] | None = None
    ) -> None:
        super().__init__(match)
        self._match, self._lit_for = match, plan.mystery_seat
        self._narrator = load_narrator(match.game)
        view_type = view_type or load_view(match.game)
        shown_to = "truth" if self._lit_for is None else "onlooker"
        settings = default_settings(view_type, calm=calm, audience=shown_to)
        self.view = view_type(match.briefing(self._lit_for or 0), settings)
        self.cues: list[Cue] = []  # for the screen to play and clear

    def catch_up(self) -> None:
        seat = self._lit_for
        for revealed in self.frames:
            seen = self._narrator.truth(revealed) if seat is None else revealed[seat]
            self.cues += self.view.see(seen)
        self.frames.clear()

    def overlay(self, with_belief: bool) -> Overlay:
        """The first seat's belief, and the latest action of a turn-based game."""
        match = self._match
        latest = None if match.game.tick_rate else next(reversed(match.actions), None)
        thought = match.thought_logs[0].latest if with_belief else None
        if thought and match.seats[0].player.clock:  # its intent is written under the picture
            thought = replace(thought, intent="")
        return Overlay(
            thought,
            latest.action if latest and latest.effect and latest.observed == match.tick else None,
        )
