"""The headless driver: the world waits for every answer, and runs as fast as they come."""

from collections.abc import Mapping, Sequence

from peip.referee.match import Match
from peip.referee.player import Answer, Forfeit, Player


def play_lockstep(match: Match, players: Sequence[Player]) -> None:
    if Lockstep(match, dict(enumerate(players))).play({}):
        raise ValueError("every seat needs a player")


class Lockstep:
    """It can stop for seats that have no player. It is no generator, so that it can be copied."""

    def __init__(self, match: Match, players: Mapping[int, Player]) -> None:
        self._match = match
        self._players = players
        self._begun = False
        self._due: list[int] = []
        self._replies: dict[int, Sequence[Answer]] = {}

    def play(self, replies: Mapping[int, Sequence[Answer]]) -> list[int]:
        """Play until seats with no player are due, and return them; or to the end.

        The caller observes for those seats, and brings their answers to the next call.
        """
        match = self._match
        self._replies |= replies
        if not self._begun:
            self._start()
        while match.acting:
            if self._begun:
                for seat in self._due:
                    for answer in self._replies[seat]:
                        match.submit(seat, answer)
                if match.may_step():
                    match.step()
            self._begun, self._due = True, match.due()
            if self._due and (vacant := self._ask()) and match.acting:
                return vacant
        scores = match.scores()
        for seat, player in self._players.items():
            player.end(scores[seat], match.observe_last(seat))
        return []

    def _start(self) -> None:
        match, seat = self._match, 0
        try:
            for seat, player in self._players.items():
                player.start(match.briefing(seat))
            for seat, player in self._players.items():
                player.ready(wait=True)
                match.admit(seat, player.identity)
        except Forfeit as forfeit:
            match.forfeit(seat, str(forfeit))

    def _ask(self) -> list[int]:
        """All are sent to before any is waited for, so that children think side by side."""
        match, players, seat, vacant = self._match, self._players, 0, []
        try:
            for seat in self._due:
                if seat in players:
                    players[seat].send(match.observe(seat))
                else:
                    vacant.append(seat)
            for seat in self._due:
                if seat in players:
                    self._replies[seat] = players[seat].answers(wait=True)
        except Forfeit as forfeit:
            match.forfeit(seat, str(forfeit))
        return vacant
