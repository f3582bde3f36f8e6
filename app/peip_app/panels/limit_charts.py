"""Charts of APM against the cap and of reaction times against the floor, and observation rates."""

from collections.abc import Sequence, Sized
from statistics import median

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QSizePolicy, QWidget

from peip.agent import Limits
from peip_app import theme
from peip_app.panels.lanes import Lane, in_order
from peip_app.panels.limits_model import LONGEST_REACTION_MS, Pacing
from peip_app.panels.plot import Plot
from peip_app.translation import tr
from peip_assets import palette

_HISTORY = np.arange(-30, 0.25, 0.5)  # seconds before now
_REACTION_BINS = np.arange(0, LONGEST_REACTION_MS + 1, 50) - 0.5  # 250 ms is in the bin from 250
_APM_STEP = 200
_MOST_NAMED = 2  # lanes whose names fit beside their figures


class LimitCharts(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._pacing: Pacing | None = None
        self._marked: Limits | None = None
        self._apm_top = 0
        self._drawn_at = {"apm": -1.0, "reactions": -1.0}
        ago = [(-30, tr("30 s ago")), (-15, tr("15 s")), (0, tr("now"))]
        delays = [(ms, str(ms)) for ms in range(0, 800, 250)]
        self.apm = _Chart(tr("Actions a minute"), ago)
        self.reactions = _Chart(tr("Median reaction, ms"), delays)
        self.legend = _Legend()
        self.rates = _Readout(tr("Observations"))
        self.apm.plot.setXRange(-34, 2, padding=0)
        self.reactions.plot.setRange(xRange=(-30, LONGEST_REACTION_MS), yRange=(0, 1.1), padding=0)
        self.reactions.plot.getAxis("left").setTicks([[]])
        self._scale_apm(0)

        charts = self.apm, self.reactions
        parts = self.legend, self.rates, *charts
        self.setLayout(theme.column(*parts, margins=theme.NO_MARGINS, spacing=1, stretch=charts))

    def clear(self) -> None:
        self._pacing = self._marked = None
        self._drawn_at = dict.fromkeys(self._drawn_at, -1.0)
        self._apm_top = 0
        self._show_lanes([])
        self._mark(None, None)

    def follow(self, pacing: Pacing) -> None:
        self.clear()
        self._pacing = pacing
        self._show_lanes(pacing.lanes)
        self._mark_limits(pacing)

    def _mark_limits(self, pacing: Pacing) -> None:
        limits = pacing.limits[min(pacing.lanes, key=lambda lane: (lane.person, lane.partner)).seat]
        if limits != self._marked:
            self._marked = limits
            self._drawn_at = dict.fromkeys(self._drawn_at, -1.0)
            self._mark(limits.apm_limit, limits.reaction_limit)

    def _mark(self, apm_limit: float | None, reaction_limit: float | None) -> None:
        self.apm.mark(apm_limit, tr("cap"), level=True)
        self.reactions.mark(reaction_limit, tr("floor"), level=False)
        self._scale_apm(apm_limit or 0)

    def refresh_apm(self) -> None:
        if (pacing := self._news_for("apm")) is None:
            return
        unit = "" if _crowded(pacing.lanes) else " Hz"
        for lane in pacing.lanes:
            self.rates.say(lane, f"{pacing.observation_rate(lane) or 0:.0f}{unit}")
            if lane.sealed:
                self.apm.readout.say(lane, _no_figure(lane))
                continue
            times = _HISTORY[pacing.seconds + _HISTORY >= 0]
            values = [pacing.apm(lane, pacing.seconds + before) for before in times]
            self.apm.curves[lane.seat].setData(times, np.array(values))
            self.apm.readout.say(lane, str(pacing.apm_now(lane)))
            self._scale_apm(max(values))

    def refresh_reactions(self) -> None:
        if (pacing := self._news_for("reactions")) is None:
            return
        for lane in pacing.lanes:
            curve, times = self.reactions.curves[lane.seat], pacing.reactions_ms(lane)
            curve.setVisible(bool(times))
            if not times:
                self.reactions.readout.say(lane, _no_figure(lane))
                continue
            counts, _ = np.histogram(np.minimum(times, _REACTION_BINS[-1]), _REACTION_BINS)
            curve.setData(_REACTION_BINS, counts / counts.max(), stepMode="center", fillLevel=0)
            self.reactions.readout.say(lane, f"{'≈' if lane.person else ''}{median(times):.0f}")

    def _show_lanes(self, lanes: Sequence[Lane]) -> None:
        self.legend.show_lanes(lanes if _crowded(lanes) else [])
        self.rates.caption.setText(tr("Observations") + (", Hz" if _crowded(lanes) else ""))
        self.rates.show_lanes(lanes)
        for chart in (self.apm, self.reactions):
            chart.show_lanes(lanes)

    def _news_for(self, chart: str) -> Pacing | None:
        if (pacing := self._pacing) is None:
            return None
        pacing.catch_up()
        self._mark_limits(pacing)
        if pacing.seconds == self._drawn_at[chart]:
            return None
        self._drawn_at[chart] = pacing.seconds
        return pacing

    def _scale_apm(self, highest: float) -> None:
        """The axis only ever grows in a match, so that it does not jump about."""
        top = max(2, int(highest * 1.25 // _APM_STEP) + 1) * _APM_STEP
        if top > self._apm_top:
            self._apm_top = top
            self.apm.plot.setYRange(0, top * 1.15, padding=0)
            self.apm.plot.getAxis("left").setTicks([[(at, str(at)) for at in (top // 2, top)]])


def _crowded(lanes: Sized) -> bool:
    return len(lanes) > _MOST_NAMED


def _no_figure(lane: Lane) -> str:
    return tr("(sealed)") if lane.sealed and not lane.mark else "–"


def _small_label(text: str) -> QLabel:
    label = theme.label(text, "small", wrap=False)
    # Or each new figure would lay the whole window out again.
    label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return label


def _take_out(labels: dict[int, QLabel]) -> None:
    while labels:
        label = labels.popitem()[1]
        label.setParent(None)
        label.deleteLater()


class _Legend(QWidget):
    """Whose each colour is, where the names do not fit beside the figures."""

    def __init__(self) -> None:
        super().__init__(visible=False)
        self.names: dict[int, QLabel] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 2)
        self._grid.setSpacing(0)

    def show_lanes(self, lanes: Sequence[Lane]) -> None:
        _take_out(self.names)
        for index, lane in enumerate(in_order(lanes)):
            name = self.names[lane.seat] = _small_label(lane.name)
            theme.tint(name, lane.colour)
            self._grid.addWidget(name, *divmod(index, _MOST_NAMED))
        self.setVisible(bool(lanes))


class _Readout(QWidget):
    """A caption, and a figure for each seat in its colour."""

    def __init__(self, caption: str) -> None:
        super().__init__()
        self.figures: dict[int, QLabel] = {}
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self.caption = _small_label(caption)
        self._row.addWidget(self.caption, 10)

    def show_lanes(self, lanes: Sequence[Lane]) -> None:
        _take_out(self.figures)
        crowded = _crowded(lanes)
        self._row.setSpacing(0 if crowded else -1)
        for lane in in_order(lanes):
            figure = self.figures[lane.seat] = _small_label("")
            self._row.addWidget(figure, 4 if crowded else 5 if lane.person else 9)
            figure.setAlignment(Qt.AlignmentFlag.AlignRight)
            theme.tint(figure, lane.colour)

    def say(self, lane: Lane, figure: str) -> None:
        label = self.figures[lane.seat]
        whole = f"{lane.name} {figure}"  # the colour says whose it is, where the name will not fit
        fits = label.fontMetrics().horizontalAdvance(whole) <= label.width()
        label.setText(whole if fits and not _crowded(self.figures) else lane.mark + figure)


class _Chart(QWidget):
    """A readout over a plot with a curve for each seat and a line for the opponent's limit."""

    def __init__(self, caption: str, ticks: list[tuple[int, str]]) -> None:
        super().__init__()
        self.readout = _Readout(caption)
        self.plot = Plot(tickFont=theme.font(10))
        self.plot.disableAutoRange()
        self.plot.setMinimumHeight(64)
        self.plot.getAxis("left").setWidth(theme.scaled(30))
        self.plot.getAxis("bottom").setHeight(theme.scaled(16))
        self.plot.getAxis("bottom").setTicks([ticks])
        self.curves: dict[int, pg.PlotCurveItem] = {}
        self.limit = pg.InfiniteLine(
            pen=pg.mkPen(palette.BAD, style=Qt.PenStyle.DashLine),
            label="",
            labelOpts={"color": palette.BAD, "fill": (*palette.PANEL, 200)},
        )
        self.limit.label.setFont(theme.font(10))
        self.limit.label.textItem.document().setDocumentMargin(1)
        self.limit.hide()
        self.limit.setZValue(1)
        self.plot.addItem(self.limit)
        self.setLayout(theme.column(self.readout, self.plot, margins=theme.NO_MARGINS, spacing=0))

    def show_lanes(self, lanes: Sequence[Lane]) -> None:
        self.readout.show_lanes(lanes)
        while self.curves:
            self.plot.removeItem(self.curves.popitem()[1])
        for lane in reversed(lanes):
            # One pixel wide: antialiased lines any wider cost a whole frame.
            curve = pg.PlotCurveItem(pen=lane.colour, brush=(*lane.colour, 70), antialias=True)
            self.plot.addItem(self.curves.setdefault(lane.seat, curve))

    def mark(self, limit: float | None, name: str, level: bool) -> None:
        self.limit.setVisible(limit is not None)
        self.limit.setAngle(0 if level else 90)
        self.limit.setValue(limit or 0)
        label = self.limit.label
        label.anchors = [(0, 1.1) if level else (1.05, 0.5)] * 2
        label.setFormat(f"{name} {limit}")
        label.setPosition(0.01 if level else 0.8)
