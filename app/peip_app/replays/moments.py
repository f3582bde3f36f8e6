"""The moments of a replay that are worth jumping to: "How did it know?", and the events."""

from bisect import bisect_right

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QTabWidget

from peip_app import theme
from peip_app.descriptions import describe_privileges
from peip_app.figures import moment
from peip_app.replays.indexed_replay import IndexedReplay
from peip_app.replays.wrapped_text import WrappedText
from peip_app.translation import tr
from peip_assets import palette

_LEAD_IN_SECONDS = 1.5
_TICK = Qt.ItemDataRole.UserRole


class Moments(QTabWidget):
    chosen = Signal(int)  # a tick, a little before the moment

    def __init__(self) -> None:
        super().__init__()
        self._deeds: list[QListWidgetItem] = []
        self._followed = 0  # how many of them the playhead has reached
        self.inferences, self.events = theme.listing(), theme.listing()
        self.addTab(self.inferences, tr("How did it know?"))
        self.addTab(self.events, tr("Events"))
        for rows in (self.inferences, self.events):
            rows.setItemDelegate(WrappedText(rows))
            rows.itemActivated.connect(self._choose)
            rows.itemClicked.connect(self._choose)

    def take_from(self, indexed: IndexedReplay) -> None:
        self._deeds, self._followed = [], 0
        self.inferences.clear()
        self.events.clear()
        agents = [n for n, seat in enumerate(indexed.match.seats) if seat.player.kind == "agent"]
        for seat in agents:
            if (profile := indexed.match.seats[seat].profile).grants:
                privileges = describe_privileges(profile, indexed.game)
                self.inferences.addItem(f"{indexed.names[seat]}. {privileges}")
        found = [(inference, seat) for seat in agents for inference in indexed.inferences(seat)]
        for inference, seat in sorted(found, key=lambda each: each[0].tick):
            text = f"{indexed.names[seat]}: {inference.deed}"
            deed = _add(self.inferences, indexed, inference.tick, text)
            self._deeds.append(deed)
            deed.setFont(theme.font(12, bold=True))
            deed.setBackground(QColor(*palette.RAISED))
            for tick, clue in inference.evidence:
                _add(self.inferences, indexed, tick, clue).setFont(theme.font(12))
        if not found:
            self.inferences.addItem(
                tr("No moment stands out. That does not show that an agent used only what it saw.")
            )
        for tick, text in indexed.events():
            _add(self.events, indexed, tick, text)
        self.setCurrentWidget(self.events if indexed.replay.outside else self.inferences)

    def follow(self, tick: int) -> None:
        """Bring the latest moment into view, unless the list is in use."""
        reached = bisect_right(self._deeds, tick, key=lambda deed: deed.data(_TICK))
        in_use = self.inferences.underMouse() or self.inferences.hasFocus()
        if reached and reached != self._followed and not in_use:
            self.inferences.setCurrentItem(deed := self._deeds[reached - 1])
            self.inferences.scrollToItem(deed, QListWidget.ScrollHint.PositionAtTop)
        self._followed = reached

    def _choose(self, item: QListWidgetItem) -> None:
        if (tick := item.data(_TICK)) is not None:
            self.chosen.emit(tick)


def _add(rows: QListWidget, indexed: IndexedReplay, tick: int, text: str) -> QListWidgetItem:
    rate = indexed.game.tick_rate
    item = QListWidgetItem(f"{moment(tick, rate)}  {text}", rows)
    item.setData(_TICK, max(0, tick - round(_LEAD_IN_SECONDS * (rate or 0))))
    return item
