"""`peip demo`: a captioned tour that runs unattended, and hands over to whoever presses a key."""

from collections.abc import Iterator

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent, QKeySequence, QMouseEvent, QShortcut
from PySide6.QtWidgets import QWidget

from peip.errors import BadInput
from peip_app import theme
from peip_app.sound.speaker import Speaker
from peip_app.translation import tr
from peip_app.watch.tour import Tour
from peip_app.watch.tour_screen import TourScreen
from peip_app.window.match_screen import MatchScreen
from peip_app.window.settings import load_settings
from peip_lab.live.plan import plan_match
from peip_lab.live.purposes import DEMO
from peip_lab.storage.store import Store

_POLL_MS = 100
_PATIENCE_SECONDS = 20  # with no input, before the tour takes over again
_APOLOGY_SECONDS = 5
_LONGEST_HOLD_SECONDS = 300  # so that a passer-by cannot stop it for good
_INVITATION = tr(
    "Press any key to play it yourself  ·  P holds  ·  Page Up and Page Down skip  ·  Ctrl+Q quits"
)
_HELD = tr("Held  ·  P goes on")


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
        self._tour = Tour(self.tour_screen, opponent, pace)
        self._chapter = 0
        self._held_for: float | None = None  # seconds
        self.match_screen = MatchScreen(store, settings, speaker)
        self._pages = theme.pages(self, self.tour_screen, self.match_screen)
        self._scenes: Iterator[float] = iter(())
        self._wait = 0.0
        self._clock = theme.timer(self, _POLL_MS, self.poll)
        self._clock.start()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        QShortcut(QKeySequence("Ctrl+Q"), self).activated.connect(self.close)
        self.tour()

    def tour(self, step: int = 0) -> None:
        """From the start of the chapter that it was in, or of one so many away."""
        self._clear()
        self.match_screen.stop()
        self._pages.setCurrentIndex(0)
        self.setFocus()
        self._chapter = (self._chapter + step) % len(self._tour.chapters)
        self._scenes, self._wait = self._tour.chapters[self._chapter](), 0

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._pages.currentWidget() is self.match_screen:
            return
        match event.key():
            case Qt.Key.Key_Control:  # it may be the start of Ctrl+Q
                pass
            case Qt.Key.Key_P:
                self._hold(self._held_for is None)
            case Qt.Key.Key_PageUp:
                self.tour(-1)
            case Qt.Key.Key_PageDown if self.tour_screen.live.sessions:
                self.tour(+1)
            case Qt.Key.Key_PageDown:
                self._hold(False)
                self._wait = 0
            case _:
                self._hand_over()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._hand_over()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._clock.stop()
        self._clear()
        self.match_screen.stop()

    def _hold(self, held: bool) -> None:
        self._held_for = 0 if held else None
        self.tour_screen.footer.setText(_HELD if held else _INVITATION)
        self.tour_screen.live.hold(held)

    def _hand_over(self) -> None:
        if self._pages.currentWidget() is self.match_screen:
            return
        self._clear()
        self._pages.setCurrentWidget(self.match_screen)
        self._play()

    def _play(self) -> None:
        self._settings.coached.clear()
        buttons = (tr("Back to the tour"), self.tour), (tr("Rematch"), self._play)
        try:
            plan = plan_match(None, self._tour.agent, None)
            self.match_screen.begin(replace(plan, purpose=DEMO), lambda _: buttons, self.tour)
        except BadInput as error:
            self._apologise(error)

    def _clear(self) -> None:
        self._scenes = iter(())
        self.tour_screen.clear()
        self._hold(False)

    def poll(self) -> None:
        if self._pages.currentWidget() is self.match_screen:
            if self.match_screen.untouched_for() > _PATIENCE_SECONDS:
                self.tour()
            return
        if self._held_for is not None:
            self._held_for += _POLL_MS / 1000
            if self._held_for > _LONGEST_HOLD_SECONDS:
                self._hold(False)
            return
        self._wait -= _POLL_MS / 1000
        if self._wait > 0:
            return
        try:
            self._wait = next(self._scenes)
        except StopIteration:
            self.tour(+1)
        except BadInput as error:
            self._apologise(error)

    def _apologise(self, error: BadInput) -> None:
        """As when the agent's file has gone. After a while the tour is tried again."""
        self._clear()
        self._pages.setCurrentIndex(0)
        self.tour_screen.say(None, str(error))
        self._wait = _APOLOGY_SECONDS
