"""A report on the screen. While its shape stays the same, it is redrawn in place."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QTableWidgetItem, QVBoxLayout, QWidget

from peip_app import theme
from peip_app.lab.chart import ChartView
from peip_app.translation import tr
from peip_lab.reports.document import Report, Section, Table

_MOST_ROWS = 200
_WIDEST_COLUMN = 520
_HINT = tr("Double-click, or press Enter, to watch a match.")


class TableView(theme.RowTable):
    match_chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._table = Table("", [], [])
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWordWrap(False)
        self.verticalHeader().setDefaultSectionSize(theme.scaled(24))
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        self.cellActivated.connect(self._open)

    def fill(self, table: Table) -> None:
        if table == self._table:
            return
        self._table, rows = table, table.rows[:_MOST_ROWS]
        self.setColumnCount(len(table.columns))
        self.setRowCount(len(rows))
        self.setHorizontalHeaderLabels(table.columns)
        for down, row in enumerate(rows):
            for across, cell in enumerate(row.cells):
                item = QTableWidgetItem(cell.text)
                item.setToolTip(theme.tooltip(_HINT if cell.match or row.match else cell.text))
                self.setItem(down, across, item)
        header = self.horizontalHeader()
        for across in range(self.columnCount()):
            width = max(self.sizeHintForColumn(across), header.sectionSizeHint(across))
            self.setColumnWidth(across, min(width + 14, _WIDEST_COLUMN))
        self.setFixedHeight(header.sizeHint().height() + self.verticalHeader().length() + 10)

    def _open(self, down: int, across: int) -> None:
        row = self._table.rows[down]
        if match := row.cells[across].match or row.match:
            self.match_chosen.emit(match)


class _SectionView(QWidget):
    def __init__(self, section: Section, chosen: "ReportView") -> None:
        super().__init__()
        self._text = theme.label(role="muted")
        self._tables = [TableView() for _ in section.tables]
        self._charts = [ChartView() for _ in section.charts]
        grid = QGridLayout()
        wide = any(chart.kind == "dots" for chart in section.charts) or len(section.charts) == 1
        for number, chart in enumerate(self._charts):
            grid.addWidget(chart, *divmod(number, 1 if wide else 3))
        for table in self._tables:
            table.match_chosen.connect(chosen.match_chosen)
        title = theme.label(section.title, "section")
        self.setLayout(theme.column(title, self._text, grid, *self._tables, margins=(0, 8, 0, 8)))

    def fill(self, section: Section) -> None:
        theme.show_text(self._text, " ".join(section.text))
        for table_view, table in zip(self._tables, section.tables, strict=True):
            table_view.fill(table)
        for chart_view, chart in zip(self._charts, section.charts, strict=True):
            chart_view.draw(chart)


class ReportView(QWidget):
    match_chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.title = theme.label(role="heading")
        self.banner = theme.label(role="warning")
        self._sections: dict[tuple[object, ...], _SectionView] = {}
        self._list = QVBoxLayout()
        column = theme.column(self.title, self.banner, self._list)
        column.addStretch(1)  # or the sections of a short report share out the spare room
        self._page = theme.scrolling(theme.holding(column, 8))
        self._page.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayout(theme.column(self._page))

    def say(self, title: str, text: str = "") -> None:
        sections = [Section("", [text])] if text else []
        self.show_report(Report(title=title, sections=sections, data={}))

    def show_report(self, report: Report) -> None:
        if report.title != self.title.text():
            self._page.verticalScrollBar().setValue(0)
        self.title.setText(report.title)
        theme.show_text(self.banner, report.banner)
        wanted = {_shape(section): section for section in report.sections}
        for shape in self._sections.keys() - wanted.keys():
            gone = self._sections.pop(shape)
            gone.setParent(None)
            gone.deleteLater()
        for place, (shape, section) in enumerate(wanted.items()):
            if shape not in self._sections:
                self._sections[shape] = _SectionView(section, self)
                self._list.insertWidget(place, self._sections[shape])
            self._sections[shape].fill(section)


def _shape(section: Section) -> tuple[object, ...]:
    charts = [(chart.name, chart.kind) for chart in section.charts]
    return section.title, len(section.tables), *charts
