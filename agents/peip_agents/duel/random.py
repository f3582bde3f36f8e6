"""The chance level."""

import random

from peip import Agent, Briefing
from peip_games.duel.rules import Action, Cast, Move, Observation
from peip_games.duel.rules.actions import ABILITIES
from peip_games.duel.rules.geometry import HEIGHT, STEPS, WIDTH

_ACTS = 0.125  # of observations: 225 actions a minute at 30 Hz, about a keen person's pace
_CASTS = 0.25  # of its actions
_MOVES = tuple(Move(direction) for direction in STEPS)


class Random(Agent):
    """Moves and casts at random, blind to all but its own cooldowns."""

    version = "1"

    def start(self, briefing: Briefing) -> None:
        self._chance = random.Random(briefing.agent_seed)

    def act(self, seen: Observation) -> Action | None:
        # Of the generator's methods, only this one is promised to repeat across Python versions.
        roll = self._chance.random
        if roll() >= _ACTS:
            return None
        if roll() >= _CASTS:
            return _MOVES[int(roll() * len(_MOVES))]
        ability = ABILITIES[int(roll() * len(ABILITIES))]
        if not seen.me.ready(ability):
            return None
        return Cast(ability, int(roll() * WIDTH), int(roll() * HEIGHT))
