"""Plays a replay: pictures, the timeline under them, and the controls."""

import time
from functools import partial
from math import inf

from PySide6.QtCore import QPointF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPolygonF, QShortcut
from PySide6.QtWidgets import QComboBox, QSlider, QWidget

from peip.teams import partners_of
from peip_app import theme
from peip_app.figures import moment
from peip_app.replays.first_picture import FirstPicture
from peip_app.replays.indexed_replay import IndexedReplay
from peip_app.replays.playhead import Playhead
from peip_app.sound.speaker import Speaker
from peip_app.translation import tr
from peip_app.window.picture import frame_timer
from peip_app.window.picture_row import CaptionedView, PictureRow
from peip_assets import palette

_SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
_LONGEST_FRAME = 0.1
_CAPTION_HEIGHT = 16


class Timeline(QSlider):
    """A slider, drawn as the plot of a belief's error over the match."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.errors: list[tuple[int, float]] = []
        self.marked: list[int] = []  # the ticks of signals
        self.caption = ""
        self.setFixedHeight(theme.scaled(50))
        self.setAccessibleName(tr("Time"))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.setValue(round(event.position().x() / self.width() * self.maximum()))

    def paintEvent(self, event: QPaintEvent) -> None:
        strip = theme.scaled(_CAPTION_HEIGHT) if self.errors else 0
        width, height = self.width(), self.height() - strip
        across = width / max(self.maximum(), 1)
        played = round(self.value() * across)
        top = max((error for _, error in self.errors), default=0.0)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(*palette.RAISED))
            if self.errors:
                painter.setPen(QColor(*palette.TEXT))
                painter.setFont(theme.font(11))
                painter.drawText(8, strip - theme.scaled(4), self.caption.format(top=top))
            painter.translate(0, strip)
            painter.fillRect(0, 0, played, height, QColor(*palette.LINE))
            if top:
                points = [
                    QPointF(t * across, height * (1 - 0.92 * e / top)) for t, e in self.errors
                ]
                painter.setPen(QColor(*palette.VIOLET))
                painter.setBrush(QColor(*palette.VIOLET, 90))
                ends = QPointF(points[-1].x(), height), QPointF(points[0].x(), height)
                painter.drawPolygon(QPolygonF([*points, *ends]))
            for tick in self.marked:
                painter.fillRect(round(tick * across), height - 6, 2, 6, QColor(*palette.LIME))
            head = palette.WHITE if self.hasFocus() else palette.AMBER
            painter.fillRect(min(played, width - 3), 0, 3, height, QColor(*head))


class Viewer(QWidget):
    moved = Signal(int)  # the tick

    def __init__(self, speaker: Speaker) -> None:
        super().__init__()
        self.head: Playhead | None = None
        self._speaker = speaker
        self._last_frame = 0.0
        self._until = inf
        self._first: FirstPicture | None = None  # while its art is being made
        self._frames = frame_timer(self, self._frame)
        self.pictures = PictureRow()
        self.timeline = Timeline()
        self.timeline.valueChanged.connect(self.seek)
        self.toggle = theme.button(tr("Run"), self._toggle)
        self._clock = theme.label(wrap=False)
        self.speed, self.angle = QComboBox(), QComboBox()
        self.speed.addItems([f"{speed:g}×" for speed in _SPEEDS])
        self.speed.setCurrentIndex(_SPEEDS.index(1))
        self.belief = theme.checkbox(tr("Belief"), checked=True)
        self.angle.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        for box, name in ((self.speed, tr("Speed")), (self.angle, tr("View"))):
            box.setAccessibleName(name)
            box.activated.connect(self._take_settings)
        self.belief.toggled.connect(self._take_settings)
        back, on = partial(self._step, -1), partial(self._step, 1)
        steps = theme.button("−1", back), theme.button("+1", on)
        row = theme.row(self.toggle, *steps, self.speed, self._clock, None, self.belief, self.angle)
        self.controls = theme.holding(row)
        parts = self.pictures, self.timeline, self.controls
        self.setLayout(theme.column(*parts, margins=theme.NO_MARGINS))
        QShortcut(Qt.Key.Key_Comma, self, back)
        QShortcut(Qt.Key.Key_Period, self, on)
        self.take_space_in(self.timeline)
        self.setFocusProxy(self.timeline)

    def take_space_in(self, widget: QWidget) -> None:
        """There it runs or pauses. Elsewhere it works the control that has the focus."""
        shortcut = QShortcut(Qt.Key.Key_Space, widget, self._toggle)
        # Not as a keyword: beside a callable, PySide ignores it.
        shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)

    def load(
        self, indexed: IndexedReplay | None, calm: bool = False, beside: IndexedReplay | None = None
    ) -> None:
        self._first = None
        self.pause()
        if indexed is None:
            self.head = None
            self.pictures.show_views([])
            return
        self.head = Playhead(indexed, [None], calm, beside)
        self.angle.clear()
        self.angle.addItem(indexed.view_name(None), [None])
        for seat, name in enumerate(indexed.names):
            self.angle.addItem(indexed.view_name(seat), [seat])
            if not (beside or indexed.replay.outside):
                self.angle.addItem(tr("{name}'s view beside the truth", name=name), [seat, None])
        if len(indexed.names) == 2 and not beside:
            self.angle.addItem(tr("Both views"), [0, 1])
        elif not beside:
            for team in _teams(indexed):
                self.angle.addItem(" + ".join(indexed.names[seat] for seat in team), team)
        hidden = next(iter(indexed.game.instruments().hidden.values()), None)
        caption = tr("Error of its belief, up to {top:.1f} {unit}")
        self.timeline.caption = caption.replace("{unit}", tr(hidden.unit) if hidden else "")
        self.timeline.errors = indexed.errors[indexed.thinker]
        self.timeline.marked = [] if beside else [each.tick for each in indexed.tellings]
        with QSignalBlocker(self.timeline):
            self.timeline.setRange(0, self.head.length)
        self.timeline.setSingleStep(indexed.game.tick_rate or 1)
        self.timeline.setPageStep(10 * (indexed.game.tick_rate or 1))
        self.belief.setEnabled(bool(indexed.thoughts[indexed.thinker]))
        self._take_settings()

    def look_through(self, seats: list[int | None]) -> None:
        angles = [self.angle.itemData(n) for n in range(self.angle.count())]
        self.angle.setCurrentIndex(angles.index(seats))
        self._take_settings()

    def seek(self, tick: int) -> None:
        if self.head:
            self.head.seek(tick)
            self._show(self.head)

    def play(self, until: float = inf) -> None:
        self._until = until
        if self.head and self.head.at_end:
            self.seek(0)
        self._last_frame = time.perf_counter()
        self._frames.start()
        self.toggle.setText(tr("Pause"))

    def play_once_drawn(self) -> None:
        """For a replay that has just been loaded. Whatever the user does ends the wait."""
        self.play()
        if self.head:
            self._first = FirstPicture(_views(self.head), self.pictures.pictures)
            self.pictures.show_views(self._first.blanks)

    def pause(self) -> None:
        self._frames.stop()
        if self._first and self.head:
            self._show(self.head)
        self.toggle.setText(tr("Run"))

    def _toggle(self) -> None:
        (self.pause if self._frames.isActive() else self.play)()

    def _step(self, way: int) -> None:
        if head := self.head:
            self.pause()
            game = head.indexed.game
            self.seek(head.tick + way * (game.tick_rate or 1) // (game.observation_rate or 1))

    def _take_settings(self) -> None:
        if head := self.head:
            head.speed = _SPEEDS[self.speed.currentIndex()]
            head.thinker = head.indexed.thinker if self.belief.isChecked() else None
            head.inference = None  # it may be another seat's than the one now shown
            head.look_through(self.angle.currentData())
            self._show(head)

    def _frame(self) -> None:
        if self._first:
            if not self._first.advance():
                return
            self._last_frame = time.perf_counter()
        if head := self.head:
            now, before = time.perf_counter(), self._last_frame
            cues, self._last_frame = head.run(min(now - before, _LONGEST_FRAME)), now
            self._speaker.play(cues if head.speed <= 2 else ())
            if head.tick > self._until:
                head.seek(int(self._until))
            self._show(head)
            if head.at_end or head.tick >= self._until:
                self.pause()

    def _show(self, head: Playhead) -> None:
        self._first = None
        self.pictures.show_views(_views(head))
        with QSignalBlocker(self.timeline):
            self.timeline.setValue(head.tick)
        rate = head.indexed.game.tick_rate
        over = head.at_end and not rate
        self._clock.setText(tr("the end") if over else moment(head.shown_tick, rate))
        self.moved.emit(head.tick)


def _views(head: Playhead) -> list[CaptionedView]:
    return [
        CaptionedView(head.sketched(each), head.tick, each.overlay, each.caption)
        for each in head.viewpoints
    ]


def _teams(indexed: IndexedReplay) -> list[list[int]]:
    """Those of more than one seat."""
    teams = ([seat, *partners_of(indexed.game, seat)] for seat in range(indexed.game.seats))
    return [team for team in teams if len(team) > 1 and team[0] == min(team)]
