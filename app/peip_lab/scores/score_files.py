"""Scores from CSV files, as spreadsheets save them."""

import csv
import io
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from peip.errors import BadInput, quoted
from peip.textfile import read_text

MAX_BYTES = 32 * 1024 * 1024
_DELIMITERS = ",;\t|"
_HEADER_WITHIN = 30  # lines
_NUMBER = re.compile(r"[-+]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d{1,3})?", re.ASCII | re.IGNORECASE)
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}", re.ASCII)
_LARGEST = 1e100
_SUMMARIES = {"total", "totals", "grandtotal", "sum", "mean", "average", "median"}

Cells = tuple[int, list[str]]  # a row's line, and its cells in the order that was asked for


def read_humans(path: Path) -> dict[str, list[float]]:
    rows, scores = _read(path, ("participant", "score"))
    found: dict[str, list[float]] = defaultdict(list)
    spelt: dict[str, tuple[str, int]] = {}
    for (line, (name, _)), score in zip(rows, scores, strict=True):
        if not name:
            raise BadInput(f"{path}:{line}: this score has no participant")
        first, where = spelt.setdefault(_name_key(name), (name, line))
        if first != name:
            raise BadInput(
                f"{path}:{line}: is {quoted(name)} the {quoted(first)} of line {where}? "
                "Spell one person in one way"
            )
        found[name].append(score)
    return found


def read_agent(path: Path) -> list[float]:
    return _read(path, ("score",))[1]


def _name_key(name: str) -> str:
    """The same for two spellings that are more likely one person's than two people's."""
    return re.sub(r"[\s\0]", "", unicodedata.normalize("NFKC", name)).rstrip(".").casefold()


def _read(path: Path, columns: tuple[str, ...]) -> tuple[list[Cells], list[float]]:
    text = read_text(path, MAX_BYTES, "file of scores")
    try:
        delimiter, rows = _table(path, text, columns)
    except csv.Error as error:
        raise BadInput(f"{path}: not a CSV file: {error}") from None
    if not rows:
        raise BadInput(f"{path}: it has no scores under its header")
    texts = [(line, cells[-1].replace("\N{MINUS SIGN}", "-")) for line, cells in rows]
    for line, score in texts:
        if not _NUMBER.fullmatch(score) or abs(float(score.replace(",", "."))) > _LARGEST:
            what = f"{quoted(score)} is not a number" if score else "is empty"
            raise BadInput(f"{path}:{line}: the score {what}; mend it or delete the row")
    _check_decimal_marks(path, texts, delimiter)
    return rows, [float(score.replace(",", ".")) for _, score in texts]


def _header(path: Path, text: str, columns: tuple[str, ...]) -> tuple[int, str, list[str]]:
    """The first row that names every column, under the delimiter that cuts it most."""
    found = [
        (-len(names), line, delimiter, names)
        for delimiter in _DELIMITERS
        for line, cells in islice(_rows(text, delimiter), _HEADER_WITHIN)
        if set(columns) <= set(names := [cell.casefold() for cell in cells])
    ]
    if not found:
        raise BadInput(f"{path}:1: no header row has {' and '.join(map(quoted, columns))}")
    return min(found)[1:]


def _table(path: Path, text: str, columns: tuple[str, ...]) -> tuple[str, list[Cells]]:
    header, delimiter, names = _header(path, text, columns)
    if twice := next((column for column in columns if names.count(column) > 1), None):
        raise BadInput(f"{path}:{header}: two columns are called {twice}; rename one")
    if len(names) == 1:
        delimiter = ";"  # with one column, a comma can only be a decimal one
    rows = []
    for line, cells in _rows(text, delimiter):
        if any(cells[len(names) :]) and line > header:
            raise BadInput(
                f"{path}:{line}: more cells than the header has; is a decimal comma unquoted?"
            )
        if line > header and any(cells) and [cell.casefold() for cell in cells] != names:
            if _name_key(cells[0]).rstrip(":") in _SUMMARIES:
                raise BadInput(
                    f"{path}:{line}: {quoted(cells[0])} looks like a summary; delete or rename it"
                )
            padded = cells + [""] * len(names)
            rows.append((line, [padded[names.index(column)] for column in columns]))
    return (delimiter if len(names) > 1 else ""), rows


def _rows(text: str, delimiter: str) -> Iterator[Cells]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    for cells in reader:
        composed = (unicodedata.normalize("NFC", cell) for cell in cells)
        yield reader.line_num, [cell.strip().lstrip("\ufeff") for cell in composed]


def _check_decimal_marks(path: Path, texts: list[tuple[int, str]], delimiter: str) -> None:
    commas, points = ([each for each in texts if mark in each[1]] for mark in ",.")
    if commas and points:
        line, score = max(commas[0], points[0])
        raise BadInput(f"{path}:{line}: {quoted(score)} has another decimal mark than earlier rows")
    doubtful = points if delimiter == ";" else commas
    if doubtful and all(_GROUPED.fullmatch(score) for _, score in doubtful):
        line, score = doubtful[0]
        raise BadInput(
            f"{path}:{line}: {quoted(score)} could mean thousands or decimals; "
            "save the scores with no thousands separator, or with another number of decimals"
        )
