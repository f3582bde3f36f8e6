"""`peip score` and `peip leaderboard`."""

from pathlib import Path
from typing import Annotated

import typer

from peip.errors import printable
from peip_app.cli.common import Json, OptionalGame, print_json, print_table, tell
from peip_app.cli.running import print_report


def score(
    humans: Annotated[Path, typer.Option(metavar="CSV", help="Columns: participant, score.")],
    agent: Annotated[Path, typer.Option(metavar="CSV", help="Column: score.")],
    random: Annotated[
        Path | None, typer.Option(metavar="CSV", help="A random agent's scores, likewise.")
    ] = None,
    json: Json = False,
) -> None:
    """Work out HNIS from the scores of any game."""
    from msgspec.structs import asdict

    from peip_lab.scores.score_files import read_agent, read_humans
    from peip_lab.stats.estimates import average, missing
    from peip_lab.stats.hnis import between_chance_and_people, hnis

    people, own = read_humans(humans), read_agent(agent)
    found, normalised = hnis(people, own), missing("not available: give --random")
    if random:
        means = [average(scores) for scores in people.values()]
        normalised = between_chance_and_people(means, own, read_agent(random))
    for warning in found.warnings:
        tell(f"Warning: {warning}")
    if json:
        print_json(asdict(found) | {"human_normalized": normalised})
        return
    figures = {
        "participants": found.participants,
        "scores of each": found.matches_each,
        "human mean": found.human_mean,
        "human sd": found.human_sd,
        "its reliability": found.reliability,
        "agent mean": found.agent_mean,
        "agent scores": found.agent_n,
    }
    rows = [(name, None if value is None else f"{value:.6g}") for name, value in figures.items()]
    rows.append(("HNIS", found.estimate.text()))
    rows.append(("(agent − random) / (human − random)", normalised.text()))
    print_table(("", ""), rows)


def leaderboard(
    game: OptionalGame = None,
    every: Annotated[
        bool,
        typer.Option(
            "--all", help="Other partners, opponents, rules, rates and perturbations too."
        ),
    ] = False,
    partner: Annotated[
        str | None, typer.Option(metavar="AGENT", help="Only the boards beside this partner.")
    ] = None,
    json: Json = False,
) -> None:
    """Rank the stored results, on one board for each comparable key and mode."""
    from peip.outside.names import is_outside
    from peip.registry import load_game
    from peip_lab.outside.naming import label_of
    from peip_lab.scores import leaderboard
    from peip_lab.storage.store import Store

    if game:
        game = label_of(game) if is_outside(game) else load_game(game).name
    report = leaderboard.leaderboard(Store(), game or None, every, partner)
    if partner and not report.sections:
        leaderboard.check_partner(Store(), game or None, partner)
    if json or report.sections:
        print_report(report, json)
    if not report.sections:
        hint = "" if every else ", or --all."
        beside = f" --partner {printable(partner, 100)}" if partner else ""
        tell(f"No board has a row yet. Try `peip lab suite scout --quick{beside}`{hint}")
