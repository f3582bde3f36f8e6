"""What the panels may show of each seat. Panels can leak, so every one of them asks here."""

from collections.abc import Sequence

from msgspec import Struct

from peip.referee.match import Match
from peip.referee.verdict import Verdict
from peip_app.wording import marked_name


class Lane(Struct, frozen=True):
    seat: int
    name: str
    own: bool  # the viewer's, whose content is no secret
    sealed: bool  # nothing but its limits may be shown


def lanes_for(match: Match, viewer: int, sealed: bool) -> list[Lane]:
    return [
        Lane(index, "You", own=True, sealed=False)
        if index == viewer
        else Lane(
            index,
            marked_name(seat.player.name, seat.profile.privilege_types),
            own=False,
            sealed=sealed,
        )
        for index, seat in enumerate(match.seats)
    ]


class LogReader:
    """Follows the firewall log, and lets nothing of a sealed lane through."""

    def __init__(self, log: Sequence[Verdict], lanes: Sequence[Lane]) -> None:
        self._log = log
        self._lanes = lanes
        self._read = 0

    def fresh(self) -> list[Verdict]:
        verdicts, self._read = self._log[self._read :], len(self._log)
        return [verdict for verdict in verdicts if not self._lanes[verdict.seat].sealed]
