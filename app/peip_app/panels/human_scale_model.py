"""What the Human scale panel says."""

from statistics import fmean, stdev

from msgspec import Struct

from peip.referee.player import Seat
from peip_app.descriptions import MODES, noting_screens
from peip_app.translation import tr
from peip_lab.scores.human_scale import MATCHES_NEEDED, OwnScale, Placing


class Distribution(Struct, frozen=True):
    title: str = ""
    remark: str = ""  # whose the scores are; or, with none, how to get some
    scores: tuple[float, ...] = ()
    agent: str = ""
    agent_score: float | None = None


def distribution(scale: OwnScale, playing: Seat | None = None, advice: str = "") -> Distribution:
    """The agent that is `playing` is marked if it has been placed, and otherwise the best.

    Every placing is of a fair agent, so beside a privileged one none is marked.
    """
    if not has_enough(scale):
        return Distribution(tr("No human baseline yet"), advice)
    scores, people = tuple(scale.people or scale.scores), bool(scale.people)
    whose = tr("{count} people") if people else tr("one person, {count} matches")
    remark = noting_screens(whose.format(count=len(scores)), scale.view_versions)
    if playing and playing.profile.grants:
        return Distribution(tr("A privileged agent is not ranked"), remark, scores)
    if (placing := _marked(scale, playing)) is None:
        return Distribution(tr("No agent is placed yet"), remark, scores)
    title = (
        tr("{agent} beats {beaten} of {count} people")
        if people
        else tr("{agent} tops {beaten} of {count} matches")
    )
    beaten = sum(score < placing.mean for score in scores)
    title = title.format(agent=placing.agent, beaten=beaten, count=len(scores))
    label = f"{placing.agent} ({MODES[placing.mode]})"
    return Distribution(title, remark, scores, label, placing.mean)


def has_enough(scale: OwnScale) -> bool:
    return len(scale.scores) >= MATCHES_NEEDED or bool(scale.people)


def caption(scale: OwnScale, has_ladder: bool = True, teamed: bool = False) -> str:
    """With no ladder of agents, there are only people's scores to show."""
    count = len(scale.scores)
    wording = tr(" with and against {name}") if teamed else tr(" against {name}")
    against = wording.format(name=scale.opponent) if scale.opponent else ""
    lines = [_headline(scale, against)]
    counts = (scale.scripted, tr("{} scripted")), (scale.unfinished, tr("{} unfinished"))
    earlier = scale.on_earlier_screens, tr("{} on an earlier version of the screen")
    left_out = [text.format(number) for number, text in (*counts, earlier) if number]
    if not has_enough(scale):
        mode = tr(" in Human-Like mode") if scale.opponent else ""
        advice = tr(
            "Finish {count}{against}, and the agents will be placed here on a scale of "
            "your own scores."
        )
        if not has_ladder:
            advice = tr("Finish {count}{against}, and your scores will be drawn here.")
        lines.append(advice.format(count=MATCHES_NEEDED, against=against + mode))
    if left_out and not scale.people:
        lines.append(tr("Not counted: {matches}.", matches=tr(" and ").join(left_out)))
    if scale.to_play and (count or scale.people):
        lines.append(tr("Agents have {count} to play.", count=len(scale.to_play)))
    return " ".join(lines)


def explain(scale: OwnScale, placing: Placing) -> str:
    low, high = placing.interval
    if low == high:
        wording = tr("{agent}, {mode}: mean {mean:+.1f} (too few to say, {count} matches)")
    else:
        wording = tr(
            "{agent}, {mode}: mean {mean:+.1f} (95% interval {low:+.1f} to {high:+.1f}, "
            "{count} matches)"
        )
    text = wording.format(
        agent=placing.agent,
        mode=MODES[placing.mode],
        mean=placing.mean,
        low=low,
        high=high,
        count=placing.matches,
    )
    if placing.hnis:
        text += f", HNIS {placing.hnis.text()}"
    elif spread := stdev(scale.scores):
        distance = (placing.mean - fmean(scale.scores)) / spread
        text += tr(
            ", {distance:+.1f} of your standard deviations from your mean", distance=distance
        )
    return text + "."


def _marked(scale: OwnScale, playing: Seat | None) -> Placing | None:
    if playing:
        for placing in scale.placings:
            if (placing.agent, placing.mode) == (playing.player.name, playing.profile.mode):
                return placing
    return max(scale.placings, key=lambda p: (p.mode == "human-like", p.mean), default=None)


def _headline(scale: OwnScale, against: str) -> str:
    count = len(scale.scores)
    if scale.people:
        best = _marked(scale, None)
        headline = tr("HNIS, n = {count} participants.", count=len(scale.people))
        if scale.where != "desktop":
            pooled = tr("Online and desktop are pooled.")
            headline += f" {tr('They played online.') if scale.where == 'online' else pooled}"
        if scale.view_versions != (1,):
            versions = tr(" and ").join(map(str, scale.view_versions))
            headline += " " + tr("Screen version: {versions}.", versions=versions)
        if best and best.hnis:
            headline += f"\n{best.agent}, {MODES[best.mode]}: {best.hnis.text()}."
        return headline
    if has_enough(scale):
        return tr(
            "Your own scale, not HNIS: {count} matches{against}.", count=count, against=against
        )
    if count:
        return tr("{count} of {needed} matches played.", count=count, needed=MATCHES_NEEDED)
    return tr("No human matches yet.")
