"""How a live match ended, as a person in it is told, in the window or in a browser."""

from msgspec import Struct

from peip.errors import printable
from peip.records.result import Result, SeatResult
from peip.teams import Ending, outcome, partners_of
from peip.view import Status
from peip_app.descriptions import CLOCKS, describe_usage, marked_name, numbered, we_and_they
from peip_app.figures import score_text
from peip_app.translation import tr
from peip_assets import palette
from peip_lab.live.plan import GUEST, Plan
from peip_lab.live.session import Conclusion

_LONGEST_REASON = 300


class Headline(Struct, frozen=True):
    title: str
    heading: str
    remark: str = ""
    colour: palette.Colour = palette.AMBER
    sound: str = "win"


def outcome_for(plan: Plan, result: Result, seat: int | None = None) -> Ending | None:
    """By default the first person's. An outside game does not say what a win is."""
    if result.void:
        return None
    forfeits = [index for index, each in enumerate(result.seats) if each.forfeited]
    scores = [each.score for each in result.seats]
    if source := result.source:
        together = len(set(scores)) == 1 and scores[0] != 0  # as in a game of one team
        undecided = not forfeits and (together or source.ending != "terminated")
        if len(scores) == 1 or undecided:
            return None
    return outcome(plan.game, scores, plan.seat if seat is None else seat, forfeits)


def headline(plan: Plan, seat: int, conclusion: Conclusion, status: Status) -> Headline:
    if conclusion.replay:
        result = conclusion.replay.result
        anothers_forfeit = not (result.complete or result.seats[seat].forfeited)
        if result.void or (anothers_forfeit and plan.purpose.repeated):
            return _of_uncounted(plan, result)
        return _of_result(plan, seat, result, status.summary)
    if status.taught:
        return Headline(tr("Ready"), "", tr("You have done every lesson."))
    if conclusion.warning:
        return Headline(tr("It broke off"), status.summary, sound="denied")
    title = tr("Time is up") if plan.game.tick_rate else tr("The game is over")
    return Headline(title, status.summary)


def names_in(result: Result, own: int | None = None) -> list[str]:
    """Each seat's name, as the person in seat `own` is told it."""
    return numbered([_name(seat, index == own) for index, seat in enumerate(result.seats)])


def _name(seat: SeatResult, own: bool) -> str:
    if seat.kind != "person":
        return marked_name(seat.player, seat.privilege_types)
    if own:
        return tr("You")
    return tr("Guest") if seat.player == GUEST.name else tr("Host")


def void_reason(result: Result) -> str:
    return printable(result.void or "", _LONGEST_REASON)


def clock_and_usage(name: str, seat: SeatResult) -> str:
    """Empty for a seat that was on no clock."""
    if seat.clock is None:
        return ""
    return "\n".join(filter(None, [f"{name}: {CLOCKS[seat.clock]}", describe_usage(seat.usage)]))


def _of_uncounted(plan: Plan, result: Result) -> Headline:
    # In a study or a blind test, who the opponent is is not the person's to know.
    if plan.purpose.casual:
        lines = [void_reason(result)]
    elif plan.partners:
        lines = [tr("Another player could not go on, through no fault of yours.")]
    else:
        lines = [tr("The opponent could not go on, through no fault of yours.")]
    if plan.purpose.repeated:
        lines.append(tr("The match will be played again."))
    return Headline(tr("Void"), tr("It counts for no one"), "\n".join(lines), palette.TEXT, "draw")


def _of_result(plan: Plan, seat: int, result: Result, summary: str) -> Headline:
    ending = outcome_for(plan, result, seat)
    word, colour = {
        "win": (tr("Victory"), palette.AMBER),
        "lose": (tr("Defeat"), palette.CYAN),
        "draw": (tr("Draw"), palette.TEXT),
        None: (tr("Game over"), palette.TEXT),
    }[ending]
    title = word if result.complete or not ending else tr("{outcome} by forfeit", outcome=word)
    scores = "\n".join(
        f"{name}: {score_text(each.score)}"
        for name, each in zip(names_in(result, seat), result.seats, strict=True)
    )
    if not ending and len(result.seats) == 1:
        scores = tr("Score {score}", score=score_text(result.seats[0].score))
    remark = _of_teams(plan, seat, result) if plan.partners else ""
    return Headline(title, summary or scores, remark, colour, ending or "draw")


def _of_teams(plan: Plan, seat: int, result: Result) -> str:
    sides = we_and_they(plan.game, names_in(result, seat), seat)
    lines = [*sides] if plan.purpose.casual else []
    if any(result.seats[partner].forfeited for partner in partners_of(plan.game, seat)):
        lines.append(tr("Your partner forfeited, so your team loses, whatever the score."))
    return "\n".join(filter(None, lines))
