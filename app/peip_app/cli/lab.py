"""`peip lab` and `peip balance`: experiments."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from peip_app.cli.common import (
    File,
    Game,
    Jobs,
    Json,
    RuleChanges,
    print_json,
    print_table,
    rule_changes,
    tell,
)
from peip_app.cli.running import Cluster, EstimateOnly, Fresh, Out, Quick, SeedSet, run_experiment

if TYPE_CHECKING:
    from peip_lab.experiments.experiment import Experiment, Kind

app = typer.Typer(help="Measure agents, and write reports.", no_args_is_help=True)

AgentsGame = Annotated[
    str | None, typer.Option("--game", metavar="GAME", help="[default: the agent's, or duel]")
]
TeamGame = Annotated[
    str | None, typer.Option("--game", metavar="GAME", help="[default: the first game in teams]")
]
ProfileName = Annotated[
    str | None, typer.Option("--profile", metavar="PROFILE", help="[default: human-like]")
]
Opponent = Annotated[
    str | None, typer.Option("--vs", metavar="AGENT", help="[default: the reference agent]")
]


def _on_one_agent(kind: Literal["suite", "compare"]) -> Callable[..., None]:
    def command(
        agent: Annotated[str, typer.Argument(metavar="AGENT")],
        game: AgentsGame = None,
        profile: ProfileName = None,
        opponent: Opponent = None,
        partner: Annotated[
            str | None,
            typer.Option(
                metavar="AGENT", help="In a game in teams.  [default: the reference agent]"
            ),
        ] = None,
        seeds: SeedSet = None,
        quick: Quick = False,
        rule: RuleChanges = None,
        out: Out = None,
        jobs: Jobs = None,
        cluster: Cluster = None,
        fresh: Fresh = False,
        estimate: EstimateOnly = False,
        json: Json = False,
    ) -> None:
        from peip.registry import game_of

        game = game or (None if partner else game_of(agent))
        experiment = _design(kind, game, [agent], profile, opponent, partner, seeds, quick, rule)
        run_experiment(experiment, out, jobs, cluster, fresh, json, estimate)

    return command


app.command("suite", help="The five tests and the three scores.")(_on_one_agent("suite"))
app.command("compare", help="Human-Like against Open-Cognition.")(_on_one_agent("compare"))


@app.command()
def pooling(
    agent: Annotated[str, typer.Argument(metavar="AGENT")],
    game: TeamGame = None,
    profile: ProfileName = None,
    opponent: Opponent = None,
    partner: Annotated[
        str | None, typer.Option(metavar="AGENT", help="[default: a copy of the agent]")
    ] = None,
    seeds: SeedSet = None,
    quick: Quick = False,
    rule: RuleChanges = None,
    out: Out = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    fresh: Fresh = False,
    estimate: EstimateOnly = False,
    json: Json = False,
) -> None:
    """What a pair gains by talking, and by sharing all that it perceives."""
    experiment = _design("pooling", game, [agent], profile, opponent, partner, seeds, quick, rule)
    run_experiment(experiment, out, jobs, cluster, fresh, json, estimate)


@app.command()
def cross_play(
    agents: Annotated[list[str], typer.Argument(metavar="AGENT...")],
    game: TeamGame = None,
    profile: ProfileName = None,
    opponent: Opponent = None,
    seeds: SeedSet = None,
    quick: Quick = False,
    rule: RuleChanges = None,
    out: Out = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    fresh: Fresh = False,
    estimate: EstimateOnly = False,
    json: Json = False,
) -> None:
    """Who partners well with whom: every agent beside every other."""
    experiment = _design("cross_play", game, agents, profile, opponent, None, seeds, quick, rule)
    run_experiment(experiment, out, jobs, cluster, fresh, json, estimate)


def _design(
    kind: "Kind",
    game: str | None,
    agents: list[str],
    profile: str | None,
    opponent: str | None,
    partner: str | None,
    seeds: str | None,
    quick: bool,
    rule: RuleChanges,
) -> "Experiment":
    from peip.profiles.loading import load_profile
    from peip_lab.batch.seeds import read_seeds
    from peip_lab.experiments.experiment import design, game_in_teams

    return design(
        kind,
        game or game_in_teams(),
        agents,
        seeds=None if seeds is None else read_seeds(seeds),
        profiles=[load_profile(profile) if profile else None, None],
        opponent=opponent,
        partner=partner,
        rules=rule_changes(rule),
        quick=quick,
    )


@app.command()
def run(
    file: File,
    out: Out = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    fresh: Fresh = False,
    estimate: EstimateOnly = False,
    json: Json = False,
) -> None:
    """Run an experiment file."""
    run_experiment(file, out, jobs, cluster, fresh, json, estimate)


@app.command()
def runs(json: Json = False) -> None:
    """List the runs, the newest first."""
    from peip_lab.experiments.runs import Runs
    from peip_lab.storage.store import Store

    listed = Runs(Store()).listed()
    if json:
        print_json({"runs": listed})
    elif listed:
        rows = []
        for each in listed:
            matches = each.total if each.finished else f"{each.done} of {each.total}"
            rows.append((each.number, each.started_at[:16], each.title, matches))
        print_table(("run", "begun (UTC)", "what", "matches"), rows)
    else:
        tell("No runs yet. Try `peip lab suite scout --quick`.")


@app.command()
def resume(
    number: Annotated[int, typer.Argument(metavar="RUN", min=1, max=10**9)],
    out: Out = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    estimate: EstimateOnly = False,
    json: Json = False,
) -> None:
    """Finish a run by its number, or write its report again."""
    run_experiment(number, out, jobs, cluster, False, json, estimate)


def balance(
    game: Game,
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
