"""The headline and the caption: what is happening now, for someone who knows nothing of it."""

from collections.abc import Sequence
from typing import NamedTuple

from peip.errors import printable
from peip.outside.game import OutsideGame
from peip.provenance import FAIR
from peip.teams import outcome, partners_of
from peip_app.audience.shown_match import ShownMatch
from peip_app.descriptions import BLIND_SIGHT, versus
from peip_app.panels.lanes import Lane
from peip_app.translation import tr
from peip_app.window.thinking import thinking_line
from peip_assets import palette
from peip_assets.palette import Colour
from peip_lab.batch.belief_scores import judge
from peip_lab.live.session import Phase, Session

_INTRODUCTION_SECONDS = 6
_AWAY_SECONDS, _AWAY_FROM_A_TURN_SECONDS = 15, 60
_LONGEST_REASON = 160
_CLOSE = 1.5  # in the unit of what is guessed


class Commentary(NamedTuple):
    headline: str
    caption: str = ""
    colour: Colour = palette.AMBER


NO_MATCH = Commentary(
    tr("Did it think better, or was it told the answer?"),
    tr("Here people and agents play through the same interface, behind the same firewall."),
)


def commentary(shown: Sequence[ShownMatch], meanwhile: str = "") -> Commentary:
    """`meanwhile` says why agents are playing in place of the match that was expected."""
    first = shown[0]
    if trouble := next(filter(None, map(_trouble, shown)), None):
        return trouble
    if len(shown) > 1:
        return Commentary(
            tr("One agent, with and without human limits"),
            tr("Both get the same world and the same information. Only their limits differ."),
        )
    if first.blind:
        return Commentary(tr("Did it work it out, or was it told?"), BLIND_SIGHT)
    if meanwhile and _is_beginning(first):
        return Commentary(meanwhile, tr("Meanwhile, two agents play."))
    return _ending(first) or _interruption(first) or _play(first)


def broke_off(session: Session) -> Commentary:
    conclusion = None if session.plan.purpose.blind else session.conclusion
    why = printable((conclusion and conclusion.warning) or "", _LONGEST_REASON)
    return Commentary(tr("The match broke off"), why, palette.WARN)


def seconds_away(shown: ShownMatch) -> float:
    """For which the first person could have acted, and has not."""
    session = shown.session
    due = session.people and session.plan.seat in shown.match.acting
    return session.meter.idle_seconds if due else 0


def _trouble(shown: ShownMatch) -> Commentary | None:
    match, conclusion = shown.match, shown.session.conclusion
    headline = why = ""
    if match.void:
        headline, why = tr("The match is void, and counts for no one"), match.void
    elif match.forfeits:
        seat, why = next(iter(match.forfeits.items()))
        lane = shown.lanes[seat]
        wording = tr("{name} has left the match") if lane.person else tr("{name} has stopped")
        headline = wording.format(name=lane.name)
        why = "" if lane.person else tr("It loses by forfeit: {reason}", reason=why)
    elif conclusion and conclusion.warning and not match.over:
        return broke_off(shown.session)
    elif shown.feed.failure:
        headline, why = tr("The match goes on, but cannot be drawn here"), shown.feed.failure
    why = "" if shown.blind else printable(why, _LONGEST_REASON)
    taught = shown.session.plan.purpose.tutorial and match.over  # which ends as a forfeit
    return Commentary(headline, why, palette.WARN) if headline and not taught else None


def _ending(shown: ShownMatch) -> Commentary | None:
    match, game = shown.match, shown.game
    if not match.over:
        return None
    summary = shown.feed.truth.status().summary if shown.feed.truth else ""
    headline = tr("The game is over")
    if game.seats > 1 and not isinstance(game, OutsideGame) and not match.forfeits:
        won = [lane for lane in shown.lanes if outcome(game, match.scores(), lane.seat) == "win"]
        wording = tr("{names} win") if won and partners_of(game, 0) else tr("{names} wins")
        names = " + ".join(lane.name for lane in won)
        headline = wording.format(names=names) if won else tr("It is a draw")
    remark = tr("One match proves nothing, and one played before an audience counts for nothing.")
    return Commentary(headline, "  ·  ".join(filter(None, [summary, remark])))


def _interruption(shown: ShownMatch) -> Commentary | None:
    session, timed = shown.session, bool(shown.game.tick_rate)
    if session.absent:
        return Commentary(tr("Waiting for the guest…"), tr("The match waits for their browser."))
    if session.phase is Phase.COUNTDOWN and not session.count and session.agents:
        names = tr(", ").join(shown.lanes[seat].name for seat in session.agents)
        return Commentary(tr("Waiting for {name}…", name=names))
    if session.phase is Phase.PAUSED:
        return Commentary(tr("Paused"), tr("The clock has stopped for every player."))
    if (away := seconds_away(shown)) > (_AWAY_SECONDS if timed else _AWAY_FROM_A_TURN_SECONDS):
        name = shown.lanes[session.plan.seat].name
        then = tr("The match goes on.") if timed else tr("The game waits.")
        idle = tr("No key has been pressed for {seconds:.0f} seconds.", seconds=away)
        return Commentary(tr("{name} has stopped playing", name=name), f"{idle} {then}")
    return None


def _is_beginning(shown: ShownMatch) -> bool:
    rate = shown.game.tick_rate
    if not rate or shown.session.thinkers:  # the world's time then stands still for thought
        return not shown.session.begun
    return shown.match.tick < _INTRODUCTION_SECONDS * rate


def _play(shown: ShownMatch) -> Commentary:
    lane, game = shown.featured, shown.game
    if privileges := shown.privileges(lane):
        caption = tr("It {does}. No player can.", does=tr(", ").join(privileges))
        headline = tr("The engine is helping {name}", name=lane.name)
        return Commentary(headline, caption, palette.WARN)
    lineup = versus(game, [each.name for each in shown.lanes])
    if game.seats == 1:
        lineup = tr("{name} plays {game}", name=lane.name, game=shown.view_type.title)
    if _is_beginning(shown):
        return Commentary(lineup, shown.view_type.pitch or _sameness(shown))
    mind = _mind(shown, lane)
    if (name := next(iter(game.instruments().hidden), "")) in shown.hidden(lane):
        headline = tr("{name} is not told {what}", name=lane.name, what=shown.hidden_in_words(name))
        parts = _true_amount(shown, lane, name), _guess(shown, lane, name), mind
        return Commentary(headline, " ".join(filter(None, parts)))
    if (view := shown.feed.seats.get(lane.seat)) and view.status().alert:
        headline = tr("{name} has an opponent in sight", name=lane.name)
        return Commentary(headline, f"{_speed(shown, lane)} {mind}".strip())
    return Commentary(lineup, mind or _sameness(shown))


def _true_amount(shown: ShownMatch, lane: Lane, name: str) -> str:
    """If it is a figure that stands still, and the picture has come to its turn."""
    value, view = shown.hidden(lane)[name], shown.feed.truth
    if shown.game.tick_rate or not isinstance(value, int) or (view and view.status().busy):
        return ""
    unit = tr(shown.game.instruments().hidden[name].unit)
    return tr("The answer is {value} {unit}.", value=value, unit=unit)


def _guess(shown: ShownMatch, lane: Lane, name: str) -> str:
    quantity, thought = shown.game.instruments().hidden[name], shown.thought(lane)
    odds = thought.belief.get(name, ()) if thought else ()
    if quantity.kind != "choice" and (judged := judge(quantity, odds, shown.hidden(lane)[name])):
        wording = tr("It has to guess. Violet is its guess, off by about {error:.0f} {unit}.")
        if judged[0] < _CLOSE:
            wording = tr("It has to guess. Violet is its guess, and it is very close.")
        return wording.format(error=judged[0], unit=tr(quantity.unit))
    if lane.person:
        return tr("Only you are told. An agent in that seat would not be.")
    return tr("Like a person, it has to work that out for itself.")


def _speed(shown: ShownMatch, lane: Lane) -> str:
    if floor := shown.profile(lane).limits.reaction_limit:
        return tr("Like a person, it needs at least {ms:g} ms to react.", ms=floor)
    return "" if lane.person else tr("It may react at once, but it sees no more than a person.")


def _mind(shown: ShownMatch, lane: Lane) -> str:
    """What it is doing, in its own words; and for an agent on a clock, how long it takes."""
    thought, parts = shown.thought(lane), []
    for thinker in shown.session.thinkers:
        if thinker.seat == lane.seat and (thinker.thinking or thinker.last_seconds is not None):
            parts.append(f"{thinking_line(shown.session, thinker, lane.name).state}.")
    if thought and thought.intent:
        parts.append(tr("Its plan: {intent}.", intent=tr(thought.intent).rstrip(".")))
    return " ".join(parts)


def _sameness(shown: ShownMatch) -> str:
    """Of an outside game, only as much as its audit has found."""
    game = shown.game
    if isinstance(game, OutsideGame) and game.findings.verdict not in FAIR:
        if game.findings.verdict == "leak":
            return tr("This game tells an agent more than it shows a person, so it is not fair.")
        return tr("It is not known whether this game tells an agent more than a person.")
    return tr("Each player is told only what a person in that seat would be.")
