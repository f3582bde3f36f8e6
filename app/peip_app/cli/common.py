"""What the commands share: options, exit statuses, and the two ways of speaking."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from peip.encoding import encode
from peip.errors import BadInput, quoted

CHECK_FAILED, BAD_INPUT = 1, 2

Game = Annotated[str, typer.Argument(metavar="GAME")]
OptionalGame = Annotated[str | None, typer.Argument(metavar="[GAME]", show_default=False)]
File = Annotated[Path, typer.Argument(metavar="FILE")]
Folder = Annotated[Path, typer.Argument(metavar="DIR")]
GameOption = Annotated[str, typer.Option("--game", metavar="GAME")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
SeedText = Annotated[
    str | None,
    typer.Option("--seed", metavar="S", help="Any text. Without it, a sealed seed is drawn."),
]
RuleChanges = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME=VALUE", help="Change a rule number, as in match_ticks=1800."),
]
Jobs = Annotated[
    int | None, typer.Option(metavar="N", min=1, max=512, help="Workers.  [default: every core]")
]
RuleShift = Annotated[
    bool,
    typer.Option("--rule-shift", help="Let one rule number change, unannounced, in mid-match."),
]


def rule_changes(options: list[str] | None, shifting_game: str | None = None) -> dict[str, object]:
    changes: dict[str, object] = {}
    if shifting_game:
        from peip.referee.seating import shift_rules
        from peip.registry import load_game

        if not (changes := shift_rules(load_game(shifting_game))):
            raise BadInput(f"--rule-shift: {shifting_game} has no rule that shifts")
    for option in options or ():
        name, equals, value = (part.strip() for part in option.partition("="))
        if not equals or name in changes:
            raise BadInput(f"--rule {quoted(option)}: give each number once, as NAME=VALUE")
        changes[name] = value
    return changes


def tell(message: str) -> None:
    print(message, file=sys.stderr)


@contextmanager
def progress_bar(unit: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a function of how many are done, and of how many. Off a terminal it prints tenths."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console, told = Console(stderr=True), {0}
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    silent = not sys.stderr.isatty()
    with Progress(*columns, console=console, transient=True, disable=silent) as bar:
        task = bar.add_task(unit, total=None)

        def show(done: int, total: int) -> None:
            bar.update(task, completed=done, total=total)
            if silent and (tenth := done * 10 // max(total, 1)) not in told:
                told.add(tenth)
                tell(f"{done:,} of {total:,} {unit}")

        yield show


def print_json(value: object, indent: int = -1) -> None:
    sys.stdout.buffer.write(msgspec.json.format(encode(value), indent=indent) + b"\n")


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich.console import Console
    from rich.table import Table

    table = Table(*headings, box=None, pad_edge=False, show_header=any(headings))
    for row in rows:
        table.add_row(*("-" if cell is None else str(cell) for cell in row))
    # No markup, so that a user's text stays text; and no width, so that no figure is cut short.
    console = Console(markup=False, emoji=False, highlight=False, width=10_000)
    with console.capture() as captured:
        console.print(table)
    print("\n".join(line.rstrip() for line in captured.get().splitlines()))


def print_result(json: bool, data: Mapping[str, object], *lines: str) -> None:
    if json:
        print_json(data)
    else:
        print(*lines, sep="\n")


def print_rows(
    json: bool, name: str, keys: Sequence[str], rows: Sequence[Sequence[object]]
) -> None:
    if json:
        print_json({name: [dict(zip(keys, row, strict=True)) for row in rows]})
    else:
        print_table(keys, rows)
