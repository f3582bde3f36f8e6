"""The headless driver: the world waits for every answer, and runs as fast as they come."""

from collections.abc import Iterator, Mapping, Sequence

from peip.referee.match import Match
from peip.referee.player import Answer, Forfeit, Player


def play_lockstep(match: Match, players: Sequence[Player]) -> None:
    for _ in lockstep(match, dict(enumerate(players)), {}):
        raise ValueError("every seat needs a player")


def lockstep(
    match: Match, players: Mapping[int, Player], replies: dict[int, Sequence[Answer]]
) -> Iterator[list[int]]:
    """Yields the seats that are due and have no player.

    The caller observes for them, and puts their answers in `replies`.
    """
    _start(match, players)
    while match.acting:
        if due := match.due():
            vacant = _ask(match, players, due, replies)
            if not match.acting:
                break
            if vacant:
                yield vacant
            for seat in due:
                for answer in replies[seat]:
                    match.submit(seat, answer)
        if match.may_step():
            match.step()
    scores = match.scores()
    for seat, player in players.items():
        player.end(scores[seat])


def _start(match: Match, players: Mapping[int, Player]) -> None:
    seat = 0
    try:
        for seat, player in players.items():
            player.start(match.briefing(seat))
        for seat, player in players.items():
            player.ready(wait=True)
            match.admit(seat, player.identity)
    except Forfeit as forfeit:
        match.forfeit(seat, str(forfeit))


def _ask(
    match: Match,
    players: Mapping[int, Player],
    due: list[int],
    replies: dict[int, Sequence[Answer]],
) -> list[int]:
    """All are sent to before any is waited for, so that agents in processes think side by side."""
    seat, vacant = 0, []
    try:
        for seat in due:
            if seat in players:
                players[seat].send(match.observe(seat))
            else:
                vacant.append(seat)
        for seat in due:
            if seat in players:
                replies[seat] = players[seat].answers(wait=True)
    except Forfeit as forfeit:
        match.forfeit(seat, str(forfeit))
    return vacant
