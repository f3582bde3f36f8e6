"""Random play for a game that has no `random` of its own."""

from typing import Any

from peip import Agent, Briefing, Stream
from peip.registry import load_game

_TRIES = 20


class RandomProbes(Agent):
    """Plays any legal action at random."""

    version = "1"

    def start(self, briefing: Briefing) -> None:
        self._game = load_game(briefing.game, briefing.rules_version)
        self._probe = self._game.disclosure().probe
        self._chance = Stream(str(briefing.agent_seed), "random")

    def act(self, seen: Any) -> Any:
        for _ in range(_TRIES):
            action = self._probe(seen, self._chance)
            if action is None or not (
                self._game.grant_needed(action) or self._game.objection(seen, action)
            ):
                return action
        return None
