"""The headless driver: the world waits for every answer, and runs as fast as they come."""

from collections.abc import Sequence

from peip.referee.match import Match
from peip.referee.player import Forfeit, Player


def play_lockstep(match: Match, players: Sequence[Player]) -> None:
    seat = 0
    try:
        for seat, player in enumerate(players):
            player.start(match.briefing(seat))
        for seat, player in enumerate(players):
            player.ready(wait=True)
            match.admit(seat, player.identity)
        while match.acting:
            due = match.due()
            # Send to all before waiting for any, so that agents in processes think side by side.
            for seat in due:
                players[seat].send(match.observe(seat))
            for seat in due:
                for answer in players[seat].answers(wait=True):
                    match.submit(seat, answer)
            if match.may_step():
                match.step()
    except Forfeit as forfeit:
        match.forfeit(seat, str(forfeit))
    for player, score in zip(players, match.scores(), strict=True):
        player.end(score)
