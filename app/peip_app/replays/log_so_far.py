"""A replay as the panels follow it."""

from bisect import bisect_right
from collections.abc import Sequence
from operator import attrgetter, itemgetter

from peip.referee.terms import Terms
from peip.referee.verdict import Verdict
from peip_app.panels.lanes import lanes_for
from peip_app.panels.limits_model import Pacing
from peip_app.panels.seat_figures import SeatFigures, figures_of
from peip_app.replays.indexed_replay import IndexedReplay


class LogSoFar:
    """Its firewall log, as far as the playhead. It only goes forward."""

    over = False

    def __init__(self, indexed: IndexedReplay) -> None:
        self.game, self.seats = indexed.game, indexed.match.seats
        self.log: list[Verdict] = []
        self.terms: Sequence[tuple[int, Terms]] = ()
        self.tick = 0
        self._whole, self._all_terms = indexed.log, indexed.match.terms

    def go_on_to(self, tick: int) -> None:
        self.tick = tick
        self.terms = self._all_terms[: bisect_right(self._all_terms, tick, key=itemgetter(0))]
        end = bisect_right(self._whole, tick, key=attrgetter("tick"))
        self.log += self._whole[len(self.log) : end]


def figures_at(indexed: IndexedReplay, tick: int) -> SeatFigures:
    """The first seat's score, reaction and APM, as they stood then."""
    (log := LogSoFar(indexed)).go_on_to(min(max(tick, 0), indexed.length))
    lanes = lanes_for(log)
    return figures_of(Pacing(log, lanes, ()), lanes[0], indexed.score(0, tick))
