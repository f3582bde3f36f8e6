"""The Limits panel: APM against the cap, reaction times against the floor, observation rates."""

from statistics import median

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QLabel, QSizePolicy, QVBoxLayout, QWidget

from peip_app import theme
from peip_app.panels.lanes import Lane
from peip_app.panels.limits_model import LONGEST_REACTION_MS, Pacing
from peip_app.translation import tr
from peip_assets import palette

_HISTORY = np.arange(-30, 0.25, 0.5)  # seconds before now
_REACTION_BINS = np.arange(0, LONGEST_REACTION_MS + 1, 50) - 0.5  # 250 ms is in the bin from 250
_APM_STEP = 200
_ROUGH = tr("Yours is a rough estimate: from an opponent coming into sight to your next action.")
_UNTIMED = tr("This game is turn-based, so no limit on reaction or pace applies.")


class LimitsPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._pacing: Pacing | None = None
        self._apm_top = 0
        self._drawn_at = {"apm": -1.0, "reactions": -1.0}
        self.apm = _Chart(
            tr("Actions a minute"), [(-30, tr("30 s ago")), (-15, tr("15 s")), (0, tr("now"))]
        )
        self.reactions = _Chart(
            tr("Median reaction, ms"), [(ms, str(ms)) for ms in range(0, 800, 250)]
        )
        self.rates = _Readout(tr("Observations"))
        self.apm.plot.setXRange(-34, 2, padding=0)
        self.reactions.plot.setRange(xRange=(-30, LONGEST_REACTION_MS), yRange=(0, 1.1), padding=0)
        self.reactions.plot.getAxis("left").setTicks([[]])
        self._scale_apm(0)

        self.setMinimumWidth(300)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(8, 4, 8, 4)
        layout.setSpacing(1)
        layout.addWidget(self.rates)
        layout.addWidget(self.apm, stretch=1)
        layout.addWidget(self.reactions, stretch=1)
        self._note = theme.label(_ROUGH, "small")
        layout.addWidget(self._note)

    def clear(self) -> None:
        self._pacing = None
        self._drawn_at = dict.fromkeys(self._drawn_at, -1.0)
        self._apm_top = 0
        for readout in (self.rates, self.apm.readout, self.reactions.readout):
            for figure in readout.figures.values():
                figure.setText("–")
        for curve in (*self.apm.curves.values(), *self.reactions.curves.values()):
            curve.setData([], [], stepMode=None)
        self.mark(None, None)

    def follow(self, pacing: Pacing) -> None:
        self.clear()
        self._pacing = pacing
        limits = pacing.limits[min(pacing.lanes, key=lambda lane: lane.person).seat]
        for chart in (self.apm, self.reactions):
            chart.setVisible(pacing.timed)
        spectating = any(lane.open for lane in pacing.lanes)
        for readout in (self.rates, self.apm.readout, self.reactions.readout):
            readout.make_room(spectating)
            for figure in readout.figures.values():
                figure.clear()
        self._note.setText(_UNTIMED if not pacing.timed else "" if spectating else _ROUGH)
        self.mark(limits.apm_limit, limits.reaction_limit)
        self.refresh_apm()
        self.refresh_reactions()

    def mark(self, apm_limit: float | None, reaction_limit: float | None) -> None:
        self.apm.mark(apm_limit, tr("cap"), level=True)
        self.reactions.mark(reaction_limit, tr("floor"), level=False)
        self._scale_apm(apm_limit or 0)

    def refresh_apm(self) -> None:
        if (pacing := self._news_for("apm")) is None:
            return
        for lane in pacing.lanes:
            rate = pacing.observation_rate(lane)
            self.rates.say(lane, f"{rate:.0f} Hz" if rate is not None else tr("each turn"))
            if lane.sealed:
                self.apm.readout.say(lane, tr("(sealed)"))
                continue
            times = _HISTORY[pacing.seconds + _HISTORY >= 0]
            values = [pacing.apm(lane, pacing.seconds + before) for before in times]
            self.apm.curves[lane.own].setData(times, np.array(values))
            self.apm.readout.say(lane, str(values[-1]))
            self._scale_apm(max(values))

    def refresh_reactions(self) -> None:
        if (pacing := self._news_for("reactions")) is None:
            return
        for lane in pacing.lanes:
            if not (times := pacing.reactions_ms(lane)):
                self.reactions.readout.say(lane, tr("(sealed)") if lane.sealed else "–")
                continue
            counts, _ = np.histogram(np.minimum(times, _REACTION_BINS[-1]), _REACTION_BINS)
            curve = self.reactions.curves[lane.own]
            curve.setData(_REACTION_BINS, counts / counts.max(), stepMode="center", fillLevel=0)
            self.reactions.readout.say(lane, f"{'≈' * lane.person}{median(times):.0f}")

    def _news_for(self, chart: str) -> Pacing | None:
        if self._pacing is None or self._pacing.seconds == self._drawn_at[chart]:
            return None
        self._drawn_at[chart] = self._pacing.seconds
        self._pacing.catch_up()
        return self._pacing

    def _scale_apm(self, highest: float) -> None:
        """The axis only ever grows in a match, so that it does not jump about."""
        top = max(2, int(highest * 1.25 // _APM_STEP) + 1) * _APM_STEP
        if top > self._apm_top:
            self._apm_top = top
            self.apm.plot.setYRange(0, top * 1.15, padding=0)
            self.apm.plot.getAxis("left").setTicks([[(at, str(at)) for at in (top // 2, top)]])


class _Readout(QWidget):
    """A caption, and a figure for each side in that side's colour."""

    def __init__(self, caption: str) -> None:
        super().__init__()
        row = self._row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(theme.label(caption, "small", wrap=False))
        self.figures: dict[bool, QLabel] = {}
        for own in (True, False):
            figure = self.figures[own] = theme.label("–", "small", wrap=False)
            figure.setAlignment(Qt.AlignmentFlag.AlignRight)
            theme.tint(figure, palette.side(own))
            row.addWidget(figure)
        self.make_room(for_two_names=False)
        for label in self.findChildren(QLabel):
            # Or each new figure would lay the whole window out again.
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def make_room(self, for_two_names: bool) -> None:
        for index, stretch in enumerate((10, 8, 7) if for_two_names else (9, 4, 8)):
            self._row.setStretch(index, stretch)

    def say(self, lane: Lane, figure: str) -> None:
        label = self.figures[lane.own]
        whole = f"{lane.name} {figure}"  # the colour says whose it is, where the name will not fit
        fits = label.fontMetrics().horizontalAdvance(whole) <= label.width()
        label.setText(whole if fits else figure)


class _Chart(QWidget):
    """A readout over a plot with a curve for each side and a line for the opponent's limit."""

    def __init__(self, caption: str, ticks: list[tuple[int, str]]) -> None:
        super().__init__()
        self.readout = _Readout(caption)
        self.plot = pg.PlotWidget(background=palette.PANEL, enableMenu=False)
        self.plot.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.plot.setMouseEnabled(False, False)
        self.plot.hideButtons()
        self.plot.disableAutoRange()
        self.plot.setMinimumHeight(64)
        for side in ("left", "bottom"):
            axis = self.plot.getAxis(side)
            axis.setPen(palette.LINE)
            axis.setTextPen(palette.MUTED)
            axis.setTickFont(theme.font(10))
        self.plot.getAxis("left").setWidth(theme.scaled(30))
        self.plot.getAxis("bottom").setHeight(theme.scaled(16))
        self.plot.getAxis("bottom").setTicks([ticks])
        # One pixel wide: antialiased lines any wider cost a whole frame.
        self.curves = {
            own: pg.PlotCurveItem(
                pen=palette.side(own), brush=(*palette.side(own), 70), antialias=True
            )
            for own in (False, True)
        }
        self.limit = pg.InfiniteLine(
            pen=pg.mkPen(palette.BAD, style=Qt.PenStyle.DashLine),
            label="",
            labelOpts={"color": palette.BAD, "fill": (*palette.PANEL, 200)},
        )
        self.limit.label.setFont(theme.font(10))
        self.limit.label.textItem.document().setDocumentMargin(1)
        self.limit.hide()
        for item in (*self.curves.values(), self.limit):
            self.plot.addItem(item)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.readout)
        layout.addWidget(self.plot)

    def mark(self, limit: float | None, name: str, level: bool) -> None:
        self.limit.setVisible(limit is not None)
        self.limit.setAngle(0 if level else 90)
        self.limit.setValue(limit or 0)
        label = self.limit.label
        label.anchors = [(0, 1.1) if level else (1.05, 0.5)] * 2
        label.setFormat(f"{name} {limit}")
        label.setPosition(0.01 if level else 0.8)
