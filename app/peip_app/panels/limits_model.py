"""Each seat's pace, measured from the firewall log."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from msgspec.structs import replace

from peip.outside.names import is_outside
from peip.referee.observation_firewall import observation_rate
from peip.referee.pacing import APM_WINDOW_SECONDS, WINDOWS_A_MINUTE
from peip_app.panels.lanes import Lane, LogReader, MatchLog

LONGEST_REACTION_MS = 800  # a person's later action is taken not to be a reaction at all
_RATE_SECONDS = 2


class Pacing:
    """`alerts` are the ticks at which the viewer was shown something to react to.

    A figure starts afresh when its limit is moved, or what came before would seem to break it.
    """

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
        self._terms_read = 0
        self._floor_since, self._cap_since = [0] * len(lanes), [0] * len(lanes)

    @property
    def seconds(self) -> float:
        return self._match.tick / self._tick_rate

    def catch_up(self) -> None:
        if self._terms_read != len(self._match.terms):
            self._read_terms()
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

    def apm_now(self, lane: Lane) -> int:
        """Of the actions that were taken under the present cap."""
        first = bisect_left(self._answered[lane.seat], self._cap_since[lane.seat])
        landed = self._count(self._acted[lane.seat][first:], self.seconds, APM_WINDOW_SECONDS)
        return landed * WINDOWS_A_MINUTE

    def reactions_ms(self, lane: Lane) -> list[float]:
        """An agent's are exact. A person's run from an alert to whatever they did next."""
        acted, answered = self._acted[lane.seat], self._answered[lane.seat]
        since = self._floor_since[lane.seat]
        if not lane.person:
            pairs = zip(acted, answered, strict=True)
            return [(a - b) * 1000 / self._tick_rate for a, b in pairs if b >= since]
        following = ((tick, bisect_left(answered, tick)) for tick in self._alerts if tick >= since)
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

    def _read_terms(self) -> None:
        """All of them again, since a seat's first change also puts its first terms in front."""
        self._terms_read = len(self._match.terms)
        for tick, terms in self._match.terms:
            old = self.limits[seat := terms.seat]
            if terms.reaction_limit != old.reaction_limit or not tick:
                self._floor_since[seat] = tick
            if terms.apm_limit != old.apm_limit or not tick:
                self._cap_since[seat] = tick
            self.limits[seat] = replace(
                old, reaction_limit=terms.reaction_limit, apm_limit=terms.apm_limit
            )

    def _count(self, ticks: Sequence[int], end_seconds: float, seconds: int) -> int:
        end = round(end_seconds * self._tick_rate)
        return bisect_right(ticks, end) - bisect_right(ticks, end - seconds * self._tick_rate)
