"""Two replays of one game, to be played side by side, as are the two histories of a finding."""

from msgspec import Struct
from msgspec.structs import replace

from peip.errors import BadInput
from peip.game import Observation
from peip.outside.parity.evidence import differing_parts
from peip.records.playback import Playback
from peip_app.replays.indexed_replay import IndexedReplay
from peip_app.translation import tr

_MOST_NAMED = 4


class Comparison(Struct, frozen=True):
    first: IndexedReplay
    second: IndexedReplay
    seat: int | None = 0  # the one to look through
    finding: str = ""  # for an audit's histories: where they part
    start: int = 0  # the tick at which to open them

    @classmethod
    def of(cls, first: IndexedReplay, second: IndexedReplay) -> "Comparison":
        one, other = first.game, second.game
        if (one.name, one.seats, one.tick_rate) != (other.name, other.seats, other.tick_rate):
            raise BadInput(f"only replays of one game go side by side: {one.name}, {other.name}")
        both = first, second
        if not all(e.replay.outside and e.replay.result.purpose == "audit" for e in both):
            return cls(first, second)
        # A history ends with the turn at which they differ, so only such seats can be the one.
        last = [{a.seat for a in e.match.actions if a.observed == e.length - 1} for e in both]
        partings = {seat: _partings(first, second, seat) for seat in sorted(last[0] & last[1])}
        lopsided = (seat for seat, (screen, told) in partings.items() if screen[0] != told[0])
        if (seat := next(lopsided, None)) is None:
            return cls(first, second)
        return cls(first, second, seat, _in_words(seat, *partings[seat]))


_Parting = tuple[int | None, list[str]]  # the seat's own turn, from 1, and what differs then


def _partings(first: IndexedReplay, second: IndexedReplay, seat: int) -> tuple[_Parting, _Parting]:
    """In what a person is shown, and in what an agent gets."""
    screens = (
        [f[seat] for f in e.revealed if getattr(f[seat], "acting", False)] for e in (first, second)
    )
    inputs = (Playback(each.replay).observations()[seat] for each in (first, second))
    return _parting(*screens), _parting(*inputs)


def _parting(one: list[Observation], other: list[Observation]) -> _Parting:
    for turn, (mine, theirs) in enumerate(zip(one, other, strict=False), start=1):
        if parts := differing_parts(replace(mine, tick=0), replace(theirs, tick=0)):
            return turn, [place for places in parts.values() for place in places]
    return None, []


def _in_words(seat: int, screen: _Parting, told: _Parting) -> str:
    if told[0] is None or (screen[0] is not None and screen[0] < told[0]):
        wording = tr(
            "At its turn {turn}, seat {seat} sees two screens, and an agent gets one input."
        )
        return wording.format(turn=screen[0], seat=seat)
    parts = ", ".join(told[1][:_MOST_NAMED]) + ", …" * (len(told[1]) > _MOST_NAMED)
    wording = tr(
        "At its turn {turn}, seat {seat} sees one screen, and an agent's input differs: {parts}."
    )
    return wording.format(turn=told[0], seat=seat, parts=parts)
