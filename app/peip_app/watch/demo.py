"""`peip demo`: a captioned tour that runs unattended, and hands over to whoever presses a key."""

from collections.abc import Iterator
from math import ceil

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent, QKeySequence, QMouseEvent, QShortcut
from PySide6.QtWidgets import QWidget

from peip.errors import BadInput
from peip_app import theme
from peip_app.audience.ballot import vote_of
from peip_app.audience.controller import Audience
from peip_app.audience.text import headline
from peip_app.sound.speaker import Speaker
from peip_app.translation import tr
from peip_app.watch.hall import Hall
from peip_app.watch.tour import UNTIL_THE_VOTE, Tour
from peip_app.watch.tour_screen import TourScreen
from peip_app.watch.volunteer_screen import VolunteerScreen
from peip_app.window.inputs import MODIFIER_KEYS, key_name
from peip_app.window.settings import load_settings
from peip_lab.live.plan import plan_match
from peip_lab.live.purposes import DEMO
from peip_lab.storage.store import Store

_POLL_MS = 100
_PATIENCE_SECONDS = 20  # with no input, before the tour takes over again
_NOTICE_SECONDS = 8
_LONGEST_HOLD_SECONDS = 300  # so that a passer-by cannot stop it for good
_UNATTENDED_VOTE_SECONDS = 30
_PRESENT_FOR_SECONDS = 600  # after one of the presenter's keys
_INVITATION = tr(
    "Any key: play it yourself  ·  Page Down: on to the result  ·  N: next part  ·  "
    "Page Up: back  ·  P: hold  ·  Ctrl+Q: quit"
)
_HELD = tr("Held  ·  P goes on")
_UNPLUGGED = tr("The second screen has gone, so the tour goes on here.")
_VOTING = tr("1 or 2 casts the vote  ·  any other key gives the answer  ·  P holds  ·  {seconds} s")


class Demo(QWidget):
    def __init__(
        self, store: Store, speaker: Speaker, opponent: str | None, pace: float = 1
    ) -> None:
        super().__init__()
        self.setWindowTitle("PEIP Arena")
        settings = replace(load_settings(store.home), coached=[])  # whoever steps up is new to it
        speaker.volume, speaker.muted = settings.volume, settings.muted
        self._settings = settings
        self.tour_screen = TourScreen(settings, speaker)
        self.tour_screen.ballot.voted.connect(self._vote)
        self._tour = Tour(self.tour_screen, store, opponent, pace)
        self.volunteer = VolunteerScreen(store, settings, speaker)
        self.match_screen = self.volunteer.match_screen
        self._keys = headline(lines=3)  # on this screen, while the tour is on the other
        home = theme.column(self._keys, self.tour_screen, margins=theme.NO_MARGINS, spacing=0)
        self._keys.hide()
        self._pages = theme.pages(self, theme.holding(home), self.volunteer)
        self.hall = Hall(self.tour_screen, home, self)
        self.audience = Audience(self, store, settings)
        self._chapter = 0
        self._scenes: Iterator[float] = iter(())
        # Each is in seconds, and counts down.
        self._wait = self._hold_left = self._notice_left = self._presenter_here = 0.0
        self._notice = ""
        self._clock = theme.timer(self, _POLL_MS, self.poll)
        self._clock.start()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        QShortcut(QKeySequence("Ctrl+Q"), self).activated.connect(self.close)
        self.tour()

    @property
    def _handed_over(self) -> bool:
        return self._pages.currentWidget() is self.volunteer

    @property
    def _voting(self) -> bool:
        return self.tour_screen.page is self.tour_screen.ballot

    def tour(self, step: int = 0) -> None:
        """From the start of the chapter that it was in, or of one so many away."""
        self._take_back()
        self._chapter = (self._chapter + step) % len(self._tour.chapters)
        self._scenes = self._tour.chapters[self._chapter]()
        self._next_scene()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._handed_over or event.isAutoRepeat() or event.key() in MODIFIER_KEYS:
            return
        match key_name(event, by_letter=True):
            case "P":
                self._hold(not self._hold_left)
            case "PgUp":
                self.tour(-1)
            case "N":
                self.tour(+1)
            case "PgDown":
                self._tour.hurry()
                self._go_on()
            case _ if self._voting:
                self._vote(vote_of(event))
                return
            case _:
                self._hand_over()
                return
        self._presenter_here = _PRESENT_FOR_SECONDS

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._voting:
            self._hand_over()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._clock.stop()
        self._clear()
        self.match_screen.stop()
        self.hall.hide()

    def poll(self) -> None:
        seconds = _POLL_MS / 1000
        self._presenter_here -= seconds
        if self._handed_over:
            self._attend_to_volunteer()
            return
        self._place_tour()
        self._notice_left -= seconds
        if self._hold_left > seconds:
            self._hold_left -= seconds
        elif self._hold_left:
            self._hold(False)
        else:
            self._wait -= seconds
            if self._wait <= 0:
                self._next_scene()
        self._write_footer()

    def _next_scene(self) -> None:
        try:
            self._wait = next(self._scenes)
        except StopIteration:
            self.tour(+1)
        except BadInput as error:
            self._apologise(error)
        if self._wait == UNTIL_THE_VOTE:
            attended = self._presenter_here > 0
            self._wait = _LONGEST_HOLD_SECONDS if attended else _UNATTENDED_VOTE_SECONDS

    def _vote(self, told: bool | None) -> None:
        self._tour.vote = told
        self._go_on()

    def _go_on(self) -> None:
        self._hold(False)
        self._wait = 0

    def _hold(self, held: bool) -> None:
        self._hold_left = _LONGEST_HOLD_SECONDS if held else 0
        self.tour_screen.hold(held)

    def _place_tour(self) -> None:
        had_a_screen = self.hall.has_the_tour
        self.hall.place()
        self._keys.setVisible(self.hall.has_the_tour)
        if had_a_screen and not self.hall.has_the_tour:
            self._tell(_UNPLUGGED)
        elif self.hall.has_the_tour and self._notice == _UNPLUGGED:
            self._tell("")

    def _tell(self, notice: str) -> None:
        self._notice, self._notice_left = notice, _NOTICE_SECONDS

    def _write_footer(self) -> None:
        keys = _VOTING.format(seconds=ceil(self._wait)) if self._voting else _INVITATION
        keys = _HELD if self._hold_left else keys
        self._keys.setText(keys)
        self.tour_screen.write_footer(keys, self._notice if self._notice_left > 0 else "")

    def _attend_to_volunteer(self) -> None:
        if self.match_screen.untouched_for() > _PATIENCE_SECONDS:
            if self.match_screen.session and not self.match_screen.session.conclusion:
                self._tell(tr("The player has stepped away, so the tour goes on."))
            self.tour()
        elif self.hall.has_a_screen():  # if that goes again, the audience says so
            self.audience.set_open(True)

    def _hand_over(self) -> None:
        if not self._handed_over:
            self._clear()
            self.hall.hide()
            self._pages.setCurrentWidget(self.volunteer)
            self._play()

    def _play(self) -> None:
        self._settings.coached.clear()
        buttons = (tr("Back to the tour"), self.tour), (tr("Rematch"), self._play)
        try:
            plan = plan_match(None, self._tour.agent, None)
            self.match_screen.begin(replace(plan, purpose=DEMO), lambda _: buttons, self.tour)
        except BadInput as error:
            self._apologise(error)

    def _take_back(self) -> None:
        self._clear()
        self.match_screen.stop()
        self.audience.set_open(False)
        self._pages.setCurrentIndex(0)
        self.setFocus()

    def _clear(self) -> None:
        self._scenes = iter(())
        self.tour_screen.clear()
        self._hold(False)

    def _apologise(self, error: BadInput) -> None:
        """As when the agent's file has gone. After a while it goes on to the next chapter."""
        self._take_back()
        self._wait = _NOTICE_SECONDS
        self.tour_screen.say(tr("That cannot be shown"), str(error))
