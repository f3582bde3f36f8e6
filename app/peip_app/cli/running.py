"""What the commands that run experiments share: their options, the run, and printing its report."""

import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from peip.errors import printable
from peip_app.cli.common import CHECK_FAILED, print_json, print_table, progress_bar, tell

if TYPE_CHECKING:
    from peip_lab.batch.bill import Bill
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
EstimateOnly = Annotated[
    bool, typer.Option("--estimate", help="Only say what its models' calls would come to.")
]
Fresh = Annotated[bool, typer.Option("--fresh", help="Play again what earlier runs have played.")]


def run_experiment(
    experiment: "Path | Experiment | int",
    out: Path | None,
    jobs: int | None,
    cluster: str | None,
    fresh: bool,
    json: bool,
    estimate: bool = False,
) -> None:
    import peip_lab

    if estimate:
        _print_bills(experiment, fresh, json)
        return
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
    print("\n".join(printable(line, 2000) for line in (shown.title, shown.banner) if line))
    for section in shown.sections:
        print(f"\n== {printable(section.title, 300)}")
        for text in section.text:
            print(textwrap.fill(printable(text, 5000), 100))
        for number, table in enumerate(section.tables):
            if number or section.text:
                print()
            rows = ([printable(c.text, _LONGEST_CELL) for c in row.cells] for row in table.rows)
            print_table(table.columns, rows)


def _print_bills(asked: "Path | Experiment | int", fresh: bool, json: bool) -> None:
    from peip_lab.experiments.experiment_run import estimate_bills
    from peip_lab.experiments.files import read_experiment
    from peip_lab.experiments.runs import Runs
    from peip_lab.storage.store import Store

    experiment = read_experiment(asked) if isinstance(asked, Path) else asked
    if isinstance(experiment, int):
        experiment = Runs(Store()).experiment(experiment)
    bills = estimate_bills(Store(), experiment, fresh)
    if json:
        print_json({"estimates": bills})
    else:
        print("\n".join(_in_words(bills)) or "No model has a match to play, so there is no bill.")


def _in_words(bills: "list[Bill]") -> list[str]:
    from peip_lab.batch.bill import ASSUMPTIONS

    return [*(bill.in_words() for bill in bills), ASSUMPTIONS] if bills else []


def _news(progress: "Progress") -> Iterator[str]:
    yield from _in_words(progress.bills)
    for reason in progress.voids:
        yield f"A match is void. {reason}"
    if found := progress.found:
        yield f"{found:,} of {progress.total:,} matches were played earlier, by the same code."
    if progress.trace:
        yield f"An agent forfeited. The end of its log:\n{progress.trace}"
