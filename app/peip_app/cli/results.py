"""`peip results`: the stored matches."""

import sys
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Annotated

import typer

from peip.errors import BadInput, printable
from peip.outside.names import is_outside
from peip_app.cli.common import Json, print_json, print_table, tell

if TYPE_CHECKING:
    from peip.records.result import Result, SeatResult

_PAGE = 50
_LONGEST_NAME = 100
_LAST_HELP = f"Only the newest N.  [default: {_PAGE} in a table, all as CSV or JSON]"


def results(
    last: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=1,
            max=10**9,
            help=_LAST_HELP,
        ),
    ] = None,
    csv: Annotated[bool, typer.Option("--csv", help="Print CSV, a row for each seat.")] = False,
    json: Json = False,
) -> None:
    """List the stored matches, the oldest first."""
    from peip_lab.reports.spreadsheet import write_results
    from peip_lab.storage.store import Store

    if csv and json:
        raise BadInput("give --csv or --json, not both")
    store = Store()
    stored = store.results(last if last or csv or json else _PAGE)
    for path in store.unsaved():
        tell(f"Not listed, since the store could not take it in: {path}")
    if json:
        print_json({"matches": stored})
    elif csv:
        write_results(stored, sys.stdout)
    elif stored:
        print_table(("id", "played (UTC)", "game", "score", "seats", "notes"), map(_row, stored))
        if not last and (total := store.count()) > len(stored):
            sys.stdout.flush()
            tell(f"The newest {_PAGE} of {total:,}. --last N shows more; --csv and --json, all.")
    else:
        tell("No matches yet. Try `peip play`, or `peip match duel scout greedy`.")


def _row(result: "Result") -> tuple[str, ...]:
    teams = {seat.team: [s for s in result.seats if s.team == seat.team] for seat in result.seats}
    return (
        result.id[:8],
        result.played_at[:16].replace("T", " "),
        printable(result.game, _LONGEST_NAME),
        f"{result.seats[0].score:+g}",
        " vs ".join(" + ".join(map(_seat, team)) for team in teams.values()),
        "; ".join(_notes(result)),
    )


def _seat(seat: "SeatResult") -> str:
    marks = [seat.profile.id] if seat.kind == "agent" else []
    if seat.privilege_types:
        from peip_app.descriptions import privilege, privilege_in_words

        types = seat.privilege_types
        marks.append(f"{privilege(types)}: {privilege_in_words(types)}")
    if seat.temporal_mode == "native":
        marks.append("native rate")
    marks += seat.marks
    return f"{seat.player} ({', '.join(marks)})" if marks else seat.player


def _notes(result: "Result") -> Iterator[str]:
    if result.synthetic:
        yield "synthetic"
    if result.void:
        yield "void"
    if result.purpose == "scale":
        yield "for the scale"
    if is_outside(result.game):  # never loaded: it may name anyone's code
        yield from _of_outside_game(result)
    elif result.rules_hash != _standard_rules(result.game):
        yield "other rules"
    for seat in result.seats:
        if seat.forfeited:
            yield f"{seat.player} {seat.reason}"
            if sum(each.team == seat.team for each in result.seats) > 1:
                yield f"so all of team {seat.team} loses, whatever the score"
        if seat.too_slow:
            yield f"{seat.player} would not keep up live"


def _of_outside_game(result: "Result") -> Iterator[str]:
    yield f"verdict {result.verdict}"
    if source := result.source:
        yield printable(f"{source.library} {source.library_version}", _LONGEST_NAME)
        if source.person_sees_more:
            yield "a person sees more"
        if not source.repeats:
            yield "not verifiable"
    yield f"rules {printable(result.rules_hash[:6], 6)}"


@cache
def _standard_rules(name: str) -> str | None:
    from peip.records.recording import rules_hash
    from peip.registry import load_game

    try:
        game = load_game(name)
    except BadInput:  # its package is gone, or broken
        return None
    return rules_hash(game, game.numbers_type())
