"""Writing CSV that a spreadsheet reads as it is meant."""

import csv
import io
from collections.abc import Iterable, Sequence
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
)


def csv_bytes(rows: Iterable[Sequence[object]]) -> bytes:
    writer = csv.writer(text := io.StringIO(), lineterminator="\n")
    writer.writerows(map(_cell, row) for row in rows)
    return text.getvalue().encode()


def write_results(results: Iterable[Result], file: TextIO) -> None:
    """One row for each seat of each match."""
    of_match, of_seat = attrgetter(*_MATCH_COLUMNS), attrgetter(*_SEAT_COLUMNS)
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow([*_MATCH_COLUMNS, "seat", *(name.replace(".", "_") for name in _SEAT_COLUMNS)])
    for result in results:
        for index, seat in enumerate(result.seats):
            writer.writerow(map(_cell, [*of_match(result), index, *of_seat(seat)]))


def _cell(value: object) -> object:
    if isinstance(value, list):
        return " ".join(map(str, value))
    if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{value}"  # or a spreadsheet would run it as a formula
    return value
