"""The stored matches, with a search box."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFileDialog, QLineEdit, QTableWidgetItem, QWidget

from peip.errors import BadInput
from peip.records.result import Result
from peip_app import theme
from peip_app.descriptions import CLOCKS, marked_name
from peip_app.endings import void_reason
from peip_app.figures import score_text
from peip_app.translation import tr
from peip_lab.storage.store import Store

_MOST_LISTED = 300
_COLUMNS = 6


class MatchList(QWidget):
    chosen = Signal(object)  # an id, or the path of a file

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self._results: list[Result] = []
        hint = tr("Search by player, game, purpose, seed or id")
        self.search = QLineEdit(placeholderText=hint, clearButtonEnabled=True)
        self.search.textChanged.connect(self.refresh)
        self.matches = theme.RowTable()
        self.matches.setColumnCount(_COLUMNS)
        self.matches.setShowGrid(False)
        self.matches.setWordWrap(False)
        self.matches.setStyleSheet("QTableView::item { padding: 0 12px; }")
        self.matches.horizontalHeader().hide()
        self.matches.activated.connect(self._open)
        self.search.returnPressed.connect(self._open)
        self.problem = theme.label(role="warning")
        self._count = theme.label(role="muted")
        browse = theme.button(tr("Open a file…"), self._browse)
        watch = theme.button(tr("Watch"), self._open, "primary")
        foot = theme.row(self._count, browse, watch, stretch=[self._count])
        self.setLayout(theme.column(self.search, self.matches, self.problem, foot))
        self.setFocusProxy(self.search)

    def refresh(self) -> None:
        try:
            self._results = self._store.search(self.search.text().split(), _MOST_LISTED)
        except BadInput as error:
            self.problem.setText(str(error))
        self.matches.setRowCount(len(self._results))
        for row, result in enumerate(self._results):
            for column, text in enumerate(_cells(result)):
                self.matches.setItem(row, column, QTableWidgetItem(text))
        self.matches.resizeColumnsToContents()
        self.matches.setCurrentCell(0, 0)
        if self._results:
            self._count.setText(tr("The newest {count} matches.", count=len(self._results)))
        else:
            self._count.setText(tr("No match is found. Every one that is played is kept here."))

    def _open(self) -> None:
        if self._results:
            self.chosen.emit(self._results[max(self.matches.currentRow(), 0)].id)

    def _browse(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, tr("Open a file…"), "", "*.json *.peip")
        if name:
            self.chosen.emit(Path(name))


def _cells(result: Result) -> tuple[str, ...]:
    names = [marked_name(tr(seat.player), seat.privilege_types) for seat in result.seats]
    players, score = (
        f" {tr('vs')} ".join(names),
        "–" if result.void else score_text(result.seats[0].score, plus=True),
    )
    notes = [tr(result.purpose)]
    if result.verdict:
        notes.append(tr("parity: {verdict}", verdict=result.verdict))
    if result.synthetic:
        notes.append(tr("synthetic"))
    notes += dict.fromkeys(CLOCKS[seat.clock] for seat in result.seats if seat.clock)
    if result.void:
        notes.append(tr("Void: {reason}", reason=void_reason(result)))
    elif not result.complete:
        notes.append(tr("forfeit"))
    when = result.played_at[:16].replace("T", " ")
    return when, result.game, players, score, result.id[:8], tr(", ").join(notes)
