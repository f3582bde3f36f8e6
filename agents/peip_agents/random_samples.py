"""The random agent of every outside game."""

from typing import Any

from peip import Agent, Briefing
from peip.chance import Stream
from peip.outside.messages import Seen


class RandomSamples(Agent):
    """Plays any legal action at random."""

    version = "1"

    def start(self, briefing: Briefing) -> None:
        self._actions = briefing.rules.seats[briefing.seat].action
        self._chance = Stream(str(briefing.agent_seed), "random")

    def act(self, seen: Seen) -> Any:
        return self._actions.sample(self._chance, seen.legal_actions)
