"""The columns that every release has, and their meanings. Add to them, and move none."""

from peip_lab.studies.design import Online
from peip_lab.studies.records import LATEST_MS, SOONEST_MS

_SHARED = {"participant": "a code, in no order", "synthetic": "1 if a script played, not a person"}
PEOPLE = _SHARED | {
    "finished": "1 if they reached the debrief",
    "reaction_ms": "the median of their reaction trials that count",
}
NAMING = {"pseudonym": "as they typed it; online, a random one", "enrolled_at": "in UTC"}
PEOPLE_MORE = {
    "between": "their condition between participants",
    "within_order": "their conditions within participants, as scheduled",
    "sittings": "how many times they sat down to the visit",
    "reaction_trials": "how many of their trials count",
    "tutorial_version": "of the tutorial that they finished; 1 taught only the controls",
    "comprehension_passed": "1 if they passed the check on the rules",
    "comprehension_rounds": "how many rounds of it they took",
    "comprehension_first": "the share that they answered rightly in the first",
    "sound_check_passed": "1 if they told from which side each sound came",
    "sound_check_rounds": "how many rounds of it they took; 0 with no sound device",
    "consent_text": "a hash of the text and the items that they were shown",
}
NAMING_MORE = {"consented_at": "in UTC"}
ONLINE_PEOPLE = {
    "where": "desktop or online",
    "replaced": "1 if they abandoned their place in the schedule, and it was given out again",
}
MATCHES = _SHARED | {
    "match": "its place in the visit, from 1",
    "attempt": "from 1; a later one follows an interruption, on a spare seed",
    "practice": "1 for practice, which is never in the baseline",
    "counts": "1 if it is in the baseline of those who took part where they did",
    "left_out_for": "the reasons, if any",
    "opponent": "the agent's name",
    "opponent_profile": "its profile",
    "seat": "the participant's, from 0",
    "seed": "sealed until now",
    "score": "their score at the end, which reports call Y",
    "peak_apm": "actions a minute, in the busiest 5 s",
    "dropped_frames": "the share, of 60 a second",
    "observation_rate": "Hz, by the wall clock",
    "focus_lost": "times",
    "pauses": "times",
    "idle_seconds": "the longest with no input",
    "late_answers": "the share of their observations that the other seats missed",
    "sound": "1 if it was on throughout",
    "window": "the view's least width and height, in pixels",
    "file": "its name under replays/ (.json) and pairs/ (.jsonl.gz)",
    "condition": "between and within together; matches that differ in it are not to be pooled",
    "between": "the condition between participants",
    "within": "the condition within participants",
    "ticks": "how long it lasted",
    "mean_apm": "accepted actions a minute, over the whole match",
    "site": "as the researcher named it",
    "system": "the operating system",
    "display": "its size, refresh rate and scale",
}
OF_TEAM_MATCHES = {
    "partner": "the agent on their team; matches that differ in it are not to be pooled",
    "partner_profile": "its profile",
    "team": "the participant's, from 0",
}
OF_OUTSIDE_MATCHES = {
    "verdict": "of the parity audit: identical, clean, leak or not-audited",
    "person_sees_more": "1 if a person is shown more than an agent gets",
    "library": "that ran the game",
    "library_version": "its version",
    "verifiable": "0 if the game does not repeat, so that its replay is only a recording",
    "ending": "terminated, truncated, or the episode limit; blank if it was cut short",
}
ONLINE_MATCHES = {
    "where": "desktop or online; the next seven are blank at the desktop",
    "round_trip_ms": "the median, as the server timed it",
    "round_trip_p95_ms": "the 95th percentile, by nearest rank",
    "frame_rate": "a second, as the browser told it",
    "hidden_seconds": "with the tab out of sight, as the browser told it",
    "paused_seconds": "as the server timed it, with any countdown that was begun again",
    "screen": "its width and height, in device pixels",
    "reconnections": "times",
}
MATCHES_MORE = {"view_version": "of the game's screen; people may score differently on another"}
REACTIONS = _SHARED | {
    "trial": "from 1",
    "ms": "from the signal to the key",
    "counts": f"1 if it is from {SOONEST_MS} to {LATEST_MS} ms",
}
PAIRS = {
    "rules": "first line only: the public rules, with the seat",
    "observation": "as the protocol gives it; one line for each",
    "action": "what the participant answered it with, or null",
}
OUTSIDE_PAIRS = PAIRS | {
    "observation": "what the participant was shown, which need not be an agent's input",
    "action": "what they answered it with, or null; under the rule `hold`, the last one stays",
}


def online_matches(limits: Online) -> dict[str, str]:
    """With what this study allowed."""
    bounds = {
        "round_trip_ms": ("at most", limits.round_trip),
        "frame_rate": ("at least", limits.frame_rate),
        "hidden_seconds": ("at most", limits.hidden_seconds),
        "paused_seconds": ("at most", limits.paused_seconds),
    }
    told = {
        column: "no limit" if bound is None else f"{word} {bound:g} to count"
        for column, (word, bound) in bounds.items()
    }
    told["where"] = "the study pools the two" if limits.pool else "the two are not to be pooled"
    return ONLINE_MATCHES | {key: f"{ONLINE_MATCHES[key]}; {text}" for key, text in told.items()}
