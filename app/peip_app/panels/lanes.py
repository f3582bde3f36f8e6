"""What the panels may show of each seat. Panels can leak, so every one of them asks here."""

from collections.abc import Sequence

from msgspec import Struct

from peip.referee.match import Match
from peip.referee.player import Seat
from peip.referee.verdict import Verdict
from peip_app.descriptions import marked_name
from peip_app.translation import tr


class Lane(Struct, frozen=True):
    seat: int
    name: str
    own: bool  # the viewer's, whose content is no secret
    sealed: bool  # nothing but its limits may be shown
    person: bool = False
    open: bool = False  # to a spectator, from whom nothing is kept


def lanes_for(match: Match, viewer: int, sealed: bool, alias: str | None = None) -> list[Lane]:
    """With an `alias`, the others go by that and carry no mark of privilege."""
    return [
        Lane(index, tr("You"), own=True, sealed=False, person=True)
        if index == viewer
        else Lane(index, alias or seat_name(seat), own=False, sealed=sealed)
        for index, seat in enumerate(match.seats)
    ]


def open_lanes(match: Match, first: int = 0) -> list[Lane]:
    """`first` is the seat that has the viewer's colour."""
    return [
        Lane(index, seat_name(seat), index == first, False, seat.player.kind == "person", open=True)
        for index, seat in enumerate(match.seats)
    ]


def seat_name(seat: Seat) -> str:
    if seat.player.kind == "person":
        return tr("person")
    return marked_name(seat.player.name, seat.profile.privilege_types)


class LogReader:
    """Follows the firewall log, and lets nothing of a sealed lane through."""

    def __init__(self, log: Sequence[Verdict], lanes: Sequence[Lane]) -> None:
        self._log = log
        self._lanes = lanes
        self._read = 0

    def fresh(self) -> list[Verdict]:
        verdicts, self._read = self._log[self._read :], len(self._log)
        return [verdict for verdict in verdicts if not self._lanes[verdict.seat].sealed]
