"""The lockstep driver turned inside out: it returns to its caller whenever a learner is due."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from typing import Any

from peip.game import Observation
from peip.referee.match import Match
from peip.referee.player import Answer, Forfeit, Player


class Driver:
    """Plays the seats that have a player. The rest are learners, for whom the caller answers."""

    def __init__(self, match: Match, players: Mapping[int, Player]) -> None:
        self.match = match
        self._players = dict(players)
        self._learners = [seat for seat in range(match.game.seats) if seat not in players]
        self._asked: dict[int, Observation] = {}
        self._answers: dict[int, Sequence[Answer]] = {}  # of the players, at this tick
        self._due: Sequence[int] = ()

    def start(self) -> dict[int, Observation]:
        """Play up to the first observation of any learner, and return those that are due."""
        match, seat = self.match, 0
        try:
            for seat, player in self._players.items():
                player.start(match.briefing(seat))
            for seat, player in self._players.items():
                player.ready(wait=True)
                match.admit(seat, player.identity)
        except Forfeit as forfeit:
            match.forfeit(seat, str(forfeit))
        return self._play_on()

    def answer(self, actions: Mapping[int, Any]) -> dict[int, Observation]:
        """Take the learners' actions, and play up to their next observations."""
        for seat, seen in self._asked.items():
            self._answers[seat] = (Answer(seen.tick, actions.get(seat)),)
        self._submit_and_step()
        return self._play_on()

    def close(self) -> None:
        players, self._players = self._players, {}
        with ExitStack() as cleanup:
            for player in players.values():
                cleanup.callback(player.close)

    def _play_on(self) -> dict[int, Observation]:
        match = self.match
        while match.acting:
            self._due = match.due()
            if self._due and self._ask() and match.acting:
                return self._asked
            self._submit_and_step()
        for seat, player in self._players.items():
            player.end(match.scores()[seat])
        self.close()
        return {seat: self._asked.get(seat) or match.observe(seat) for seat in self._learners}

    def _ask(self) -> bool:
        """Hand out the observations that are due. Returns whether a learner got one."""
        match, players, seat = self.match, self._players, 0
        try:
            for seat in self._due:
                if seat in players:
                    players[seat].send(match.observe(seat))
                else:
                    self._asked[seat] = match.observe(seat)
            # Heard now, or the time that the caller spends on learning would count against them.
            for seat, player in players.items():
                if seat in self._due:
                    self._answers[seat] = player.answers(wait=True)
        except Forfeit as forfeit:
            match.forfeit(seat, str(forfeit))
        return bool(self._asked)

    def _submit_and_step(self) -> None:
        match = self.match
        if not match.acting:
            return
        if self._due:
            for seat in self._due:
                for answer in self._answers[seat]:
                    match.submit(seat, answer)
            self._asked = {}
        if match.may_step():
            match.step()
