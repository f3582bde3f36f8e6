"""The moments of a replay that are worth jumping to: "How did it know?", events and signals."""

from bisect import bisect_right

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QTabWidget

from peip.narrator import Inference
from peip_app import theme
from peip_app.descriptions import describe_privileges
from peip_app.figures import moment
from peip_app.replays.indexed_replay import IndexedReplay
from peip_app.replays.wrapped_text import WrappedText
from peip_app.translation import tr
from peip_assets import palette

_LEAD_IN_SECONDS = 1.5
_TICK = Qt.ItemDataRole.UserRole
_SEATS = _TICK + 1  # through which to look at a signal
_FOUND = _TICK + 2  # the number of the inference that a row belongs to


class Moments(QTabWidget):
    chosen = Signal(int)  # a tick, a little before the moment
    examined = Signal(int, list)  # a tick to stop at, and the seats to look through
    explained = Signal(object, int)  # an inference that can be drawn, and whose it is

    def __init__(self) -> None:
        super().__init__()
        self._found: list[tuple[Inference, int]] = []
        self._headings: dict[QListWidget, list[QListWidgetItem]] = {}
        self._followed: dict[QListWidget, int] = {}  # how many of them the playhead has reached
        self.inferences, self.events, self.signals = (theme.listing() for _ in range(3))
        self.addTab(self.inferences, tr("How did it know?"))
        self.addTab(self.events, tr("Events"))
        self.addTab(self.signals, tr("Signals"))
        for rows in (self.inferences, self.events, self.signals):
            rows.setItemDelegate(WrappedText(rows))
            rows.itemActivated.connect(self._choose)
            rows.itemClicked.connect(self._choose)

    def take_from(self, indexed: IndexedReplay) -> None:
        self._headings, self._followed = {self.inferences: [], self.signals: []}, {}
        self.inferences.clear()
        self.events.clear()
        agents = [n for n, seat in enumerate(indexed.match.seats) if seat.player.kind == "agent"]
        for seat in agents:
            if (profile := indexed.match.seats[seat].profile).grants:
                privileges = describe_privileges(profile, indexed.game)
                self.inferences.addItem(f"{indexed.names[seat]}. {privileges}")
        found = [(inference, seat) for seat in agents for inference in indexed.inferences(seat)]
        self._found = sorted(found, key=lambda each: (each[0].grounds == "luck", each[0].tick))
        self._list_inferences(indexed)
        for tick, text in indexed.events():
            _add(self.events, indexed, tick, text)
        self._list_signals(indexed)
        usual = self.signals if indexed.tellings else self.inferences
        self.setCurrentWidget(self.events if indexed.replay.outside else usual)

    def _list_inferences(self, indexed: IndexedReplay) -> None:
        """Lucky shots come last, and apart: many of them would be worth a second look."""
        rows = self.inferences
        telling = sum(inference.grounds != "luck" for inference, _ in self._found)
        if not telling:
            rows.addItem(
                tr("No moment stands out. That does not show that an agent used only what it saw.")
            )
        for number, (inference, seat) in enumerate(self._found):
            text = f"{indexed.names[seat]}: {inference.deed}"
            if number == telling:
                _emphasise(QListWidgetItem(tr("Not evidence: these may have been luck"), rows))
            if number < telling:
                added = [self._add_heading(rows, indexed, inference.tick, text)]
                added += [_add(rows, indexed, *clue) for clue in inference.evidence]
            else:
                beliefs = [words for _, words in inference.evidence[-1:]]
                added = [_add(rows, indexed, inference.tick, ". ".join([text, *beliefs]))]
            for row in added:
                row.setData(_FOUND, number)

    def _list_signals(self, indexed: IndexedReplay) -> None:
        """A heading shows the signal arrive, and a row what one seat saw as it was sent."""
        self.signals.clear()
        self.setTabVisible(self.indexOf(self.signals), bool(indexed.tellings))
        for each in indexed.tellings:
            text = f"{indexed.names[each.seat]}: {each.said}"
            heading = self._add_heading(self.signals, indexed, each.tick, text)
            heading.setData(_TICK, each.arrival)
            heading.setData(_SEATS, sorted(seat for seat, _ in each.knew))
            for seat, knew in each.knew:
                row = QListWidgetItem(f"{indexed.names[seat]}: {knew}", self.signals)
                row.setFont(theme.font(12))
                row.setData(_TICK, each.tick)
                row.setData(_SEATS, [seat])

    def _add_heading(
        self, rows: QListWidget, indexed: IndexedReplay, tick: int, text: str
    ) -> QListWidgetItem:
        self._headings[rows].append(heading := _add(rows, indexed, tick, text))
        _emphasise(heading)
        return heading

    def follow(self, tick: int) -> None:
        """Bring the latest moment into view, unless the list is in use."""
        for rows, headings in self._headings.items():
            reached = bisect_right(headings, tick, key=lambda heading: heading.data(_TICK))
            in_use = rows.underMouse() or rows.hasFocus()
            if reached and reached != self._followed.get(rows) and not in_use:
                rows.setCurrentItem(heading := headings[reached - 1])
                rows.scrollToItem(heading, QListWidget.ScrollHint.PositionAtTop)
            self._followed[rows] = reached

    def _choose(self, item: QListWidgetItem) -> None:
        if (number := item.data(_FOUND)) is not None and any(self._found[number][0].sketches):
            self.explained.emit(*self._found[number])
        elif seats := item.data(_SEATS):
            self.examined.emit(item.data(_TICK), seats)
        elif (tick := item.data(_TICK)) is not None:
            self.chosen.emit(tick)


def _emphasise(heading: QListWidgetItem) -> None:
    heading.setFont(theme.font(12, bold=True))
    heading.setBackground(QColor(*palette.RAISED))


def _add(rows: QListWidget, indexed: IndexedReplay, tick: int, text: str) -> QListWidgetItem:
    rate = indexed.game.tick_rate
    item = QListWidgetItem(f"{moment(tick, rate)}  {text}", rows)
    item.setFont(theme.font(12))
    item.setData(_TICK, max(0, tick - round(_LEAD_IN_SECONDS * (rate or 0))))
    return item
