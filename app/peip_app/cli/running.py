"""What the commands that run experiments share: their options, the run, and printing its report."""

import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from peip.errors import printable
from peip_app.cli.common import CHECK_FAILED, print_json, print_table, progress_bar, tell

if TYPE_CHECKING:
    from peip_lab.batch.runner import Progress
    from peip_lab.experiments.experiment import Experiment
    from peip_lab.reports.document import Report

_INTERRUPTED = 130
_LONGEST_CELL = 110

SeedSet = Annotated[
    str | None, typer.Option("--seeds", metavar="SEEDS", help="0-59, a list, or sealed:60.")
]
Quick = Annotated[bool, typer.Option("--quick", help="Few seeds: only a guide.")]
Out = Annotated[
    Path | None, typer.Option(metavar="DIR", help="For the report.  [default: in the data folder]")
]
Cluster = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Of a Dask scheduler.")]
Fresh = Annotated[bool, typer.Option("--fresh", help="Play again what earlier runs have played.")]


def run_experiment(
    experiment: "Path | Experiment | int",
    out: Path | None,
    jobs: int | None,
    cluster: str | None,
    fresh: bool,
    json: bool,
) -> None:
    import peip_lab

    told: set[str] = set()
    try:
        with progress_bar("matches") as bar:

            def show(progress: "Progress") -> None:
                for message in _news(progress):
                    if message not in told:
                        told.add(message)
                        tell(message)
                bar(progress.done, progress.total)

            run = peip_lab.run_experiment(
                experiment, out, jobs=jobs, cluster=cluster, fresh=fresh, progress=show
            )
    except KeyboardInterrupt:
        tell("Stopped. What was played is kept: the same command goes on from here.")
        raise typer.Exit(_INTERRUPTED) from None
    if isinstance(experiment, int) and run.number != experiment:
        tell(f"The code has changed since run {experiment}, so this is run {run.number}.")
    print_report(run.report, json, run=run.number, report=str(run.page))
    tell(f"The report is {run.page}")
    if not run.report.holds:
        raise typer.Exit(CHECK_FAILED)


def print_report(shown: "Report", json: bool, **more: object) -> None:
    if json:
        print_json(shown.data | more)
        return
    print("\n".join(printable(line, 300) for line in (shown.title, shown.banner) if line))
    for section in shown.sections:
        print(f"\n== {printable(section.title, 300)}")
        for text in section.text:
            print(textwrap.fill(printable(text, 5000), 100))
        for number, table in enumerate(section.tables):
            if number or section.text:
                print()
            rows = ([printable(c.text, _LONGEST_CELL) for c in row.cells] for row in table.rows)
            print_table(table.columns, rows)


def _news(progress: "Progress") -> Iterator[str]:
    if found := progress.found:
        yield f"{found:,} of {progress.total:,} matches were played earlier, by the same code."
    if progress.trace:
        yield f"An agent forfeited. The end of its log:\n{progress.trace}"
