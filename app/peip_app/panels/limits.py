"""The Limits panel: each seat's reaction and APM against its limits, with charts a click away."""

from PySide6.QtWidgets import QWidget

from peip_app import theme
from peip_app.panels.details import Details
from peip_app.panels.lanes import in_order
from peip_app.panels.limit_charts import LimitCharts
from peip_app.panels.limits_model import Pacing
from peip_app.panels.seat_figures import figures_of
from peip_app.panels.seat_meters import SeatMeters
from peip_app.translation import tr

_MOST_IN_FULL = 2
_BEFORE_A_MATCH = tr("In a match, each player's reaction and pace are shown against its limits.")
_ROUGH = tr("Yours is a rough estimate: from an opponent coming into sight to your next action.")
_UNMEASURED = tr("A person's reaction is not timed in this game.")
_FOR_NOW = tr("Sealed until the end: pace would betray a fight.")
_UNTIMED = tr("This game is turn-based, so no limit on reaction or pace applies.")


class LimitsPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._pacing: Pacing | None = None
        self.seats: dict[int, SeatMeters] = {}
        self.charts = LimitCharts()
        self._note = theme.label(_BEFORE_A_MATCH, "small")
        self._seat_column = theme.column(spacing=2)
        summary = theme.holding(theme.column(self._seat_column, self._note, None, spacing=2))
        self.details = Details(self, theme.scrolling(summary), self.charts, tr("Over time"))
        self.details.toggled.connect(self.refresh_all)
        self.setMinimumWidth(300)

    def clear(self) -> None:
        self._pacing = None
        self.charts.clear()
        theme.show_text(self._note, _BEFORE_A_MATCH)
        while self.seats:
            meters = self.seats.popitem()[1]
            meters.setParent(None)
            meters.deleteLater()

    def follow(self, pacing: Pacing) -> None:
        self.clear()
        self._pacing = pacing
        self.charts.follow(pacing)
        for lane in in_order(pacing.lanes) if pacing.timed else ():
            self.seats[lane.seat] = SeatMeters(compact=len(pacing.lanes) > _MOST_IN_FULL)
            self._seat_column.addWidget(self.seats[lane.seat])
        theme.show_text(self._note, _note(pacing))
        if not pacing.timed:
            self.details.setChecked(False)
        self.details.setVisible(pacing.timed)
        self.refresh_all()

    def refresh_apm(self) -> None:
        (self.charts.refresh_apm if self.details.isChecked() else self._refresh_seats)()

    def refresh_reactions(self) -> None:
        if self.details.isChecked():
            self.charts.refresh_reactions()

    def refresh_all(self) -> None:
        self.refresh_apm()
        self.refresh_reactions()

    def _refresh_seats(self) -> None:
        if pacing := self._pacing:
            for seat, meters in self.seats.items():
                meters.display(figures_of(pacing, pacing.lanes[seat]))


def _note(pacing: Pacing) -> str:
    if not pacing.timed:
        return _UNTIMED
    if any(lane.until_the_end for lane in pacing.lanes):
        return _FOR_NOW
    if not pacing.times_people:
        return _UNMEASURED if any(lane.person for lane in pacing.lanes) else ""
    watching = all(lane.open for lane in pacing.lanes)
    return "" if watching or len(pacing.lanes) > _MOST_IN_FULL else _ROUGH
