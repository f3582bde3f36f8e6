"""One or two pictures for a hall, each with a title and figures, and a firewall between them."""

from collections.abc import Sequence
from typing import cast

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from peip_app.audience.emphasis import emphasised
from peip_app.audience.text import ScaledText
from peip_app.panels.drawing import Drawing
from peip_app.panels.pen import CENTRE, Pen
from peip_app.panels.seat_meters import SeatMeters
from peip_app.replays.sketched_view import SketchedView
from peip_app.translation import tr
from peip_app.watch.panes import Pane, Rulings
from peip_app.window.picture import Picture
from peip_assets import palette

_WALL_WIDTH = 60
_LINE = 42
_PICTURE_ROW = 2
_Emphasised = cast(type[SketchedView], emphasised(SketchedView))


class _Wall(Drawing[bool]):
    """Its content is whether secrets get through."""

    def __init__(self) -> None:
        super().__init__(False, projected=True)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(round(_WALL_WIDTH * self.unit()), 0)

    def spoken(self) -> str:
        return tr("FIREWALL DOWN") if self.content else tr("FIREWALL")

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = self.unit()
        with QPainter(self) as painter:
            painter.translate(0, self.height())
            painter.rotate(-90)
            pen, area = Pen(painter, unit), QRectF(0, 0, self.height() / unit, _WALL_WIDTH)
            if self.content:
                for left in (0, 0.87 * area.width()):
                    pen.fill(QRectF(left, 0, 0.13 * area.width(), _WALL_WIDTH), palette.WARN, 8)
            else:
                pen.fill(area, palette.GOOD, 8)
            ink = palette.WARN if self.content else palette.INK
            pen.write(area, self.spoken(), 40, ink, bold=True, align=CENTRE)


class _RulingList(Drawing[Rulings]):
    def __init__(self) -> None:
        super().__init__(Rulings(), projected=True)

    def wanted_height(self) -> float:
        return _LINE * (1 + len(self.content.lines)) + 12

    def spoken(self) -> str:
        return f"{self.content.title} {'; '.join(self.content.lines)}"

    def draw(self, pen: Pen, area: QRectF) -> None:
        pen.fill(area, palette.RAISED, 10)
        line = QRectF(20, 6, area.width() - 40, _LINE)
        colour = palette.WARN if self.content.down else palette.GOOD
        pen.write(line, self.content.title, 34, colour, bold=True)
        for words in self.content.lines:
            line.translate(0, _LINE)
            pen.write(line, f"•  {words}", 33)


class _Column:
    def __init__(self, grid: QGridLayout, place: int) -> None:
        self.title, self.picture = ScaledText(38, bold=True), Picture()
        self.subtitle = ScaledText(44, lines=2, colour=palette.CYAN, bold=True)
        self.strip, self.rulings = SeatMeters(projected=True), _RulingList()
        self._grid, self._place = grid, place
        self.picture.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        for row, widget in enumerate((self.title, self.subtitle, self.picture, self.strip)):
            grid.addWidget(widget, row, place)
        grid.addWidget(self.rulings, _PICTURE_ROW + 1, place)

    def show(self, pane: Pane | None) -> None:
        self._grid.setColumnStretch(self._place, bool(pane))
        self.title.setVisible(bool(pane))
        self.subtitle.setVisible(bool(pane and pane.subtitle))
        self.picture.setVisible(bool(pane))
        self.strip.setVisible(bool(pane and pane.figures))
        self.rulings.setVisible(bool(pane and pane.rulings))
        self.picture.view = _Emphasised(pane.view, ()) if pane else None
        if pane is None:
            return
        self.title.setText(pane.title)
        self.subtitle.setText(pane.subtitle)
        self.picture.tick, self.picture.overlay = pane.tick, pane.overlay
        self.picture.update()
        if pane.figures:
            self.strip.display(pane.figures)
        if pane.rulings:
            self.rulings.display(pane.rulings)


class Stage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._grid = grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setRowStretch(_PICTURE_ROW, 1)
        self.columns = _Column(grid, 0), _Column(grid, 2)
        self._wall = _Wall()
        grid.addWidget(self._wall, _PICTURE_ROW, 1)
        self.show_panes(())

    def show_panes(self, panes: Sequence[Pane]) -> None:
        for index, column in enumerate(self.columns):
            column.show(panes[index] if index < len(panes) else None)
        rulings = panes[0].rulings if panes else None
        self._wall.setVisible(rulings is not None)
        self._wall.display(bool(rulings and rulings.down))
        gap = self._wall.sizeHint().width() if len(panes) > 1 else 0
        if gap != self._grid.columnMinimumWidth(1):
            self._grid.setColumnMinimumWidth(1, gap)
