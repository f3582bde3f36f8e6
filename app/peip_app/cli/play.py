"""`peip`, `peip play` and `peip demo`: open the window."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from peip.errors import BadInput, printable
from peip_app.cli.common import OptionalGame, RuleChanges, RuleShift, SeedText, rule_changes, tell
from peip_app.cli.screen import check_machine, set_language

if TYPE_CHECKING:
    from peip_app.window.main_window import MainWindow

_DEMO_TEXT_SIZE = 130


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
        set_language()
        check_machine()
        from peip_app.window.launch import run_window

        run_window()


def play(
    game: OptionalGame = None,
    vs: Annotated[
        str | None,
        typer.Option(
            metavar="AGENT",
            help='Or "guest", to invite a person.  [default: the reference opponent]',
        ),
    ] = None,
    profile: Annotated[
        str | None,
        typer.Option("--profile", metavar="PROFILE", help="The opponent's.  [default: human-like]"),
    ] = None,
    partner: Annotated[
        str | None,
        typer.Option(
            "--with",
            metavar="AGENT",
            help='Your partner, in a game of teams. Or "guest".  [default: the reference agent]',
        ),
    ] = None,
    partner_profile: Annotated[
        str | None, typer.Option(metavar="PROFILE", help="The partner's.  [default: human-like]")
    ] = None,
    seed: SeedText = None,
    rule: RuleChanges = None,
    rule_shift: RuleShift = False,
    seal_lane: Annotated[
        bool, typer.Option("--seal-lane", help="Let the panels show only the opponent's limits.")
    ] = False,
    audience: Annotated[
        bool,
        typer.Option(
            "--audience",
            help="Show the truth on a second screen. The match then counts toward no scale.",
        ),
    ] = False,
) -> None:
    """Open the window straight into a match."""
    set_language()
    from peip.models.player import check_services
    from peip.outside.names import is_outside
    from peip.registry import FIRST_GAME
    from peip.view_loading import load_view
    from peip_app.online.extra import check_extra
    from peip_lab.live.plan import plan_match
    from peip_lab.outside.naming import game_beside

    if game and is_outside(game):
        tell(f"Preparing {printable(game, 200)}…")
    rules = rule_changes(rule, (game or FIRST_GAME) if rule_shift else None)
    plan = plan_match(
        game, vs, profile, seed, rules, seal_lane, partner=partner, partner_profile=partner_profile
    )
    load_view(plan.game)
    if plan.guests:
        check_extra()
    check_services(plan.lineup.hire(live=True).values())
    check_machine()
    from peip_app.window.launch import run_window

    def begin(window: "MainWindow") -> None:
        window.settings.remember_game(game_beside(game or "", Path()))
        window.audience.set_open(audience)
        window.play(plan)

    run_window(begin)


def demo(
    agent: Annotated[
        str | None, typer.Option("--agent", metavar="AGENT", help="[default: tactician]")
    ] = None,
) -> None:
    """Run a captioned tour, full screen, until someone presses a key and plays."""
    set_language()
    from peip_lab.live.plan import plan_match

    if any(seat.player.model for seat in plan_match(None, agent, None).agents):
        raise BadInput(
            "the demo repeats unattended, so a model's bill would have no end; "
            "use the Watch tab, or peip play --vs"
        )
    check_machine()
    from peip_app.watch.demo import Demo
    from peip_app.window.launch import fill_the_screen, run_qt

    run_qt(lambda store, speaker: fill_the_screen(Demo(store, speaker, agent)), _DEMO_TEXT_SIZE)
