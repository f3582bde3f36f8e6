"""You and the agents on one axis of scores."""

from statistics import fmean, stdev

import pyqtgraph as pg

from peip_app import theme
from peip_app.panels.human_scale_model import explain
from peip_app.panels.plot import Plot
from peip_app.translation import tr
from peip_assets import palette
from peip_lab.scores.human_scale import OwnScale

LEGEND = "\n".join([tr("● Human-Like   ◇ Open-Cognition"), tr("Axis: score. Band: mean ± 1 SD.")])
_MODE_OFFSET = 0.2  # of a row
_DOT = {"symbol": "o", "size": 6, "brush": palette.CYAN}
_DIAMOND = {"symbol": "d", "size": 8, "brush": palette.PANEL}


class ScaleChart(Plot):
    def __init__(self) -> None:
        super().__init__(tickFont=theme.font(10), maxTickLevel=0, hideOverlappingLabels=False)
        self.invertY()
        self.setMinimumHeight(96)
        self.plotItem.setContentsMargins(0, 0, 8, 0)  # for half of the last tick's label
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
        shade = (*palette.AMBER, 36)
        self.addItem(pg.LinearRegionItem(band, movable=False, brush=shade, pen=clear))
        self.addItem(pg.InfiniteLine(mean, pen=palette.AMBER))
        mine = {"size": 7, "pen": clear, "brush": (*palette.AMBER, 190)}
        for level, scores in enumerate(humans.values()):
            self.addItem(pg.ScatterPlotItem(scores, [level] * len(scores), **mine))

        for placing in ranked:
            limited = placing.mode == "human-like"
            offset, style = (-_MODE_OFFSET, _DOT) if limited else (_MODE_OFFSET, _DIAMOND)
            row = names.index(placing.agent, len(humans)) + offset
            self.addItem(pg.PlotCurveItem(list(placing.interval), [row, row], pen=palette.CYAN))
            marker = pg.ScatterPlotItem([placing.mean], [row], pen=palette.CYAN, **style)
            marker.setToolTip(theme.tooltip(explain(scale, placing)))
            self.addItem(marker)
