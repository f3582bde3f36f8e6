"""Each seat's pace, measured from the firewall log."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from peip.outside.names import is_outside
from peip.referee.observation_firewall import observation_rate
from peip.referee.pacing import APM_WINDOW_SECONDS, WINDOWS_A_MINUTE
from peip_app.panels.lanes import Lane, LogReader, MatchLog

LONGEST_REACTION_MS = 800  # a person's later action is taken not to be a reaction at all
_RATE_SECONDS = 2


class Pacing:
    """`alerts` are the ticks at which the viewer was shown something to react to."""

    def __init__(self, match: MatchLog, lanes: Sequence[Lane], alerts: Sequence[int]) -> None:
        self.lanes = lanes
        self.limits = [seat.profile.limits for seat in match.seats]
        self.timed = match.game.tick_rate is not None
        self.times_people = not is_outside(match.game.name)  # their view raises no alert
        self._match = match
        self._tick_rate = match.game.tick_rate or 1
        self._reader = LogReader(match.log, lanes)
        self._alerts = alerts
        self._observed: list[list[int]] = [[] for _ in lanes]
        self._acted: list[list[int]] = [[] for _ in lanes]
        self._answered: list[list[int]] = [[] for _ in lanes]  # what each action was an answer to

    @property
    def seconds(self) -> float:
        return self._match.tick / self._tick_rate

    def catch_up(self) -> None:
        for verdict in self._reader.fresh():
            if verdict.cause == "allow-list":
                self._observed[verdict.seat].append(verdict.tick)
            elif verdict.ruling in ("passed", "fizzled") and (record := verdict.record):
                self._acted[verdict.seat].append(verdict.tick + 1)
                self._answered[verdict.seat].append(record.observed)

    def apm(self, lane: Lane, at_seconds: float) -> int:
        """Actions that landed in the window that ends then."""
        landed = self._count(self._acted[lane.seat], at_seconds, APM_WINDOW_SECONDS)
        return landed * WINDOWS_A_MINUTE

    def reactions_ms(self, lane: Lane) -> list[float]:
        """An agent's are exact. A person's run from an alert to whatever they did next."""
        acted, answered = self._acted[lane.seat], self._answered[lane.seat]
        if not lane.person:
            return [(a - b) * 1000 / self._tick_rate for a, b in zip(acted, answered, strict=True)]
        following = ((tick, bisect_left(answered, tick)) for tick in self._alerts)
        gaps = (acted[index] - tick for tick, index in following if index < len(acted))
        return [ms for gap in gaps if (ms := gap * 1000 / self._tick_rate) < LONGEST_REACTION_MS]

    def observation_rate(self, lane: Lane) -> float | None:
        """As measured lately. For a sealed lane, and at first, it is the rate that was set."""
        if lane.sealed or not self.timed or self.seconds < _RATE_SECONDS:
            seat = self._match.seats[lane.seat]
            rate, interval = (
                observation_rate(self._match.game, seat.profile),
                seat.player.interval_ms,
            )
            return min(rate, 1000 / interval) if rate and interval and not lane.sealed else rate
        return self._count(self._observed[lane.seat], self.seconds, _RATE_SECONDS) / _RATE_SECONDS

    def _count(self, ticks: Sequence[int], end_seconds: float, seconds: int) -> int:
        end = round(end_seconds * self._tick_rate)
        return bisect_right(ticks, end) - bisect_right(ticks, end - seconds * self._tick_rate)
