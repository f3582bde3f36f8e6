"""Measures the conditions under which a person played."""

from collections.abc import Sequence

from peip.records.result import BrowserQuality, Quality
from peip.referee.live import Interruption
from peip.referee.match import Match

_FRAME_SECONDS = 1 / 60
_MOST_ROUND_TRIPS = 3600  # half an hour's


class BrowserMeter:
    def __init__(self) -> None:
        self.screen = (0, 0)
        self.reconnections = 0
        self.hidden_seconds = self.paused_seconds = 0.0
        self.left = False
        self._round_trips: list[int] = []
        self._frames, self._seconds = 0, 0.0

    def round_trip(self, ms: float) -> None:
        if len(self._round_trips) < _MOST_ROUND_TRIPS:
            self._round_trips.append(round(ms))

    def frames(self, count: int, seconds: float) -> None:
        self._frames += count
        self._seconds += seconds

    def report(self) -> BrowserQuality:
        return BrowserQuality(
            round_trips_ms=list(self._round_trips),
            frame_rate=round(self._frames / self._seconds, 1) if self._seconds else None,
            hidden_seconds=round(self.hidden_seconds, 1),
            screen=self.screen,
            reconnections=self.reconnections,
            paused_seconds=round(self.paused_seconds, 1),
            left=self.left,
        )


class QualityMeter:
    def __init__(self) -> None:
        self.browser: BrowserMeter | None = None  # if the person plays in one
        self._last_frame: float | None = None
        self._seconds = self._idle = self._longest_idle = 0.0
        self._dropped = self._looks_away = 0
        self._sound = True
        self._window = (0, 0)

    @property
    def idle_seconds(self) -> float:
        """Of play, since the last input."""
        return self._idle

    def frame(self, now: float, holding: bool) -> None:
        """One frame of play. Holding a control down is not idleness."""
        gap, self._last_frame = now - (self._last_frame or now), now
        self._seconds += gap
        self._dropped += max(0, round(gap / _FRAME_SECONDS) - 1)
        self._idle = 0 if holding else self._idle + gap
        self._longest_idle = max(self._longest_idle, self._idle)

    def rest(self) -> None:
        """The time until the next frame is a pause."""
        self._last_frame = None

    def look_away(self) -> None:
        """A loss of focus that is no interruption, since the game has no clock to stop."""
        self._looks_away += 1

    def input(self) -> None:
        """A press, which may be over before the next frame."""
        self._idle = 0

    def surroundings(self, sound: bool, window: tuple[int, int]) -> None:
        self._sound &= sound
        self._window = min(self._window, window) if any(self._window) else window

    def report(self, match: Match, seat: int, interruptions: Sequence[Interruption]) -> Quality:
        kinds = [interruption.kind for interruption in interruptions]
        delivered = [each.seat for each in match.log if each.cause == "allow-list"]
        missed, own = sum(map(len, match.missed)), delivered.count(seat)
        timed = match.game.tick_rate and self._seconds
        return Quality(
            dropped_frames=round(self._dropped * _FRAME_SECONDS / (self._seconds or 1), 4),
            observation_rate=round(own / self._seconds, 2) if timed else None,
            focus_lost=kinds.count("focus lost") + self._looks_away,
            pauses=kinds.count("pause"),
            idle_seconds=round(self._longest_idle, 1),
            late_answers=round(missed / max(len(delivered) - own + missed, 1), 4),
            sound=self._sound,
            window=self._window,
            browser=self.browser.report() if self.browser else None,
        )
