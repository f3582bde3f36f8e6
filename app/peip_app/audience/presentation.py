"""An open audience window, frame by frame: whether it may be shown, and what is refreshed when."""

import logging
from collections.abc import Callable, Sequence
from itertools import cycle

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from peip.errors import BadInput, describe_error
from peip_app.audience import screens
from peip_app.audience.commentary import NO_MATCH, Commentary
from peip_app.audience.match_chooser import MatchChooser
from peip_app.audience.placement import Placement
from peip_app.audience.shown_match import ShownMatch
from peip_app.audience.vote import Vote
from peip_app.audience.window import AudienceWindow
from peip_app.panels.human_scale_model import Distribution, distribution
from peip_app.translation import tr
from peip_app.window.picture import frame_timer
from peip_app.window.settings import Settings
from peip_assets import palette
from peip_lab.live.session import Session
from peip_lab.scores.human_scale import OwnScale, own_scale
from peip_lab.storage.store import Store

_FRAMES_A_ROUND = 30
# On a slow machine the seats' views give way, so that the player's window and the truth do not.
_LATE_SECONDS, _MOST_FRAMES_OWED = 0.0165, 4
_READING_SECONDS = 2  # for which a real-time caption stays, unless the headline changes
_UNPLUGGED = tr("The second screen has gone. The audience window will go back when it returns.")
_NO_SCREEN = tr(
    "The audience window shows the truth, so it is hidden while a person plays. "
    "Give it a second screen that is not mirrored."
)
_log = logging.getLogger(__name__)


class Presentation(QObject):
    hidden = Signal(str)  # why the hall cannot see it; empty once it can

    def __init__(
        self, players_window: QWidget, store: Store, settings: Settings, clock: Callable[[], float]
    ) -> None:
        super().__init__(players_window)
        self.window = window = AudienceWindow()
        self.chooser = MatchChooser(clock, settings.reduced_motion)
        self._players_window = players_window
        self._store, self._settings, self._clock = store, settings, clock
        self._placement = Placement(window, players_window)
        self._sessions: Sequence[Session] = ()
        self._shown: Sequence[ShownMatch] = ()
        self._scale: OwnScale | None = None  # of the game that is shown
        self._voting = False
        self._screens_when_apart = 0
        self._why_hidden = ""
        self._failed = False
        self._said_at = self._frame_at = 0.0
        self._owed = 0  # frames since a seat's view was drawn
        jobs = {0: self._comment, 10: window.refresh_seats, 20: window.refresh_firewall}
        self._jobs = cycle(jobs.get(frame) for frame in range(_FRAMES_A_ROUND))
        window.say(NO_MATCH)
        window.moved.connect(self.guard)
        self._frames = frame_timer(window, self.frame)
        self._frames.start()

    def follow(self, sessions: Sequence[Session]) -> None:
        self._sessions, self._failed = sessions, False
        self.chooser.follow(sessions)
        if not self.window.isVisible():
            self._placement.forget()
        self.guard()

    def show_vote(self, vote: Vote | None) -> None:
        """It takes the place of any match, and nothing is played in the meantime."""
        if vote or self._voting:
            self._blank()
        self._voting = vote is not None
        self.window.vote.display(vote)

    def guard(self) -> None:
        """When a window has moved, and before it is painted there."""
        if self._person_plays() and not self._placement.is_apart():
            self._blank()

    def frame(self) -> None:
        # A study's visit hides the main window, and nothing may distract its participant.
        private = any(session.plan.purpose.private for session in self._sessions)
        if private or not self._players_window.isVisible():
            self._blank()
            self.window.hide()
            self._placement.forget()
            return
        self.window.zoom(self._settings.audience_text_size)
        self.chooser.calm = self._settings.reduced_motion
        if not self._placement.advance(self._person_plays()):
            self._blank()
        elif not (self._failed or self._voting):
            try:
                self._show()
            except Exception as error:  # in a game's own code, which would fail at every frame
                self._give_up(error)
        self._report()

    def close(self) -> None:
        self._frames.stop()
        self._blank()
        self.window.hide()
        self.window.deleteLater()
        self.deleteLater()

    def _person_plays(self) -> bool:
        return any(session.people for session in self._sessions)

    def _show(self) -> None:
        self.chooser.advance()
        if self._take_up_choice():
            return
        now = self._clock()
        late, self._frame_at = now - self._frame_at > _LATE_SECONDS, now
        self._owed += 1
        self.window.refresh_truth()
        if job := next(self._jobs):
            job()
        elif not late or self._owed >= _MOST_FRAMES_OWED:
            self._owed = 0
            self.window.refresh_a_seats_view()

    def _blank(self) -> None:
        self.chooser.stop()
        self._take_up_choice()

    def _take_up_choice(self) -> bool:
        """Returns whether it had changed."""
        if (shown := self.chooser.shown) == list(self._shown):
            return False
        self._shown = shown
        self.window.show_matches(shown)
        self._read_scale()
        self._comment()
        return True

    def _comment(self) -> None:
        self._mark_scale()  # with the headline, so that both are about one agent
        said, now = self.chooser.commentary(), self._clock()
        restless = any(each.game.tick_rate for each in self._shown)
        was_read = not restless or now - self._said_at >= _READING_SECONDS
        if was_read or said.headline != self.window.headline.text():
            self._said_at = now
            self.window.say(said)

    def _read_scale(self) -> None:
        self._scale = None
        try:
            if self._shown:
                self._scale = own_scale(self._store, self._shown[0].game)
        except BadInput as error:
            self.window.scale.display(Distribution(tr("Human scale"), str(error)))

    def _mark_scale(self) -> None:
        advice = tr("Until people are measured, no agent can be called superhuman. Take part!")
        if self._scale:
            self.window.scale.display(distribution(self._scale, self._shown[0].to_mark(), advice))

    def _give_up(self, error: Exception) -> None:
        _log.error("The audience cannot be shown the match:", exc_info=error)
        self._failed = True
        self._blank()
        headline = tr("The match goes on, but cannot be drawn here")
        self.window.say(Commentary(headline, describe_error(error), palette.WARN))

    def _report(self) -> None:
        count, why = len(screens.connected()), ""
        if self._placement.is_apart():
            self._screens_when_apart = count
        elif count < self._screens_when_apart:
            why = _UNPLUGGED
        elif not self.window.isVisible():
            why = _NO_SCREEN
        if why != self._why_hidden:
            self._why_hidden = why
            self.hidden.emit(why)
