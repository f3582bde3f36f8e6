"""After a match: what went wrong with its agents, and their logs."""

import logging
from collections.abc import Mapping
from pathlib import Path

from peip.players.child import ChildAgent
from peip.records.result import Result
from peip.referee.player import Player
from peip.textfile import make_folder, write_file

_TRACE_LINES = 30
_log = logging.getLogger(__name__)


def report_trouble(players: Mapping[int, Player], result: Result, logs: Path | None) -> str:
    """Warn of each agent that failed, and write every child's log to the folder, if there is one.

    Returns the end of the log of one that failed, where its own traceback will be.
    """
    trace = ""
    if result.void:
        _log.warning(f"The match is void, and counts for no one. {result.void}")
    for seat, player in players.items():
        child, own = player if isinstance(player, ChildAgent) else None, result.seats[seat]
        trouble = None
        if own.forfeited:
            trouble = f"{own.player} forfeited: {own.reason}"
        elif child and child.late_trouble:
            trouble = f"After the match, {own.player} {child.late_trouble}"
        if trouble:
            lines = child.log.last_lines(_TRACE_LINES) if child else []
            _log.warning("\n  ".join([trouble, *lines]))
            trace = "\n".join(lines)
        if child and logs:
            make_folder(logs)
            write_file(logs / f"seat-{seat}.log", bytes(child.log))
    return trace
