"""You and the agents on one axis of scores."""

from statistics import fmean, stdev

import pyqtgraph as pg
from PySide6.QtCore import Qt

from peip_app import theme
from peip_app.panels.human_scale_model import explain
from peip_app.translation import tr
from peip_assets import palette
from peip_lab.scores.human_scale import OwnScale

LEGEND = "\n".join([tr("● Human-Like   ◇ Open-Cognition"), tr("Axis: score. Band: mean ± 1 SD.")])
_MODE_OFFSET = 0.2  # of a row


class ScaleChart(pg.PlotWidget):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(background=palette.PANEL, enableMenu=False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMouseEnabled(False, False)
        self.hideButtons()
        self.invertY()
        self.setMinimumHeight(96)
        self.plotItem.setContentsMargins(0, 0, 8, 0)  # for half of the last tick's label
        for side in ("left", "bottom"):
            axis = self.getAxis(side)
            axis.setPen(palette.LINE)
            axis.setTextPen(palette.MUTED)
            axis.setStyle(tickFont=theme.font(10), maxTickLevel=0, hideOverlappingLabels=False)
        self.getAxis("bottom").setHeight(16)

    def draw(self, scale: OwnScale) -> None:
        self.plotItem.clear()
        ranked = sorted(scale.placings, key=lambda placing: -placing.mean)
        humans = {tr("People"): scale.people, tr("You"): scale.scores}
        humans = {name: scores for name, scores in humans.items() if scores}
        names = [*humans, *dict.fromkeys(placing.agent for placing in ranked)]
        self.getAxis("left").setTicks([list(enumerate(names))])
        self.setYRange(-0.5, len(names) - 0.5, padding=0)

        yardstick = next(iter(humans.values()))
        mean, spread = fmean(yardstick), stdev(yardstick) if len(yardstick) > 1 else 0
        band = (mean - spread, mean + spread)
        clear = pg.mkPen(None)
        self.addItem(
            pg.LinearRegionItem(band, movable=False, brush=(*palette.AMBER, 36), pen=clear)
        )
        self.addItem(pg.InfiniteLine(mean, pen=palette.AMBER))
        mine = {"size": 7, "pen": clear, "brush": (*palette.AMBER, 190)}
        for level, scores in enumerate(humans.values()):
            self.addItem(pg.ScatterPlotItem(scores, [level] * len(scores), **mine))

        for placing in ranked:
            limited = placing.mode == "human-like"
            offset = -_MODE_OFFSET if limited else _MODE_OFFSET
            row = names.index(placing.agent, len(humans)) + offset
            self.addItem(pg.PlotCurveItem(list(placing.interval), [row, row], pen=palette.CYAN))
            marker = pg.ScatterPlotItem(
                [placing.mean],
                [row],
                symbol="o" if limited else "d",
                size=6 if limited else 8,
                pen=palette.CYAN,
                brush=palette.CYAN if limited else palette.PANEL,
            )
            marker.setToolTip(theme.tooltip(explain(scale, placing)))
            self.addItem(marker)
