"""`peip balance`: hold a game to its targets."""

from typing import Annotated

import typer

from peip_app.cli.common import Jobs, Json, RuleChanges, rule_changes
from peip_app.cli.running import Cluster, Fresh, Out, Quick, SeedSet, run_experiment


def balance(
    game: Annotated[str, typer.Argument(metavar="GAME")],
    seeds: SeedSet = None,
    quick: Quick = False,
    rule: RuleChanges = None,
    out: Out = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    fresh: Fresh = False,
    json: Json = False,
) -> None:
    """Check a game's balance targets with bots. Status 1 on a miss."""
    from peip_lab.batch.seeds import read_seeds
    from peip_lab.experiments.balance import design_balance

    chosen = None if seeds is None else read_seeds(seeds)
    experiment = design_balance(game, chosen, quick, rule_changes(rule))
    run_experiment(experiment, out, jobs, cluster, fresh, json)
