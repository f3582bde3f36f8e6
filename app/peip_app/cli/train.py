"""`peip train`: rebuild the learned agent."""

from itertools import count
from pathlib import Path
from typing import Annotated

import typer

from peip.registry import FIRST_GAME
from peip_app.cli.common import Jobs, Json, print_result, progress_bar

Out = Annotated[Path, typer.Option(metavar="DIR", help="Where the weights go.")]


def train(
    game: Annotated[str, typer.Argument(metavar="[GAME]")] = FIRST_GAME,
    out: Out = Path("student"),
    matches: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=10_000, help="[default: as shipped]")
    ] = None,
    jobs: Jobs = None,
    json: Json = False,
) -> None:
    """Train the student anew, and the same model with no teacher."""
    from peip_lab.batch import training
    from peip_lab.batch.workers import Workers

    played = count(1)
    with Workers(jobs) as workers, progress_bar("matches") as show:
        files = training.train(game, out, matches, workers, lambda total: show(next(played), total))
    names = list(map(str, files))
    trial = f"  peip play {game} --vs {out / 'agent.py'}:Student"
    print_result(json, {"files": names}, f"Wrote {', '.join(names)}. Try it:", trial)
