"""`peip replay`: check a replay, or take one out of the store."""

import re
from pathlib import Path
from typing import Annotated

import typer

from peip.errors import BadInput
from peip_app.cli.common import CHECK_FAILED, Json, print_json, tell

app = typer.Typer(help="Check and export replays.", no_args_is_help=True)

File = Annotated[Path, typer.Argument(metavar="FILE")]


@app.command()
def verify(file: File, json: Json = False) -> None:
    """Play a replay through the rules again. Status 1 if it does not end as recorded."""
    from peip.records import verification
    from peip.records.replay import read_replay
    from peip.registry import load_game

    if re.fullmatch("[0-9a-f]{4,32}", str(file)) and not file.exists():
        raise BadInput(f"{file}: no such file; for a stored match, use `peip replay export` first")
    replay = read_replay(file)
    try:
        outcome = verification.verify(replay, load_game(replay.result.game))
    except BadInput as error:
        raise BadInput(f"{file}: {error}") from None
    if json:
        print_json(outcome)
    elif outcome.ok:
        print(f"ok: {outcome.ticks} ticks, state hash {outcome.state_hash}")
        print("Its actions are legal and within the limits, and its scores follow from them.")
        print("A replay is not signed: it cannot show who played, or under what isolation.")
    if not outcome.ok:
        tell(f"{file}: does not replay as recorded: {outcome.mismatch}")
        raise typer.Exit(CHECK_FAILED)


@app.command()
def export(
    match_id: Annotated[str, typer.Argument(metavar="ID")], file: File, json: Json = False
) -> None:
    """Write a stored match's replay to a file. The start of its id is enough."""
    from peip.records.replay import write_replay
    from peip_lab.store import Store

    replay = Store().replay(match_id)
    write_replay(replay, file)
    if json:
        print_json(replay.result)
    else:
        tell(f"Wrote {file}")
