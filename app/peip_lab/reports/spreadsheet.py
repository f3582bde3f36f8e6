"""Writing CSV that a spreadsheet reads as it is meant."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter
from typing import TextIO

from peip.encoding import encode
from peip.records.result import Result, SeatResult
from peip.transcript import Usage

_FORMULA_STARTS = frozenset("=+-@")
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
_SOURCE_COLUMNS = (
    "library",
    "library_version",
    "arguments",
    "repeats",
    "pairs",
    "person_sees_more",
    "ending",
)
_PARTNER_COLUMNS = {
    "partner": "player",
    "partner_version": "player_version",
    "partner_profile_id": "profile.id",
    "partner_profile_hash": "profile.hash",
    "partner_status": "status",
}
_HEADINGS = (
    *_MATCH_COLUMNS,
    "seat",
    *(name.replace(".", "_") for name in _SEAT_COLUMNS),
    "rules_version",
    "verdict",
    *_SOURCE_COLUMNS,
    *("input", "clock", "interval_ms", "model"),
    *(f"usage_{name}" for name in Usage.__struct_fields__),
    *_PARTNER_COLUMNS,
)


def csv_bytes(rows: Iterable[Sequence[object]]) -> bytes:
    writer = csv.writer(text := io.StringIO(), lineterminator="\n")
    writer.writerows(map(_flat, _cells(row)) for row in rows)
    return text.getvalue().encode()


def result_rows(results: Iterable[Result]) -> Iterator[dict[str, object]]:
    """One for each seat of each match."""
    return (dict(zip(_HEADINGS, values, strict=True)) for values in _values(results))


def write_results(results: Iterable[Result], file: TextIO) -> None:
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(_HEADINGS)
    writer.writerows(map(_cells, _values(results)))


def _values(results: Iterable[Result]) -> Iterator[list[object]]:
    of_match, of_seat = attrgetter(*_MATCH_COLUMNS), attrgetter(*_SEAT_COLUMNS)
    privileges = _HEADINGS.index("privilege_types")
    for result in results:
        last = result.rules_version, result.verdict, *_of_source(result)
        for index, seat in enumerate(result.seats):
            values = [*of_match(result), index, *of_seat(seat), *last, *_of_model(seat)]
            values += _of_partners(result, seat)
            values[privileges] = _flat(seat.privilege_types)
            yield values


def _of_source(result: Result) -> Iterator[object]:
    values = (result.source and getattr(result.source, name) for name in _SOURCE_COLUMNS)
    return (encode(each).decode() if isinstance(each, dict) else each for each in values)


def _of_model(seat: SeatResult) -> Iterator[object]:
    yield from (" ".join(seat.input), seat.clock, seat.interval_ms, seat.model)
    yield from (seat.usage and getattr(seat.usage, name) for name in Usage.__struct_fields__)


def _of_partners(result: Result, seat: SeatResult) -> Sequence[str | None]:
    partners = [each for each in result.seats if each.team == seat.team and each is not seat]
    if not partners:
        return [None] * len(_PARTNER_COLUMNS)
    return [" + ".join(map(attrgetter(name), partners)) for name in _PARTNER_COLUMNS.values()]


def _flat(value: object) -> object:
    return " ".join(map(str, value)) if isinstance(value, list) else value


def _cells(row: Iterable[object]) -> list[object]:
    """Text that a spreadsheet would run as a formula gets a quote."""
    return [
        f"'{value}" if isinstance(value, str) and value.lstrip()[:1] in _FORMULA_STARTS else value
        for value in row
    ]
