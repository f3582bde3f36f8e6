"""`peip demo`: a captioned tour that runs unattended, and hands over to whoever presses a key."""

from collections.abc import Iterator

from msgspec.structs import replace
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent, QKeyEvent, QKeySequence, QMouseEvent, QShortcut
from PySide6.QtWidgets import QStackedLayout, QWidget

from peip.errors import BadInput
from peip_app import theme
from peip_app.replays.viewer import Viewer
from peip_app.sound.speaker import Speaker
from peip_app.translation import tr
from peip_app.watch.arena import Arena
from peip_app.watch.tour import Tour
from peip_app.window.cards import Offer
from peip_app.window.match_screen import MatchScreen
from peip_app.window.plan import plan_match
from peip_app.window.settings import load_settings
from peip_assets import palette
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
        self.settings = settings
        self._opponent = opponent
        self._chapters = Tour(self, opponent, pace).chapters
        self._chapter = 0
        self._held_for: float | None = None  # seconds
        self.heading, self.caption = theme.label(), theme.label()
        self._footer = theme.label(_INVITATION, "muted")
        for label, size, lines in (
            (self.heading, 26, 1),
            (self.caption, 17, 3),
            (self._footer, 13, 1),
        ):
            label.setFont(theme.font(size, bold=label is self.heading))
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            label.setFixedHeight(lines * label.fontMetrics().lineSpacing() + 2)
        theme.tint(self.heading, palette.AMBER)
        self.arena = Arena(None, settings, speaker)
        self.viewer = Viewer(speaker)
        self.viewer.controls.hide()
        self.viewer.setEnabled(False)  # or it would take keys and clicks for itself
        self.match_screen = MatchScreen(store, settings, speaker)
        self._stage = QStackedLayout()
        self._pages = QStackedLayout(self)
        for widget in (self.arena, self.viewer):
            self._stage.addWidget(widget)
        column = theme.column(self.heading, self._stage, self.caption, self._footer)
        column.setStretchFactor(self._stage, 1)
        self._pages.addWidget(theme.holding(column, 8))
        self._pages.addWidget(self.match_screen)
        self._scenes: Iterator[float] = iter(())
        self._wait = 0.0
        self._clock = QTimer(self, interval=_POLL_MS)
        self._clock.timeout.connect(self.poll)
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
        self._chapter = (self._chapter + step) % len(self._chapters)
        self._scenes, self._wait = self._chapters[self._chapter](), 0

    def say(self, heading: str | None, caption: str) -> None:
        self.heading.setText(heading or self.heading.text())
        self.caption.setText(caption)

    def put_on(self, widget: QWidget) -> None:
        self._stage.setCurrentWidget(widget)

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
            case Qt.Key.Key_PageDown if self.arena.shows:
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
        self._footer.setText(_HELD if held else _INVITATION)
        self.arena.hold(held)

    def _hand_over(self) -> None:
        if self._pages.currentWidget() is self.match_screen:
            return
        self._clear()
        self._pages.setCurrentWidget(self.match_screen)
        self._play()

    def _play(self) -> None:
        self.settings.coached.clear()
        offers: list[Offer] = [(tr("Back to the tour"), self.tour), (tr("Rematch"), self._play)]
        try:
            plan = plan_match(None, self._opponent or Tour.usual_agent(), None)
            self.match_screen.begin(replace(plan, purpose="demo"), lambda _: offers, self.tour)
        except BadInput as error:
            self._apologise(error)

    def _clear(self) -> None:
        self._scenes = iter(())
        self.arena.stop()
        self.viewer.load(None)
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
        self.say(None, str(error))
        self._wait = _APOLOGY_SECONDS
