"""An agent for any game from Gymnasium, PettingZoo or OpenSpiel. Make it yours."""

from typing import Any

from peip import Agent, Briefing, Stream


class MyAgent(Agent):
    def start(self, briefing: Briefing) -> None:
        self.actions = briefing.rules.seats[briefing.seat].action
        self.chance = Stream(str(briefing.agent_seed), "mine")

    def act(self, seen: Any) -> Any:
        # seen.observation is what the library gives, and seen.reward what has been earned since
        # the last. Answer with one of the game's own actions; this one is drawn at random.
        return self.actions.sample(self.chance, seen.legal_actions)
