"""What is kept of a live match once it is over: its replay, and its agents' logs."""

import sys
from collections.abc import Mapping
from contextlib import suppress

from peip.errors import BadInput
from peip.players.child import ChildAgent
from peip.records.replay import Replay
from peip.records.result import Result
from peip.textfile import make_folder, write_file
from peip_app.descriptions import last_words
from peip_lab.storage.store import Store

_TRACE_LINES = 30


def keep(store: Store, replay: Replay) -> str | None:
    """Returns a warning if it is not in the store."""
    try:
        warning = store.keep(replay)
    except BadInput as error:
        warning = str(error)
    if warning:
        print(warning, file=sys.stderr)
    return warning


def pass_on_logs(store: Store | None, agents: Mapping[int, ChildAgent], result: Result) -> str:
    """Keep each seat's log until the next match. Returns the end of one that forfeited."""
    trace = ""
    for index, agent in agents.items():
        if store:
            with suppress(BadInput):
                make_folder(folder := store.home / "logs")
                write_file(folder / f"seat-{index}.log", bytes(agent.log))
        seat = result.seats[index]
        if trouble := f"forfeited: {seat.reason}" if seat.forfeited else agent.late_trouble:
            print(last_words(f"{seat.player} {trouble}", agent.log), file=sys.stderr)
            trace = "\n".join(agent.log.last_lines(_TRACE_LINES))
    return trace
