"""`peip audit`: the twin-world audit, or for an outside game the parity audit."""

from itertools import count
from typing import TYPE_CHECKING, Annotated

import typer

from peip.command_lines import for_the_shell
from peip.errors import BadInput, counted
from peip_app.cli import parity
from peip_app.cli.common import CHECK_FAILED, Game, Json, print_json, progress_bar

if TYPE_CHECKING:
    from peip.audit.report import Finding, Report


_FEW_PAIRS = 200


def audit(
    game: Game,
    profile: Annotated[str, typer.Option("--profile", metavar="PROFILE")] = "open-cognition",
    pairs: Annotated[int, typer.Option(metavar="N", min=1, max=10**9)] = 600,
    pixels: Annotated[
        bool, typer.Option("--pixels", help="Compare what a person would see too. It is slow.")
    ] = False,
    wire: Annotated[
        bool, typer.Option("--wire", help="Compare the bytes that a browser would be sent too.")
    ] = False,
    text: Annotated[
        bool, typer.Option("--text", help="Compare the requests that a model would be sent too.")
    ] = False,
    seed: Annotated[
        str | None, typer.Option(metavar="S", help="Only this finding's match.")
    ] = None,
    tick: Annotated[int | None, typer.Option(metavar="T", help="Only this finding's tick.")] = None,
    json: Json = False,
) -> None:
    """Check that nothing hidden changes what a seat receives. Status 1 on a finding."""
    from peip import run_audit
    from peip.outside.names import is_outside
    from peip.registry import load_game

    if tick is not None and seed is None:
        raise BadInput("--tick needs the --seed of the same finding")
    chosen, done = load_game(game), count(1)
    with progress_bar("pairs") as show:
        report = run_audit(
            chosen,
            profile,
            pairs,
            pixels=pixels,
            wire=wire,
            text=text,
            seed=seed,
            tick=tick,
            progress=lambda: show(next(done), pairs),
        )
    if json:
        print_json(report)
    elif is_outside(game):
        parity.print_report(report)
    else:
        again = ["peip", "audit", game, "--profile", profile]
        again += ["--pixels"] * pixels + ["--wire"] * wire + ["--text"] * text
        _print_report(report, chosen.tick_rate, again)
    if not report.clean:
        raise typer.Exit(CHECK_FAILED)


def _print_report(report: "Report", tick_rate: int | None, again: list[str]) -> None:
    def details(finding: "Finding") -> str:
        command = for_the_shell([*again, "--seed", finding.seed, "--tick", str(finding.tick)])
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
    found = f"{counted(len(report.leaks), 'kind')} of leak" if report.leaks else "no leak"
    ticks = report.median_ticks
    length = f"{ticks / tick_rate:.1f} s of game time" if tick_rate else counted(ticks, "turn")
    print(
        f"{report.game} (rules {report.rules_hash[:8]}) under {report.profile} "
        f"({report.profile_hash[:8]}): {found} in {counted(report.observations, 'observation')}.\n"
        f"They came from {counted(report.pairs, 'pair')} of twins; the median pair ran {length}.\n"
        f"{counted(report.visible_changes, 'visible change')} had to show."
    )
    if report.clean and report.pairs < _FEW_PAIRS:
        print(f"So few pairs can miss a leak; use at least {_FEW_PAIRS} before you rely on this.")
