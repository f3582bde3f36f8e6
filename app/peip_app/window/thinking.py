"""What is written under a live match about its agents on a clock. It holds no Qt."""

from typing import NamedTuple

from peip_app.descriptions import describe_usage, seat_names
from peip_app.translation import tr
from peip_lab.live.session import Phase, Session
from peip_lab.live.thinker import Thinker

_NOTICED_SECONDS = 0.25  # a shorter wait would only make the line blink


class ThinkingLine(NamedTuple):
    state: str = ""
    active: bool = False
    intent: str = ""
    usage: str = ""


def thinking_lines(session: Session) -> list[ThinkingLine]:
    """As many at every frame of a match, so that its picture keeps its place."""
    match, plan, thinkers = session.match, session.plan, session.thinkers
    if not thinkers:
        return []
    if not (plan.lane_sealed or plan.purpose.blind):
        names = seat_names(match.seats, plan.game)
        return [_line(each, names[each.seat], _thinks(session, each)) for each in thinkers]
    if not plan.game.tick_rate:
        return []
    # Anyone can see that the world stands still, and it must not seem to have hung.
    stands = any(each.waited_for and _thinks(session, each) for each in thinkers)
    return [ThinkingLine(tr("The world waits") if stands else "", stands)]


def _thinks(session: Session, thinker: Thinker) -> bool:
    return session.phase is Phase.PLAYING and thinker.seconds >= _NOTICED_SECONDS


def _line(thinker: Thinker, name: str, thinks: bool) -> ThinkingLine:
    state, last = name, thinker.last_seconds
    if thinks:
        doing = tr("{name} is thinking: {seconds:.1f} s")
        if thinker.retrying:
            doing = tr("{name} is being asked again, after a failed call: {seconds:.0f} s")
        world = tr("the world waits") if thinker.waited_for else tr("the world goes on")
        state = f"{doing.format(name=name, seconds=thinker.seconds)}  ·  {world}"
    elif last is not None:
        state = tr("{name} thought for {seconds:.1f} s", name=name, seconds=last)
    intent = thinker.intent and tr("Intent: {intent}", intent=thinker.intent)
    return ThinkingLine(state, thinks, intent, describe_usage(thinker.usage))
