"""Writing CSV that a spreadsheet reads as it is meant."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter
from typing import TextIO

from peip.records.result import Result

_MATCH_COLUMNS = (
    "id",
    "played_at",
    "purpose",
    "synthetic",
    "game",
    "rules_hash",
    "seed",
    "seed_kind",
    "ticks",
    "state_hash",
)
_SEAT_COLUMNS = (
    "player",
    "player_version",
    "kind",
    "score",
    "status",
    "reason",
    "profile.id",
    "profile.version",
    "profile.hash",
    "mode",
    "privilege_types",
    "observation_rate",
    "temporal_mode",
    "isolation",
    "actions.accepted",
    "actions.rejected",
    "peak_apm",
    "min_reaction_ms",
    "team",
    "observations",
    "perturbation",
)
_HEADINGS = (
    *_MATCH_COLUMNS,
    "seat",
    *(name.replace(".", "_") for name in _SEAT_COLUMNS),
    "rules_version",
)


def csv_bytes(rows: Iterable[Sequence[object]]) -> bytes:
    writer = csv.writer(text := io.StringIO(), lineterminator="\n")
    writer.writerows(map(_cell, row) for row in rows)
    return text.getvalue().encode()


def result_rows(results: Iterable[Result]) -> Iterator[dict[str, object]]:
    """One for each seat of each match."""
    of_match, of_seat = attrgetter(*_MATCH_COLUMNS), attrgetter(*_SEAT_COLUMNS)
    for result in results:
        for index, seat in enumerate(result.seats):
            values = map(_flat, [*of_match(result), index, *of_seat(seat), result.rules_version])
            yield dict(zip(_HEADINGS, values, strict=True))


def write_results(results: Iterable[Result], file: TextIO) -> None:
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(_HEADINGS)
    writer.writerows(map(_cell, row.values()) for row in result_rows(results))


def _flat(value: object) -> object:
    return " ".join(map(str, value)) if isinstance(value, list) else value


def _cell(value: object) -> object:
    if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{value}"  # or a spreadsheet would run it as a formula
    return _flat(value)
