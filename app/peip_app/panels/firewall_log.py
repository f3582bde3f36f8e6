"""The firewall's full log, live and filterable."""

from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from peip.referee.verdict import Ruling
from peip_app import theme
from peip_app.panels.firewall_model import Filter, FirewallLog, Row
from peip_app.translation import tr
from peip_assets import palette

Index = QModelIndex | QPersistentModelIndex

_COLOURS: dict[Ruling, palette.Colour] = {
    "passed": palette.GOOD,
    "withheld": palette.VIOLET,
    "delayed": palette.WARN,
    "rejected": palette.BAD,
    "fizzled": palette.BAD,
}
_CHIPS: tuple[Ruling, ...] = ("passed", "withheld", "delayed", "rejected")
_LINE_HEIGHT = 15
_ONE_LINE_FROM = 560  # pixels of width, as when the panel is docked along the bottom


class LogView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._log: FirewallLog | None = None
        self._taken = 0
        self.rows = _Rows()
        hint = tr("Filter by seat or reason")
        self.search = QLineEdit(placeholderText=hint, clearButtonEnabled=True)
        self.search.setProperty("role", "chip")
        self.search.textChanged.connect(self._refill)
        self.chips = {ruling: theme.button(tr(ruling), self._refill, "chip") for ruling in _CHIPS}
        about = tr("Every observation and action of a match is judged here.")
        self._hint = theme.label(about, "small")
        self._list = _RowList(self.rows)

        for ruling, chip in self.chips.items():
            chip.setCheckable(True)
            chip.setChecked(True)
            on, off = theme.css(_COLOURS[ruling]), theme.css(palette.MUTED)
            style = f"* {{ color: {off} }} :checked {{ color: {on}; border-color: {on} }}"
            chip.setStyleSheet(style)
        parts = theme.row(*self.chips.values()), self.search, self._hint, self._list
        self.setLayout(theme.column(*parts, margins=theme.NO_MARGINS, spacing=4))

    def follow(self, log: FirewallLog | None) -> None:
        self._log = log
        self._hint.setVisible(log is None)
        self._refill()

    def refresh(self) -> None:
        if self._log and self._log.catch_up():
            self._refill()
        else:
            self._take_new_rows()

    def _refill(self) -> None:
        self._taken = 0
        self.rows.clear()
        self._take_new_rows()
        self._list.scrollToBottom()

    def _take_new_rows(self) -> None:
        if self._log is None or self._taken == len(self._log.rows):
            return
        rulings = [ruling for ruling, chip in self.chips.items() if chip.isChecked()]
        if "rejected" in rulings:
            rulings.append("fizzled")  # it has no chip of its own
        admits = Filter(rulings, self.search.text()).admits
        following = self._list.following()
        self.rows.extend(list(filter(admits, self._log.rows[self._taken :])))
        self._taken = len(self._log.rows)
        if following:
            self._list.scrollToBottom()


class _Rows(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.shown: list[Row] = []

    def clear(self) -> None:
        self.beginResetModel()
        self.shown = []
        self.endResetModel()

    def extend(self, rows: list[Row]) -> None:
        if rows:
            self.beginInsertRows(QModelIndex(), len(self.shown), len(self.shown) + len(rows) - 1)
            self.shown += rows
            self.endInsertRows()

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.shown)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        row = self.shown[index.row()]
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return f"{row.time} {row.lane.name} {row.ruling} {row.why}"
        return theme.tooltip(row.why) if role == Qt.ItemDataRole.ToolTipRole else None


class _RowList(QTableView):
    """A table of one column, since a list view lays all its rows out again when one is added."""

    def __init__(self, rows: _Rows) -> None:
        super().__init__(showGrid=False)
        self.setModel(rows)
        self.setItemDelegate(_RowPainter(self, rows))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTabKeyNavigation(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().setStretchLastSection(True)
        self.horizontalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(_LINE_HEIGHT)
        self.verticalHeader().hide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        following = self.following()
        lines = 1 if self.width() >= _ONE_LINE_FROM else 2
        self.verticalHeader().setDefaultSectionSize(lines * theme.scaled(_LINE_HEIGHT) + 4)
        super().resizeEvent(event)
        if following:
            self.scrollToBottom()

    def following(self) -> bool:
        """Someone who has scrolled back is left there."""
        return self.verticalScrollBar().value() == self.verticalScrollBar().maximum()


class _RowPainter(QStyledItemDelegate):
    """Time, seat and ruling, with the reason beside them if there is room and below if not."""

    def __init__(self, view: QTableView, rows: _Rows) -> None:
        super().__init__(view)
        self._rows = rows
        self._font = theme.font(12)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, area = self._rows.shown[index.row()], option.rect
        painter.fillRect(area.adjusted(0, 2, 2 - area.width(), -2), QColor(*_COLOURS[row.ruling]))
        painter.setFont(self._font)
        line_height, scaled = theme.scaled(_LINE_HEIGHT), theme.scaled
        below = area.height() > 2 * line_height
        why_at = (8, 1) if below else (scaled(244), 0)
        name_ends = area.width() if below else scaled(240)
        for (left, line), width, colour, text in (
            ((8, 0), scaled(60), palette.MUTED, row.time),
            ((scaled(72), 0), scaled(66), _COLOURS[row.ruling], tr(row.ruling)),
            ((scaled(140), 0), name_ends - scaled(140), row.lane.colour, row.lane.name),
            (why_at, area.width() - why_at[0], palette.TEXT, row.why),
        ):
            painter.setPen(QColor(*colour))
            fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, width)
            painter.drawText(area.left() + left, area.top() + (line + 1) * line_height - 1, fitted)
