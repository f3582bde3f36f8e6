"""What the commands share: options, exit statuses, and the two ways of speaking."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import zip_longest
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from peip.encoding import encode
from peip.errors import BadInput, quoted

CHECK_FAILED, BAD_INPUT = 1, 2

_json_output: int | None = None  # the descriptor of the real standard output, once it is reserved


def reserve_output(wanted: bool = True) -> bool:
    """Keep standard output for `print_json`. All else that is written there goes to standard error.

    This works on the descriptor and is never undone, so that it holds for C libraries, for the
    lab's workers and for exit handlers too.
    """
    global _json_output
    if wanted and sys.stdout is sys.__stdout__:  # or it is reserved already, or our caller's
        _json_output = os.dup(1)
        os.dup2(2, 1)
        sys.stdout = sys.stderr
    return wanted


Game = Annotated[str, typer.Argument(metavar="GAME")]
OptionalGame = Annotated[str | None, typer.Argument(metavar="[GAME]", show_default=False)]
File = Annotated[Path, typer.Argument(metavar="FILE")]
Folder = Annotated[Path, typer.Argument(metavar="DIR")]
GameOption = Annotated[str, typer.Option("--game", metavar="GAME")]
Json = Annotated[
    bool, typer.Option("--json", callback=reserve_output, help="Print one JSON object.")
]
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
    text = msgspec.json.format(encode(value), indent=indent) + b"\n"
    if _json_output is None:
        sys.stdout.buffer.write(text)
        return
    with open(_json_output, "wb", closefd=False) as output:
        output.write(text)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Not by rich's Table, which takes a millisecond a row."""
    from rich.cells import cell_len

    lines: list[Sequence[str]] = [headings] if any(headings) else []
    for row in rows:
        cells = (("-" if cell is None else str(cell)).splitlines() or [""] for cell in row)
        lines += zip_longest(*cells, fillvalue="")
    widths = [max(map(cell_len, set(column))) for column in zip_longest(*lines, fillvalue="")]
    for line in lines:
        pairs = zip(line, widths, strict=False)
        print("  ".join(text + " " * (width - cell_len(text)) for text, width in pairs).rstrip())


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
