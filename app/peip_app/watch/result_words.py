"""What the Watch tab's card says of the matches that have ended."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain
from statistics import fmean

from peip.records.replay import Replay
from peip.records.result import SeatResult
from peip_app.descriptions import MODES, marked_name
from peip_app.endings import clock_and_usage, names_in, void_reason
from peip_app.figures import score_text
from peip_app.translation import tr
from peip_lab.live.purposes import EXHIBITION


def scores_in_words(replay: Replay) -> str:
    seat = replay.result.seats[0]
    terms = tr("exhibition") if replay.result.purpose == EXHIBITION else MODES[seat.mode]
    who = f"{marked_name(seat.player, seat.privilege_types)}, {terms}"
    if replay.result.void:
        return f"{who}: {tr('Void')}"
    if len({each.team for each in replay.result.seats}) < len(replay.result.seats):
        return "\n".join([*([] if seat.kind == "person" else [who]), *_team_scores(replay)])
    first = f"{who}: {score_text(seat.score, plus=True)}"
    every = [f"{name}: {score_text(each.score, plus=True)}" for name, each in _named_seats(replay)]
    if seat.kind == "person":
        return "\n".join(every)
    with_guest = any(each.kind == "person" for each in replay.result.seats)
    return "\n".join([first, *every[1:]] if len(every) > 2 or with_guest else [first])


def _team_scores(replay: Replay) -> Iterator[str]:
    teams = defaultdict[int, dict[str, SeatResult]](dict)
    for name, seat in _named_seats(replay):
        teams[seat.team][name] = seat
    for team in teams.values():
        score = score_text(fmean(seat.score for seat in team.values()), plus=True)
        if any(seat.forfeited for seat in team.values()):
            score = tr("{outcome} by forfeit", outcome=tr("Defeat"))
        yield f"{' + '.join(team)}: {score}"


def notes_on(replays: Sequence[Replay]) -> Iterator[str]:
    yield from dict.fromkeys(void_reason(each.result) for each in replays if each.result.void)
    for name, seat in chain.from_iterable(map(_named_seats, replays)):
        if seat.forfeited:
            yield tr("{name} forfeited: {reason}", name=name, reason=seat.reason)
        if seat.clock:
            yield clock_and_usage(name, seat)


def _named_seats(replay: Replay) -> Iterator[tuple[str, SeatResult]]:
    return zip(names_in(replay.result), replay.result.seats, strict=True)
