"""What the demo's hall looks at: one page at a time, between a heading and a caption."""

import time
from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QStackedLayout, QWidget

from peip_app import theme
from peip_app.audience.ballot import Answer, Ballot
from peip_app.audience.text import ScaledText, headline
from peip_app.replays.playhead import Playhead
from peip_app.sound.speaker import Speaker
from peip_app.watch.mode_chart import ModeChart
from peip_app.watch.panes import Pane
from peip_app.watch.slides import HumanScale, Points
from peip_app.watch.spectator_screen import SpectatorScreen
from peip_app.watch.stage import Stage
from peip_app.window.picture import frame_timer
from peip_app.window.settings import Settings
from peip_assets import palette

Panes = Callable[[], Sequence[Pane]]

_LONGEST_FRAME = 0.1


class TourScreen(QWidget):
    def __init__(self, settings: Settings, speaker: Speaker) -> None:
        super().__init__()
        self.calm = settings.reduced_motion
        self.heading, self.caption = headline(), ScaledText(44, lines=2)
        self.footer = ScaledText(32)
        self.stage, self.points, self.chart = Stage(), Points(), ModeChart()
        self.ballot, self.answer = Ballot(), Answer()
        self.ballot.refuse_focus()  # the keys are the demo's
        self.scale = HumanScale()
        self.scale_page = theme.holding(theme.column(self.scale), 60)
        self._pages = QStackedLayout()
        for page in (self.points, self.stage, self.chart, self.ballot, self.answer):
            self._pages.addWidget(page)
        self._pages.addWidget(self.scale_page)
        parts = (
            self.heading,
            self._pages,
            theme.row(self.caption, margins=(40, 0, 40, 0)),
            self.footer,
        )
        self.setLayout(theme.column(*parts, margins=(12, 8, 12, 4), stretch=[self._pages]))
        # It runs the matches and plays their sounds. The stage shows them, so it is never seen.
        self.live = SpectatorScreen(None, settings, speaker)
        self.live.advanced.connect(self._draw)
        self.destroyed.connect(self.live.deleteLater)
        self._speaker = speaker
        self._panes: Panes = tuple
        self._replaying: tuple[Playhead, int] | None = None  # and the tick at which it stops
        self._frames = frame_timer(self, self._frame)
        self._last_frame = 0.0

    @property
    def page(self) -> QWidget | None:
        return self._pages.currentWidget()

    def say(self, heading: str | None, caption: str) -> None:
        self.heading.setText(heading or self.heading.text())
        self.caption.setText(caption)

    def write_footer(self, keys: str, notice: str) -> None:
        """A notice of something gone wrong takes the place of the keys."""
        self.footer.setText(notice or keys)
        self.footer.tint(palette.WARN if notice else palette.MUTED)

    def turn_to(self, page: QWidget) -> None:
        self._pages.setCurrentWidget(page)

    def put_on_stage(self, panes: Panes) -> None:
        """They are asked for again at every frame."""
        self._panes = panes
        self._draw()
        self.turn_to(self.stage)

    def play_replay(self, head: Playhead, until: int) -> None:
        self._replaying = head, until
        self.hold(False)

    def run_for(self, seconds: float) -> None:
        if self._replaying is None:
            return
        head, until = self._replaying
        self._speaker.play(head.run(seconds))
        if head.tick >= until or head.at_end:
            self.end_replay()
        self._draw()

    def end_replay(self) -> None:
        """At the very tick that was asked for, however far it has got."""
        if self._replaying:
            (head, until), self._replaying = self._replaying, None
            head.seek(until)
            self._draw()
        self._frames.stop()

    def hold(self, held: bool) -> None:
        self.live.hold(held)
        self._frames.stop()
        if self._replaying and not held:
            self._last_frame = time.perf_counter()
            self._frames.start()

    def clear(self) -> None:
        self.live.stop()
        self.end_replay()
        self.put_on_stage(tuple)

    def _frame(self) -> None:
        before, self._last_frame = self._last_frame, time.perf_counter()
        self.run_for(min(self._last_frame - before, _LONGEST_FRAME))

    def _draw(self) -> None:
        self.stage.show_panes(self._panes())
