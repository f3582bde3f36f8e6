"""`peip` and `peip play`: open the window."""

from typing import Annotated

import typer

from peip.errors import BadInput
from peip_app.cli.common import RuleChanges, RuleShift, SeedText, rule_changes


def start_screen(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """People and agents play one game through one interface. With no command, opens the window."""
    if version:
        from importlib import metadata

        print(metadata.version("peip-arena"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        _check_machine()
        from peip_app.window.launch import run_window

        run_window(None)


def play(
    game: Annotated[str | None, typer.Argument(metavar="[GAME]", show_default=False)] = None,
    vs: Annotated[
        str | None, typer.Option(metavar="AGENT", help="[default: the reference opponent]")
    ] = None,
    profile: Annotated[
        str,
        typer.Option("--profile", metavar="PROFILE", help="The agent's: a name or a YAML file."),
    ] = "human-like",
    seed: SeedText = None,
    rule: RuleChanges = None,
    rule_shift: RuleShift = False,
    seal_lane: Annotated[
        bool, typer.Option("--seal-lane", help="Let the panels show only the opponent's limits.")
    ] = False,
) -> None:
    """Open the window straight into a match."""
    from peip_app.window.plan import plan_match

    plan = plan_match(game, vs, profile, seed, rule_changes(rule, rule_shift), seal_lane)
    _check_machine()
    from peip_app.window.launch import run_window

    run_window(plan)


def _check_machine() -> None:
    """Qt would abort, and blame the wrong library."""
    from peip_app import machine

    if problem := machine.describe(machine.lacks(["window"])) or machine.display_problem():
        raise BadInput(problem)
