"""A report's chart, drawn with pyqtgraph."""

from html import escape
from itertools import cycle

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, Qt

from peip.errors import printable
from peip_app import theme
from peip_app.panels.plot import Plot
from peip_assets import palette
from peip_lab.reports.document import Chart, Curve

_COLOURS = (palette.AMBER, palette.CYAN, palette.VIOLET, palette.GOOD, palette.BAD, palette.TEXT)
_SYMBOLS = ("o", "s", "d", "t1", "t", "+")


class ChartView(Plot):
    def __init__(self) -> None:
        super().__init__(tickFont=theme.font(11))
        self.plotItem.layout.setContentsMargins(0, 10, 8, 0)  # room for the outermost tick labels
        self._shown: Chart | None = None
        self.addLegend(
            offset=(-4, 2), labelTextColor=palette.TEXT, labelTextSize="8pt", verSpacing=-6
        )
        for side in ("left", "bottom"):
            self.getAxis(side).enableAutoSIPrefix(False)

    def wheelEvent(self, event: QEvent) -> None:
        event.ignore()  # it is for the page

    def draw(self, chart: Chart) -> None:
        if chart == self._shown:
            return
        self._shown, sideways = chart, chart.kind == "dots"
        self.plotItem.clear()
        self.setLabels(bottom=escape(chart.x_label), left=escape(chart.y_label))
        if chart.kind == "heat":
            self._draw_heat(chart)
            return
        self.setFixedHeight(theme.scaled(70 + 24 * len(chart.names) if sideways else 220))
        if sideways:
            self._name_rows(chart)
        elif places := [x for curve in chart.curves for x, _ in curve.points]:
            # All that will be played, so that the axis stands still while the curves fill in.
            ends = [0, 1] if chart.guide == "diagonal" else []
            self.setXRange(min(places + ends), max(places + ends), padding=0.05)
        guide = pg.mkPen(palette.MUTED, style=Qt.PenStyle.DashLine)
        if chart.guide == "diagonal":
            self.plot([0, 1], [0, 1], pen=guide)
        elif chart.guide:
            self.addItem(pg.InfiniteLine(0, 90 if sideways else 0, pen=guide))
        for curve, colour, symbol in zip(chart.curves, cycle(_COLOURS), cycle(_SYMBOLS)):
            self._plot(chart, curve, colour, symbol)

    def _name_rows(self, chart: Chart) -> list[tuple[int, str]]:
        self.invertY()
        ticks = [(n, printable(name, 44)) for n, name in enumerate(chart.names)]
        self.getAxis("left").setTicks([ticks])
        self.getAxis("left").setStyle(hideOverlappingLabels=False)
        self.setYRange(-0.6, len(chart.names) - 0.4, padding=0)
        return ticks

    def _draw_heat(self, chart: Chart) -> None:
        self.setFixedHeight(theme.scaled(70 + 36 * len(chart.names)))
        self.getAxis("bottom").setTicks([self._name_rows(chart)])
        self.setXRange(-0.5, len(chart.names) - 0.5, padding=0)
        for x, y, value, shade in chart.cells:
            fill = pg.mkColor(_COLOURS[shade > 0])
            fill.setAlphaF(0.05 + 0.45 * abs(shade))
            self.addItem(
                pg.BarGraphItem(x=[x], y=[y], width=0.98, height=0.94, brush=fill, pen=fill)
            )
            self.addItem(figure := pg.TextItem(f"{value:+.1f}", palette.TEXT, anchor=(0.5, 0.5)))
            figure.setPos(x, y)

    def _plot(self, chart: Chart, curve: Curve, colour: palette.Colour, symbol: str) -> None:
        if not curve.known:
            return
        places, values, lows, highs = np.array(curve.known, float).T
        line = places, values
        bars = np.repeat(places, 2), np.column_stack([lows, highs]).ravel()
        way = -1 if chart.kind == "dots" else 1
        pen = pg.mkPen(colour, width=self.devicePixelRatioF())  # it counts the screen's own pixels
        self.plot(*bars[::way], connect="pairs", pen=pen)
        self.plot(
            *line[::way],
            pen=pen if chart.kind == "line" else None,
            symbol=symbol,
            symbolSize=7,
            symbolPen=None,
            symbolBrush=colour,
            name=escape(curve.label) or None,
            antialias=True,
        )
