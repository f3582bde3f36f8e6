"""A report as files: one self-contained page, with its tables, figures and data beside it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path

import msgspec

from peip.encoding import encode
from peip.errors import BadInput
from peip.players.own_files import MANIFEST
from peip.textfile import make_folder, write_file
from peip_lab.reports.document import Report, Table
from peip_lab.reports.spreadsheet import csv_bytes

PAGE = "report.html"


def check_folder(folder: Path) -> None:
    """Before any work is done."""
    make_folder(folder)
    if not (folder / MANIFEST).exists() and any(folder.iterdir()):
        raise BadInput(f"{folder}: it holds other files; choose a new or empty folder")
    write_file(folder / MANIFEST, "\n".join(_written_before(folder)).encode())


def write_report(
    report: Report,
    folder: Path,
    sources: Mapping[str, str],
    more: Iterable[tuple[str, bytes]] = (),
) -> Path:
    """`sources` are the files that run it again. Returns the page."""
    write_folder(folder, chain(_files(report, sources), more))
    return folder / PAGE


def write_folder(folder: Path, files: Iterable[tuple[str, bytes]]) -> None:
    """In place of what was written there before."""
    check_folder(folder)
    for name in _written_before(folder):
        (folder / name).unlink(missing_ok=True)
    with (folder / MANIFEST).open("w", encoding="utf-8") as manifest:
        for name, content in files:
            print(name, file=manifest, flush=True)  # first, so that a stopped run is undone too
            make_folder((folder / name).parent)
            (folder / name).write_bytes(content)


def _written_before(folder: Path) -> list[str]:
    """Only these may be replaced."""
    manifest = folder / MANIFEST
    names = manifest.read_text("utf-8", "replace").split() if manifest.exists() else []
    return [name for name in names if (folder / name).resolve().is_relative_to(folder.resolve())]


def _files(report: Report, sources: Mapping[str, str]) -> Iterator[tuple[str, bytes]]:
    from jinja2 import Environment
    from markupsafe import Markup

    from peip_lab.reports.figures import svg

    charts = [chart for section in report.sections for chart in section.charts]
    figures = {chart.name: svg(chart, report.banner) for chart in charts}
    page = Path(__file__).with_name("page.html").read_text("utf-8")
    template = Environment(autoescape=True).from_string(page)
    marked = {name: Markup(figure) for name, figure in figures.items()}
    yield PAGE, template.render(report=report, figures=marked, sources=sources).encode()
    yield "report.json", msgspec.json.format(encode(report.data), indent=1) + b"\n"
    yield from ((f"figures/{name}.svg", figure.encode()) for name, figure in figures.items())
    yield from ((name, text.encode()) for name, text in sources.items())
    for table in (table for section in report.sections for table in section.tables):
        yield f"tables/{table.name}.csv", csv_bytes(_csv_rows(table, report.banner))


def _csv_rows(table: Table, banner: str) -> Iterator[Sequence[object]]:
    """A column of estimates becomes four: the value, its two bounds, and n."""
    wide = [any(row.cells[n].figure for row in table.rows) for n in range(len(table.columns))]
    heading = []
    for column, is_wide in zip(table.columns, wide, strict=True):
        heading += [column, *(f"{column} {part}" for part in ("low", "high", "n") if is_wide)]
    yield [*heading, "warning"] if banner else heading
    for row in table.rows:
        values: list[object] = []
        for cell, is_wide in zip(row.cells, wide, strict=True):
            if (figure := cell.figure) and figure.value is not None:
                values += [figure.value, *(figure.interval or (None, None)), figure.n]
            else:
                plain = cell.text if cell.number is None else cell.number
                values += [plain, None, None, None] if is_wide else [plain]
        yield [*values, banner] if banner else values
