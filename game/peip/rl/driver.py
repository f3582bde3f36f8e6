"""One episode's match, which comes back to its caller whenever a learner is due."""

from collections.abc import Mapping
from contextlib import ExitStack
from typing import Any

from peip.errors import BadInput
from peip.game import Observation
from peip.referee.lockstep import Lockstep
from peip.referee.match import Match
from peip.referee.player import Answer, Player


class Driver:
    """Plays the seats that have a player. The rest are learners, for whom the caller answers."""

    def __init__(self, match: Match, players: Mapping[int, Player]) -> None:
        self.match = match
        self._players = dict(players)
        self._learners = [seat for seat in range(match.game.seats) if seat not in players]
        self._asked: dict[int, Observation] = {}
        self._lockstep = Lockstep(match, dict(players))

    def __getstate__(self) -> dict[str, Any]:
        for player in self._players.values():
            if player.identity.isolation != "in-process":
                raise BadInput(
                    f"an environment cannot be copied or pickled during an episode while "
                    f"{player.identity.name} runs in a process of its own; do it before reset() "
                    "or after close(), or give the opponent as a subclass of peip.Agent"
                )
        return self.__dict__

    def start(self) -> dict[int, Observation]:
        """Play up to the first observation of any learner, and return those that are due."""
        return self.answer({})

    def answer(self, actions: Mapping[int, Any]) -> dict[int, Observation]:
        """Take the learners' actions, and play up to their next observations, or their last."""
        if self._asked and self.match.over:  # before its first step, as by a forfeit
            return self._asked
        replies = {
            seat: (Answer(seen.tick, actions.get(seat)),) for seat, seen in self._asked.items()
        }
        if not (due := self._lockstep.play(replies)):
            self.close()
        self._asked = {seat: self.match.observe(seat) for seat in due or self._learners}
        return self._asked

    def close(self) -> None:
        players, self._players = self._players, {}
        with ExitStack() as cleanup:
            for player in players.values():
                cleanup.callback(player.close)
