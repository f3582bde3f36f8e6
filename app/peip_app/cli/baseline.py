"""`peip baseline`: hand a study's scores to someone else, or take in theirs."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import typer

from peip.errors import printable
from peip.outside.names import is_outside
from peip_app.cli.common import File, Json, print_rows, tell
from peip_app.cli.study.common import Name, catalogue, warn_of_namesakes
from peip_app.cli.study.publishing import WhereOption

if TYPE_CHECKING:
    from peip_lab.scores.baseline import Baseline

app = typer.Typer(help="Share human baselines.", no_args_is_help=True)


@app.command()
def export(name: Name, file: File, where: WhereOption = None, json: Json = False) -> None:
    """Write a study's baseline: scores, seeds and sides, and nothing about anyone."""
    from peip_lab.studies.baseline_file import export_baselines

    _show(export_baselines(catalogue(), name, file, where), json)
    warn_of_namesakes(name)


@app.command("import")
def import_file(file: File, json: Json = False) -> None:
    """Take in a baseline. It is used only where its key matches."""
    from peip_lab.studies.baseline_file import import_baselines

    _show(import_baselines(catalogue(), file), json)


@app.command()
def remove(name: Name, json: Json = False) -> None:
    """Remove an imported baseline, and the lab reports that used it."""
    from peip_lab.studies.baseline_file import remove_baselines

    _show(remove_baselines(catalogue(), name), json)


def _show(baselines: Sequence["Baseline"], json: bool) -> None:
    from peip.registry import load_game
    from peip_lab.outside.origins import cautions, verdict_of
    from peip_lab.storage.comparable import reference_key

    rows = []
    for each in baselines:
        name, key = printable(each.name, 60), printable(each.key, 32)
        standard = (
            None if is_outside(each.game) else each.key == reference_key(load_game(each.game))
        )
        game, verdict = printable(each.game, 100), verdict_of(each.origins)
        rows.append((name, game, len(each.participants), key, standard, verdict, each.where))
    keys = "name", "game", "participants", "key", "standard", "verdict", "where"
    print_rows(json, "baselines", keys, rows)
    for caution in dict.fromkeys(line for each in baselines for line in cautions(each.origins)):
        tell(caution)
