"""When a seat may look, how often it may act, and how soon an action lands. All in ticks."""

from bisect import bisect_left
from collections.abc import Sequence
from fractions import Fraction
from math import ceil

from peip.agent import Limits
from peip.chance import Stream

APM_WINDOW_SECONDS = 5
WINDOWS_A_MINUTE = 60 // APM_WINDOW_SECONDS
MOST_MISSED = 0.01  # of its observations, for an agent to count as keeping up live


class Cadence:
    """The ticks on which a seat observes, evenly spread even if the rate is no divisor."""

    def __init__(self, tick_rate: int, observation_rate: float) -> None:
        interval = tick_rate / Fraction(str(observation_rate))
        self._ticks, self._observations = interval.as_integer_ratio()

    def after(self, tick: int) -> int:
        count = tick * self._observations // self._ticks + 1
        return -(-count * self._ticks // self._observations)


def over_the_cap(allowance: int | None) -> str:
    return f"over the APM cap of {allowance} actions in {APM_WINDOW_SECONDS} s"


class Pace:
    """The APM cap and the reaction delay of one seat."""

    def __init__(self, tick_rate: int, chance: Stream) -> None:
        self._tick_rate = tick_rate
        self._chance = chance
        self._window = APM_WINDOW_SECONDS * tick_rate
        self._accepted: list[tuple[int, int]] = []  # observed, effect; all, as the cap may rise

    def hold_to(self, limits: Limits) -> None:
        self._floor_us = microseconds(limits.reaction_limit)
        self._tail_us = microseconds(limits.reaction_tail)
        self.allowance = allowance(limits)

    def admits(self, observed: int) -> bool:
        # Whole-window cap: a per-minute average would allow bursts. It counts from the observation,
        # not from the answer's arrival, so that live play and headless play agree.
        oldest = self._oldest_in_allowance()
        return oldest is None or observed - oldest[0] >= self._window

    def schedule(self, observed: int, now: int) -> int:
        """Accept an action, and return the tick of its effect."""
        delay_us = self._floor_us + (self._tail_us and self._chance.exponential(self._tail_us))
        effect = max(now + 1, observed - (-delay_us * self._tick_rate // 1_000_000))
        if self._accepted:
            effect = max(effect, self._accepted[-1][1] + 1)
        if oldest := self._oldest_in_allowance():
            # Uneven delays must not bunch the effects up past the cap either.
            effect = max(effect, oldest[1] + self._window)
        self._accepted.append((observed, effect))
        return effect

    def _oldest_in_allowance(self) -> tuple[int, int] | None:
        """The action that must leave the window before another can enter it."""
        if self.allowance and len(self._accepted) >= self.allowance:
            return self._accepted[-self.allowance]
        return None


def microseconds(ms: float | None) -> int:
    return ceil((ms or 0) * 1000)


def allowance(limits: Limits) -> int | None:
    """The actions that one window may hold."""
    return int(limits.apm_limit // WINDOWS_A_MINUTE) if limits.apm_limit else None


def missed_live(thinking_ns: Sequence[int], rate: float | None) -> float:
    """The share of observations that would go by while a seat thinks, if the world did not wait."""
    if not (thinking_ns and rate):
        return 0
    gone_by = sum(int(ns * rate / 1e9) for ns in thinking_ns)
    return round(gone_by / (gone_by + len(thinking_ns)), 4)


def peak_apm(ticks: Sequence[int], tick_rate: int) -> int:
    """The busiest window among actions at these ascending ticks."""
    window = APM_WINDOW_SECONDS * tick_rate
    counts = (bisect_left(ticks, tick + window) - first for first, tick in enumerate(ticks))
    return max(counts, default=0) * WINDOWS_A_MINUTE
