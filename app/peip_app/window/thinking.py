"""What is written under a live match about its agents on a clock. It holds no Qt."""

from typing import NamedTuple

from peip_app.descriptions import describe_usage, seat_names
from peip_app.translation import tr
from peip_lab.live.session import Phase, Session
from peip_lab.live.thinker import Thinker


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
    if not (plan.sealed_in_play or plan.purpose.blind):
        names = seat_names(match.seats, plan.game)
        return [thinking_line(session, each, names[each.seat]) for each in thinkers]
    if not plan.game.tick_rate:
        return []
    # Anyone can see that the world stands still, and it must not seem to have hung.
    stands = session.waiting and any(_thinks(session, each) for each in thinkers)
    return [ThinkingLine(tr("The world waits") if stands else "", stands)]


def _thinks(session: Session, thinker: Thinker) -> bool:
    return session.phase is Phase.PLAYING and thinker.thinking


def thinking_line(session: Session, thinker: Thinker, name: str) -> ThinkingLine:
    state, last = name, thinker.last_seconds
    if thinks := _thinks(session, thinker):
        doing = tr("{name} is thinking: {seconds:.1f} s")
        if thinker.retrying:
            doing = tr("{name} is being asked again, after a failed call: {seconds:.0f} s")
        world = (
            tr("the world waits")
            if session.waiting or not session.plan.game.tick_rate
            else tr("the world goes on")
        )
        state = f"{doing.format(name=name, seconds=thinker.seconds)}  ·  {world}"
    elif last is not None:
        state = tr("{name} thought for {seconds:.1f} s", name=name, seconds=last)
    intent = thinker.intent and tr("Intent: {intent}", intent=thinker.intent)
    return ThinkingLine(state, thinks, intent, describe_usage(thinker.usage))
