"""`peip audit`: the twin-world audit."""

import shlex
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from peip.errors import BadInput
from peip_app.cli.common import CHECK_FAILED, Json, print_json

if TYPE_CHECKING:
    from peip.audit.report import Finding, Report


def audit(
    game: Annotated[str, typer.Argument(metavar="GAME")],
    profile: Annotated[str, typer.Option("--profile", metavar="PROFILE")] = "open-cognition",
    pairs: Annotated[int, typer.Option(metavar="N", min=1, max=10**9)] = 600,
    pixels: Annotated[
        bool, typer.Option("--pixels", help="Compare what a person would see too. It is slow.")
    ] = False,
    seed: Annotated[
        str | None, typer.Option(metavar="S", help="Only this finding's match.")
    ] = None,
    tick: Annotated[int | None, typer.Option(metavar="T", help="Only this finding's tick.")] = None,
    json: Json = False,
) -> None:
    """Check that nothing hidden changes what a seat receives. Status 1 on a finding."""
    from rich.console import Console
    from rich.progress import Progress

    from peip.audit import run
    from peip.profiles.loading import load_profile
    from peip.registry import load_game
    from peip_app.audit_taps import taps_for

    if tick is not None and seed is None:
        raise BadInput("--tick needs the --seed of the same finding")
    chosen, loaded = load_game(game), load_profile(profile)
    taps = taps_for(game, pixels)
    with Progress(
        console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()
    ) as bar:
        task = bar.add_task("pairs", total=pairs)
        report = run.audit(
            chosen,
            loaded,
            pairs,
            taps=taps,
            seed=seed,
            tick=tick,
            progress=lambda: bar.advance(task),
        )
    if json:
        print_json(report)
    else:
        again = ["peip", "audit", game, "--profile", profile, *["--pixels"] * pixels]
        _print_report(report, chosen.tick_rate, again)
    if not report.clean:
        raise typer.Exit(CHECK_FAILED)


def _print_report(report: "Report", tick_rate: int | None, again: list[str]) -> None:
    def details(finding: "Finding") -> str:
        command = shlex.join([*again, "--seed", finding.seed, "--tick", str(finding.tick)])
        return (
            f"  the worlds differed in: {', '.join(finding.fields) or 'nothing, at first'}\n"
            f"  seat {finding.seat}, tick {finding.shown_at}, found {finding.times}×\n"
            f"  again: {command}"
        )

    for leak in report.leaks:
        print(f"Leak: {leak.hidden} shows in {leak.surfaced}\n{details(leak)}")
    for spot in report.blind_spots:
        print(f"Blind spot: a change in {spot.hidden} did not show\n{details(spot)}")
    for fault in report.faults:
        print(f"Fault: {fault}")
    found = f"{len(report.leaks)} kinds of leak" if report.leaks else "no leak"
    length = (
        f"{report.median_ticks / tick_rate:.1f} s"
        if tick_rate
        else f"{report.median_ticks:g} turns"
    )
    print(
        f"{report.game} under {report.profile}: {found} in "
        f"{report.observations:,} observations from {report.pairs:,} pairs of twins, which ran "
        f"{length} at the median.\n{report.visible_changes:,} visible changes were checked to show."
    )
