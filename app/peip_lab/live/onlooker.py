"""The whole truth of a live match, as a view."""

from msgspec.structs import replace

from peip.referee.match import Match
from peip.referee.spectator import Spectator
from peip.view import Cue, Overlay
from peip.view_loading import default_settings, load_narrator, load_view


class Onlooker:
    def __init__(self, match: Match, calm: bool) -> None:
        game, view_type = match.game, load_view(match.game)
        settings = default_settings(view_type, calm=calm, audience="truth")
        self.view = view_type(match.briefing(0), settings)
        self.cues: list[Cue] = []  # for the screen to play and clear
        self._match = match
        self._spectator = Spectator(match)
        match.watch(self._spectator)
        self._narrator = load_narrator(game)
        self.catch_up()

    def catch_up(self) -> None:
        for revealed in self._spectator.frames:
            self.cues += self.view.see(self._narrator.truth(revealed))
        self._spectator.frames.clear()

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
