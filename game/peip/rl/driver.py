"""The lockstep driver turned inside out: it returns to its caller whenever a learner is due."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from typing import Any

from peip.game import Observation
from peip.referee.lockstep import lockstep
from peip.referee.match import Match
from peip.referee.player import Answer, Player


class Driver:
    """Plays the seats that have a player. The rest are learners, for whom the caller answers."""

    def __init__(self, match: Match, players: Mapping[int, Player]) -> None:
        self.match = match
        self._players = dict(players)
        self._learners = [seat for seat in range(match.game.seats) if seat not in players]
        self._asked: dict[int, Observation] = {}
        self._replies: dict[int, Sequence[Answer]] = {}
        self._turns = lockstep(match, dict(players), self._replies)

    def start(self) -> dict[int, Observation]:
        """Play up to the first observation of any learner, and return those that are due."""
        return self.answer({})

    def answer(self, actions: Mapping[int, Any]) -> dict[int, Observation]:
        """Take the learners' actions, and play up to their next observations."""
        for seat, seen in self._asked.items():
            self._replies[seat] = (Answer(seen.tick, actions.get(seat)),)
        if (due := next(self._turns, None)) is None:
            self.close()
        self._asked = {seat: self.match.observe(seat) for seat in due or self._learners}
        return self._asked

    def close(self) -> None:
        players, self._players = self._players, {}
        with ExitStack() as cleanup:
            for player in players.values():
                cleanup.callback(player.close)
