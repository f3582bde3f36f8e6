"""What the Human scale panel says."""

from statistics import fmean, stdev

from peip_app.wording import MODES
from peip_lab.own_scale import MATCHES_NEEDED, OwnScale, Placing


def has_enough(scale: OwnScale) -> bool:
    return len(scale.scores) >= MATCHES_NEEDED


def caption(scale: OwnScale) -> str:
    count = len(scale.scores)
    left_out = [
        f"{number} {kind}"
        for number, kind in ((scale.scripted, "scripted"), (scale.unfinished, "unfinished"))
        if number
    ]
    aside = f" Not counted: {' and '.join(left_out)}." if left_out else ""
    if has_enough(scale):
        waiting = f" Agents have {len(scale.to_play)} to play." if scale.to_play else ""
        return (
            f"Your own scale, not HNIS: {count} matches against {scale.opponent}.{aside}{waiting}"
        )
    so_far = f"{count} of {MATCHES_NEEDED} matches played." if count else "No human matches yet."
    return (
        f"{so_far} Finish {MATCHES_NEEDED} against {scale.opponent} in Human-Like mode, and the "
        f"agents will be placed here on a scale of your own scores.{aside}"
    )


def explain(scale: OwnScale, placing: Placing) -> str:
    low, high = placing.interval
    text = (
        f"{placing.agent}, {MODES[placing.mode]}: mean {placing.mean:+.1f} "
        f"(95% interval {low:+.1f} to {high:+.1f}, {placing.matches} matches)"
    )
    if spread := stdev(scale.scores):
        distance = (placing.mean - fmean(scale.scores)) / spread
        text += f", {distance:+.1f} of your standard deviations from your mean"
    return text + "."
