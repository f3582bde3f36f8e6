"""What a report is made of. Finished ones are stored, so add fields and rename none."""

from collections.abc import Iterable
from typing import Any, Literal

from msgspec import Struct

from peip_lab.stats.estimates import Estimate


class Cell(Struct, frozen=True, omit_defaults=True):
    """Text for people, and the figure behind it for a spreadsheet."""

    text: str
    figure: Estimate | None = None
    number: float | None = None
    match: str | None = None  # to open in place of its row's


class Row(Struct, frozen=True, omit_defaults=True):
    cells: list[Cell]
    match: str | None = None  # a stored match to open


class Table(Struct, frozen=True):
    name: str  # of its file
    columns: list[str]
    rows: list[Row]


class Curve(Struct, frozen=True):
    label: str
    points: list[tuple[float, Estimate]]

    @property
    def known(self) -> list[tuple[float, float, float, float]]:
        """The points that have a value: x, that value, and the two ends of its interval."""
        return [
            (x, y.value, *(y.interval or (y.value, y.value)))
            for x, y in self.points
            if y.value is not None
        ]


class Chart(Struct, frozen=True, kw_only=True):
    name: str
    # dots: a row for each of `names`, by its number. heat: a row and a column; a curve is a row
    kind: Literal["line", "dots", "scatter", "heat"]
    x_label: str
    y_label: str
    curves: list[Curve]
    names: list[str] = []
    guide: Literal["", "zero", "diagonal"] = ""

    @property
    def cells(self) -> list[tuple[float, int, float, float]]:
        """Of a heat map: each known value's column and row, itself, and its shade from −1 to 1."""
        known = [(x, y, value) for y, row in enumerate(self.curves) for x, value, *_ in row.known]
        largest = max((abs(value) for _, _, value in known), default=0) or 1
        return [(x, y, value, value / largest) for x, y, value in known]


class Section(Struct, frozen=True):
    title: str
    text: list[str] = []
    tables: list[Table] = []
    charts: list[Chart] = []


class Report(Struct, frozen=True, kw_only=True):
    version: int = 1
    title: str
    banner: str = ""  # a warning that must stand on every page
    sections: list[Section]
    data: dict[str, Any]  # what `--json` prints
    holds: bool = True  # whether every check did


def percent(estimate: Estimate) -> Cell:
    return Cell(estimate.text(percent=True), estimate)


def row(*values: object, match: str | None = None) -> Row:
    return Row(list(map(_cell, values)), match)


def table_of(name: str, columns: list[str], pairs: Iterable[tuple[str, object]]) -> Table:
    return Table(name, columns, [row(*pair) for pair in pairs])


def line_chart(name: str, x_label: str, y_label: str, curves: list[Curve]) -> Chart:
    return Chart(name=name, kind="line", x_label=x_label, y_label=y_label, curves=curves)


def dot_chart(name: str, label: str, estimates: dict[str, Estimate]) -> Chart:
    curves, names = [Curve("", list(enumerate(estimates.values())))], list(estimates)
    return Chart(
        name=name, kind="dots", x_label=label, y_label="", curves=curves, names=names, guide="zero"
    )


def heat_chart(name: str, x_label: str, y_label: str, rows: dict[str, list[Estimate]]) -> Chart:
    """Its columns have the names of its rows."""
    curves = [Curve(label, list(enumerate(estimates))) for label, estimates in rows.items()]
    return Chart(
        name=name, kind="heat", x_label=x_label, y_label=y_label, curves=curves, names=list(rows)
    )


def _cell(value: object) -> Cell:
    if isinstance(value, Cell):
        return value
    if isinstance(value, Estimate):
        return Cell(value.text(), value)
    if isinstance(value, int | float) and not isinstance(value, bool):
        return Cell(f"{value:,}" if isinstance(value, int) else f"{value:.4g}", number=value)
    return Cell("" if value is None else str(value))
