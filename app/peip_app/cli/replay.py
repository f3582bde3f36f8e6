"""`peip replay`: check or watch a replay, or export it in one of several forms."""

import os
import re
import signal
import sys
from contextlib import suppress
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from peip.errors import BadInput, counted, unknown
from peip.textfile import check_replaceable, write_file
from peip_app.cli.common import CHECK_FAILED, File, Json, print_json, progress_bar, tell
from peip_app.cli.screen import check_machine, set_language

if TYPE_CHECKING:
    from peip.game import AnyGame
    from peip.records.replay import Replay
    from peip_app.replays.comparison import Comparison
    from peip_app.replays.indexed_replay import IndexedReplay

app = typer.Typer(help="Check, watch and export replays.", no_args_is_help=True)

_ID = "[0-9a-f]{4,32}"
_TABLE_START = b"tick,seconds,seat0_"
Source = Annotated[str, typer.Argument(metavar="FILE", help="Or the id of a stored match.")]
Solved = Annotated[bool, typer.Option("--solver", help="The solver's play of the same seed.")]
MatchId = Annotated[str, typer.Argument(metavar="ID")]
Overlays = Annotated[bool, typer.Option("--overlays", help="The agent's belief and intent.")]
Named = Annotated[
    str | None,
    typer.Option("--game", metavar="GAME", help="Its game, if that is your own code. It is run."),
]
Beside = Annotated[
    str | None,
    typer.Option("--beside", metavar="FILE", help="Another replay, to play side by side with it."),
]
Start = Annotated[float, typer.Option(metavar="S", min=0, max=1e6, help="Seconds, or turns.")]


@app.command()
def verify(file: File, game: Named = None, json: Json = False) -> None:
    """Play a replay through the rules again. Status 1 if it does not end as recorded, or cannot."""
    from peip import load_replay

    if re.fullmatch(_ID, str(file)) and not file.exists():
        raise BadInput(f"{file}: no such file; for a stored match, use `peip replay export` first")
    outcome = load_replay(file, game).verify()
    if json:
        print_json(outcome)
    elif outcome.ok:
        print(f"ok: {outcome.ticks} ticks, state hash {outcome.state_hash}")
        print("Its actions are legal and within the limits, and its scores follow from them.")
        print("A replay is not signed: it cannot show who played, or under what isolation.")
        if outcome.note:
            print(f"It verifies although {outcome.note}.")
    if not outcome.ok:
        fault = "does not replay as recorded: " if outcome.verifiable else ""
        tell(f"{file}: {fault}{outcome.mismatch}")
        raise typer.Exit(CHECK_FAILED)


@app.command()
def export(match_id: MatchId, file: File, json: Json = False) -> None:
    """Write a stored match's replay to a file. The start of its id is enough."""
    from peip.records.replay import write_replay
    from peip_lab.storage.store import Store

    replay = Store().replay(match_id)
    write_replay(replay, file)
    if json:
        print_json(replay.result)
    else:
        tell(f"Wrote {file}")


@app.command()
def table(
    source: Source,
    out: Annotated[Path, typer.Argument(metavar="OUT.csv")],
    game: Named = None,
    json: Json = False,
) -> None:
    """Write a replay as CSV, one row a tick."""
    from peip.records.playback import Playback
    from peip.records.tick_table import tick_rows
    from peip_lab.reports.spreadsheet import csv_bytes

    _check_table_target(out)
    replay, named = _read(source), _named(game)
    try:
        rows = tick_rows(Playback(replay, named))
    except BadInput as error:
        raise BadInput(f"{source}: {error}") from None
    write_file(out, csv_bytes([list(rows[0]), *(list(row.values()) for row in rows)]))
    if json:
        print_json({"file": str(out), "rows": len(rows), "columns": list(rows[0])})
    else:
        tell(f"Wrote {out}: {counted(len(rows), 'row')}")


@app.command()
def transcript(
    source: Source,
    out: Annotated[Path, typer.Argument(metavar="OUT", help="A name in .html or .jsonl.")],
    game: Named = None,
    json: Json = False,
) -> None:
    """Write every prompt and reply of the models in a replay."""
    from peip_lab.reports.transcripts import write_transcripts

    calls = write_transcripts(_read(source), out, _named(game))
    if json:
        print_json({"file": str(out), "calls": calls})
    else:
        tell(f"Wrote {out}: {counted(calls, 'call')}")


@app.command()
def watch(
    source: Source, solver: Solved = False, game: Named = None, beside: Beside = None
) -> None:
    """Open a replay in the window."""
    set_language()
    indexed = _load(source, solver, game)
    shown = _compare(indexed, beside, game) if beside else indexed
    check_machine()
    from peip_app.window.launch import run_window

    run_window(lambda window: window.watch(shown))


@app.command()
def video(
    source: Source,
    out: Annotated[Path, typer.Argument(metavar="OUT.mp4")],
    view: Annotated[
        list[str] | None,
        typer.Option("--view", metavar="VIEW", help="truth, or a seat. Give two for side by side."),
    ] = None,
    overlays: Overlays = False,
    start: Start = 0,
    end: Annotated[float, typer.Option(metavar="S", min=0, max=1e6, show_default=False)] = 1e6,
    height: Annotated[int, typer.Option(metavar="PIXELS", min=120, max=2160)] = 640,
    solver: Solved = False,
    game: Named = None,
    beside: Beside = None,
    json: Json = False,
) -> None:
    """Write a replay as an MP4 with sound. It needs no screen."""
    from peip_app.replays.playhead import Playhead
    from peip_app.replays.video import write_video

    if out.suffix.lower() != ".mp4":
        raise BadInput(f"{out}: the name of a video ends in .mp4")
    if len(view or ()) > (1 if beside else 2):
        raise BadInput(f"give --view at most {'once with --beside' if beside else 'twice'}")
    indexed = _load(source, solver, game)
    pair = _compare(indexed, beside, game) if beside else None
    views = {"truth": None, **{str(seat): seat for seat in range(indexed.game.seats)}}
    if strange := next((name for name in view or () if name not in views), None):
        raise BadInput(unknown("view", strange, views))
    rate = indexed.game.tick_rate or 1
    seats = [views[name] for name in view] if view else [pair.seat if pair else None]
    head = Playhead(indexed, seats, beside=pair.second if pair else None)
    if not (start * rate < head.length and int(start * rate) < int(end * rate)):
        raise BadInput(f"--start must come before --end, and before {head.length / rate:g}")
    first, last = int(start * rate), min(int(end * rate), head.length)
    head.thinker = indexed.thinker if overlays else None
    head.seek(first)
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), _cancel)
    with progress_bar("seconds" if indexed.game.tick_rate else "turns") as show:

        def progress(tick: int) -> None:
            show((tick - first) // rate, ceil((last - first) / rate))

        seconds = write_video(head, out, height, last, progress)
    if json:
        print_json({"file": str(out), "seconds": seconds})
    else:
        tell(f"Wrote {out}: {seconds:.1f} s")


def _cancel(number: int, frame: object) -> None:
    """By an exception, so that the draft is removed."""
    with suppress(OSError):  # the terminal may be gone
        tell("Cancelled: no video was written.")
    sys.exit(128 + number)


def _check_table_target(out: Path) -> None:
    if out.suffix.lower() != ".csv":
        raise BadInput(f"{out}: the name of a table ends in .csv")
    check_replaceable(out, "a replay's table", _TABLE_START, len(_TABLE_START))


def _read(source: str) -> "Replay":
    from peip.records.replay import read_replay
    from peip_lab.storage.store import Store

    stored = re.fullmatch(_ID, source) and not os.path.exists(source)  # noqa: PTH110
    return Store().replay(source) if stored else read_replay(Path(source))


def _named(game: str | None) -> "AnyGame | None":
    from peip.registry import load_game

    return None if game is None else load_game(game)


def _compare(first: "IndexedReplay", beside: str, game: str | None) -> "Comparison":
    from peip_app.replays.comparison import Comparison

    return Comparison.of(first, _load(beside, False, game))


def _load(source: str, solver: bool, game: str | None) -> "IndexedReplay":
    from peip_app.replays.outside_replay import index_replay
    from peip_lab.live.solver import solution

    replay, named = _read(source), _named(game)
    if replay.outside:
        tell(f"Preparing {source}: {counted(replay.result.ticks, 'tick')}…")
    try:
        return index_replay(solution(replay) if solver else replay, named)
    except BadInput as error:
        raise BadInput(f"{source}: {error}") from None
