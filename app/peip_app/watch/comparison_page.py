"""How the Watch tab's two modes came out: this seed's figures and partings, then the lab's."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QListWidgetItem, QWidget

from peip_app import theme
from peip_app.audience.text import ScaledText
from peip_app.descriptions import MODES
from peip_app.figures import moment
from peip_app.panels.pen import LEFT
from peip_app.panels.seat_meters import SeatMeters
from peip_app.replays.comparison import Comparison
from peip_app.replays.wrapped_text import WrappedText
from peip_app.translation import tr
from peip_app.watch.lab_finding import LabFinding
from peip_app.watch.mode_chart import ModeChart
from peip_app.watch.mode_comparison import ModeComparison, Parting
from peip_assets import palette


class ComparisonPage(QWidget):
    chosen = Signal(Comparison)  # the two replays, from where they part

    def __init__(self, again: Callable[[], object], back: Callable[[], object]) -> None:
        super().__init__()
        self.strips = SeatMeters(projected=True), SeatMeters(projected=True)
        self.partings, self.chart = theme.listing(), ModeChart()
        self.partings.setItemDelegate(WrappedText(self.partings))
        self.partings.itemActivated.connect(self._choose)
        self.partings.itemClicked.connect(self._choose)
        self.notes = theme.label(role="muted")
        self._opened: Sequence[Comparison] = ()
        parts = _title(tr("This time")), *self.strips, _title(tr("Where the two matches differ"))
        this = theme.column(*parts, self.partings)
        lab = theme.column(_title(tr("One match proves nothing")), self.chart)
        columns = theme.row(this, lab, spacing=24)
        columns.setStretch(0, 2)
        columns.setStretch(1, 3)
        buttons = theme.button(tr("Again"), again), theme.button(tr("Back"), back)
        foot = theme.row(self.notes, *buttons, stretch=[self.notes])
        self.setLayout(theme.column(columns, foot, margins=(16, 12, 16, 12), stretch=[columns]))
        self.setFocusProxy(self.partings)

    def present(self, comparison: ModeComparison, finding: LabFinding, notes: str) -> None:
        for strip, figures, mode in zip(self.strips, comparison.totals(), MODES, strict=True):
            strip.display(replace(figures, note=MODES[mode]))
        self.chart.display(finding)
        self.notes.setText(notes)
        self.partings.clear()
        self._opened = [
            Comparison(*comparison.both, None, "", p.start) for p in comparison.partings
        ]
        self.partings.addItems([_row(comparison, parting) for parting in comparison.partings])
        if not comparison.partings:
            self.partings.addItem(tr("They never differ: the limits changed nothing this time."))
        self.partings.setCurrentRow(0)

    def _choose(self, item: QListWidgetItem) -> None:
        if self._opened:
            self.chosen.emit(self._opened[self.partings.row(item)])


def _title(words: str) -> ScaledText:
    (title := ScaledText(40, colour=palette.AMBER, bold=True, align=LEFT)).setText(words)
    return title


def _row(comparison: ModeComparison, parting: Parting) -> str:
    when = moment(parting.start, comparison.both[0].game.tick_rate)
    sides = zip(MODES.values(), comparison.figures_at(parting.end), parting.events, strict=True)
    lines = [f"{when}  {parting.words}"]
    for mode, figures, events in sides:
        meters = (f"{meter.label} {meter.figure}" for meter in figures.meters)
        score = tr("Score {score}", score=figures.score_text)
        lines.append(f"{mode}: " + "  ·  ".join(filter(None, [score, *meters, events])))
    return "\n".join(lines)
