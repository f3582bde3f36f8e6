"""A match's quality flags, held against a study's bounds."""

from math import ceil

from msgspec import Struct

from peip.records.result import BrowserQuality, Quality
from peip_lab.studies.design import Exclusions, Study


class Flag(Struct, frozen=True):
    key: str  # under `exclude` or `online`, in the study's file
    fault: str  # the reason that a report gives
    value: float | None
    bound: float | None
    unit: str = ""
    at_least: bool = False

    @property
    def excludes(self) -> bool:
        if self.value is None or self.bound is None:
            return False
        value = round(self.value, 6)
        return value < self.bound if self.at_least else value > self.bound


def flags(quality: Quality, rules: Exclusions) -> list[Flag]:
    dropped, late = 100 * quality.dropped_frames, 100 * quality.late_answers
    rate, width = quality.observation_rate, quality.window[0]
    return [
        Flag("dropped_frames", "dropped frames", dropped, rules.dropped_frames, "%"),
        Flag("focus_lost", "lost focus", quality.focus_lost, rules.focus_lost),
        Flag("pauses", "pauses", quality.pauses, rules.pauses),
        Flag("idle_seconds", "idle", quality.idle_seconds, rules.idle_seconds, " s"),
        Flag("late_answers", "late answers", late, rules.late_answers, "%"),
        Flag("observation_rate", "slow observations", rate, rules.observation_rate, " Hz", True),
        Flag("window_width", "small window", width, rules.window_width, " px", True),
        Flag("sound_off", "sound off", not quality.sound, 0 if rules.sound_off else None),
    ]


def browser_flags(quality: Quality, study: Study) -> list[Flag]:
    """There are none for a match at the desktop."""
    if (browser := quality.browser) is None:
        return []
    limits, hidden = study.limits_in_force, browser.hidden_seconds
    measured = [
        Flag("round_trip", "slow connection", browser.round_trip_ms, limits.round_trip, " ms"),
        Flag("frame_rate", "low frame rate", browser.frame_rate, limits.frame_rate, " Hz", True),
        Flag("hidden_seconds", "hidden tab", hidden, limits.hidden_seconds, " s"),
        Flag("paused_seconds", "long pauses", browser.paused_seconds, limits.paused_seconds, " s"),
    ]
    return measured + [  # a limit is not met by going unmeasured
        Flag(f"no {each.key}", f"{each.key.replace('_', ' ')} not measured", 1, 0)
        for each in measured
        if each.value is None and each.bound is not None
    ]


def round_trip_p95(browser: BrowserQuality) -> int | None:
    """By nearest rank."""
    trips = sorted(browser.round_trips_ms)
    return trips[ceil(len(trips) * 95 / 100) - 1] if trips else None
