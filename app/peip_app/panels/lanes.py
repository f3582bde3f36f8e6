"""What the panels may show of each seat. Panels can leak, so every one of them asks here."""

from collections.abc import Sequence
from itertools import cycle
from typing import Protocol

from msgspec import Struct

from peip.game import AnyGame
from peip.referee.player import Seat
from peip.referee.verdict import Verdict
from peip_app.descriptions import seat_names
from peip_app.translation import tr
from peip_assets import palette

_OTHERS_COLOURS = palette.CYAN, palette.VIOLET, palette.GOOD, palette.TEXT


class MatchLog(Protocol):
    """All that the panels know of a match, whether it is live or a replay. It has no world."""

    @property
    def game(self) -> AnyGame: ...
    @property
    def seats(self) -> Sequence[Seat]: ...
    @property
    def log(self) -> Sequence[Verdict]: ...
    @property
    def tick(self) -> int: ...
    @property
    def over(self) -> bool: ...


class Lane(Struct, frozen=True):
    seat: int
    name: str
    colour: palette.Colour
    person: bool
    open: bool  # its content is no secret: it is the viewer's own, or the viewer only watches
    sealed: bool  # nothing but its limits may be shown


def lanes_for(
    match: MatchLog, viewer: int | None = None, sealed: bool = False, alias: str | None = None
) -> list[Lane]:
    """With no `viewer`, all is open. With an `alias`, the others carry no mark of privilege."""
    # Where turns are hidden, each row of another's lane would give one away.
    sealed |= viewer is not None and match.game.hides_turn_count
    lanes, colours, names = [], cycle(_OTHERS_COLOURS), seat_names(match.seats, match.game)
    for index, seat in enumerate(match.seats):
        own = index == viewer
        person = own or seat.player.kind == "person"
        name = tr("You") if own else alias or names[index]
        colour = palette.AMBER if index == (viewer or 0) else next(colours)
        lanes.append(Lane(index, name, colour, person, own or viewer is None, sealed and not own))
    return lanes


class LogReader:
    """Follows the firewall log, and lets nothing of a sealed lane through."""

    def __init__(self, log: Sequence[Verdict], lanes: Sequence[Lane]) -> None:
        self._log = log
        self._lanes = lanes
        self._read = 0

    def fresh(self) -> list[Verdict]:
        verdicts, self._read = self._log[self._read :], len(self._log)
        return [verdict for verdict in verdicts if not self._lanes[verdict.seat].sealed]
