"""The audience window: the truth between what each side knows, over the firewall and the scale."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QColor,
    QMouseEvent,
    QMoveEvent,
    QPainter,
    QPaintEvent,
    QPalette,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from peip.outside.names import is_outside
from peip.teams import partners_of
from peip_app.audience import text
from peip_app.audience.commentary import Commentary
from peip_app.audience.layout import Column, Framed, lay_out
from peip_app.audience.shown_match import ShownMatch
from peip_app.audience.text import ScaledText
from peip_app.audience.vote_screen import VoteScreen
from peip_app.descriptions import MODES, PRINCIPLE
from peip_app.panels.distribution import DistributionDrawing
from peip_app.panels.drawing import ZOOM, projected_unit
from peip_app.panels.lanes import Lane
from peip_app.panels.listing import ListingDrawing
from peip_app.panels.pen import Pen
from peip_app.panels.seat_meters import SeatMeters
from peip_app.translation import tr
from peip_app.window.picture import Picture
from peip_assets import palette
from peip_assets.palette import Colour

_PADDING = 16
_CARD = palette.mix(palette.PANEL, palette.RAISED, 0.4)


class _Pane(NamedTuple):
    shown: ShownMatch
    lane: Lane | None  # None for the truth
    label: ScaledText
    picture: Picture


class _Seat(NamedTuple):
    shown: ShownMatch
    lane: Lane
    strip: SeatMeters


class _Side(NamedTuple):
    panes: list[_Pane]
    seats: list[_Seat]


class AudienceWindow(QWidget):
    moved = Signal()
    closed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle(tr("PEIP Arena: audience"))
        colours = self.palette()
        colours.setColor(QPalette.ColorRole.Window, QColor(*palette.BACKDROP))
        self.setPalette(colours)
        self.headline, self.caption = text.headline(), ScaledText(34, lines=2)
        self.footer = ScaledText(36, colour=palette.GOOD, bold=True)
        self.footer.setText(PRINCIPLE)
        self.withheld, self.refusals = ListingDrawing(True), ListingDrawing(True)
        self.scale = DistributionDrawing(True)
        self._panels: list[QWidget] = [self.withheld, self.refusals, self.scale]
        for part in (self.headline, self.caption, self.footer, *self._panels):
            part.setParent(self)
        self.vote = VoteScreen(self)
        self._shown: Sequence[ShownMatch] = ()
        self._truth: _Pane | None = None
        self._sides: list[_Side] = []
        self._cards: list[QRectF] = []
        self._turn = 0
        self.show_matches(())

    @property
    def strips(self) -> list[SeatMeters]:
        return [seat.strip for seat in self._seats()]

    @property
    def pictures(self) -> list[Picture]:
        return [pane.picture for pane in self._panes()]

    def zoom(self, percent: int) -> None:
        if self.property(ZOOM) != percent / 100:
            self.setProperty(ZOOM, percent / 100)
            self._arrange()

    def show_matches(self, shown: Sequence[ShownMatch]) -> None:
        for part in (*self.strips, *(w for pane in self._panes() for w in pane[2:])):
            part.setParent(None)
            part.deleteLater()
        self._shown, self._truth, self._sides = shown, None, []
        if len(shown) == 1:
            self._truth = self._pane(shown[0], None)
            self._sides = [self._side(shown[0], lanes) for lanes in _teams(shown[0])]
        else:
            self._sides = [
                _Side([self._pane(each, None, terse=True)], [self._seat(each, each.lanes[0])])
                for each in shown
            ]
        for panel in self._panels:
            panel.setVisible(bool(shown))
        self.refresh_seats()
        self.refresh_firewall()
        self._arrange()
        for pane in self._panes():
            _refresh(pane)

    def say(self, said: Commentary) -> None:
        self.headline.setText(said.headline)
        self.headline.tint(said.colour)
        self.caption.setText(said.caption)

    def refresh_truth(self) -> None:
        for pane in self._panes():
            if pane.lane is None:
                _refresh(pane)

    def refresh_a_seats_view(self) -> None:
        """Each in its turn: all at once would make a frame late."""
        if panes := [pane for pane in self._panes() if pane.lane]:
            self._turn += 1
            _refresh(panes[self._turn % len(panes)])

    def refresh_seats(self) -> None:
        heights = [strip.wanted_height() for strip in self.strips]
        for side in self._sides:
            for shown, lane, strip in side.seats:
                figures = shown.figures(lane)
                terse = len(side.seats) > 1 and figures.timed and not figures.warns
                strip.display(replace(figures, note="") if terse else figures)
        if heights != [strip.wanted_height() for strip in self.strips]:
            self._arrange()

    def refresh_firewall(self) -> None:
        if self._shown:
            self.withheld.display(self._shown[0].withheld())
            self.refusals.display(self._shown[0].refusals())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            pen = Pen(painter, projected_unit(self))
            for card in self._cards:
                pen.fill(card, _CARD, rounding=12)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        self.moved.emit()

    def moveEvent(self, event: QMoveEvent) -> None:
        self.moved.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()

    def _panes(self) -> list[_Pane]:
        return [*filter(None, [self._truth]), *(p for side in self._sides for p in side.panes)]

    def _seats(self) -> list[_Seat]:
        return [seat for side in self._sides for seat in side.seats]

    def _side(self, shown: ShownMatch, lanes: Sequence[Lane]) -> _Side:
        viewed = [lane for lane in lanes if lane.seat in shown.feed.seats]
        panes = [self._pane(shown, lane, terse=len(viewed) > 1) for lane in viewed]
        return _Side(panes, [self._seat(shown, lane) for lane in lanes])

    def _pane(self, shown: ShownMatch, lane: Lane | None, terse: bool = False) -> _Pane:
        words, colour = _label(shown, lane, terse)
        pane = _Pane(shown, lane, ScaledText(32, colour=colour, bold=True), Picture())
        pane.label.setText(words)
        for part in (pane.label, pane.picture):
            part.setParent(self)
        return pane

    def _seat(self, shown: ShownMatch, lane: Lane) -> _Seat:
        (strip := SeatMeters(projected=True)).setParent(self)
        return _Seat(shown, lane, strip)

    def _arrange(self) -> None:
        self.vote.setGeometry(self.rect())
        unit = projected_unit(self)
        across, down = self._shown[0].view_type.size if self._shown else (1, 1)
        columns = [
            Column(len(side.panes), [seat.strip.wanted_height() or 1 for seat in side.seats])
            for side in self._sides
        ]
        width, height = self.width() / unit, self.height() / unit
        layout = lay_out(width, height, columns, across / down, self._truth is not None)

        def put(part: QWidget, area: QRectF) -> None:
            part.setGeometry(
                QRect((area.topLeft() * unit).toPoint(), (area.size() * unit).toSize())
            )
            part.show()

        def frame(pane: _Pane, framed: Framed) -> None:
            put(pane.label, framed.label)
            put(pane.picture, framed.picture)

        lowered = 0 if self._shown else height / 2 - layout.caption.bottom()
        put(self.headline, layout.headline.translated(0, lowered))
        put(self.caption, layout.caption.translated(0, lowered))
        put(self.footer, layout.footer)
        for panel, area in zip(self._panels if self._shown else (), layout.panels, strict=False):
            put(panel, area.adjusted(_PADDING, 4, -_PADDING, -4))
        self._cards = layout.panels if self._shown else []
        self.update()
        if self._truth and layout.truth:
            frame(self._truth, layout.truth)
        for side, areas in zip(self._sides, layout.sides, strict=True):
            for pane in side.panes[len(areas.pictures) :]:
                pane.label.hide()
                pane.picture.hide()
            for pane, framed in zip(side.panes, areas.pictures, strict=False):
                frame(pane, framed)
            for seat, area in zip(side.seats, areas.strips, strict=True):
                put(seat.strip, area)


def _teams(shown: ShownMatch) -> list[list[Lane]]:
    """The first seat's side, and the rest. With no teams, half of the seats go to each."""
    lanes = shown.lanes
    left = [0, *partners_of(shown.game, 0)]
    if len(left) == 1:
        left = list(range(max(len(lanes) // 2, 1)))
    sides = [lanes[seat] for seat in left], [lane for lane in lanes if lane.seat not in left]
    return [side for side in sides if side]


def _label(shown: ShownMatch, lane: Lane | None, terse: bool) -> tuple[str, Colour]:
    outside = is_outside(shown.game.name)
    if lane is None and terse:
        return MODES[shown.profile(shown.lanes[0]).mode], palette.TEXT
    if lane is None and outside:
        alone = shown.game.seats == 1
        return tr("The game's own screen") if alone else tr("The player to move"), palette.TEXT
    if lane is None and shown.blind:
        return tr("The truth; if Mystery is fair, it sees only what is lit"), palette.TEXT
    if lane is None:
        return tr("The truth, which only you see"), palette.TEXT
    wording = tr("{name}'s screen") if outside else tr("What {name} sees")
    return lane.name if terse else wording.format(name=lane.name), lane.colour


def _refresh(pane: _Pane) -> None:
    """The belief lies over the truth, where the hall can judge it."""
    shown, lane, picture = pane.shown, pane.lane, pane.picture
    picture.view = shown.feed.seats.get(lane.seat) if lane else shown.feed.truth
    picture.tick = shown.match.tick
    if lane is None:
        picture.overlay = shown.overlay(shown.featured)
    picture.update()
