"""The learner as an agent. Playing takes only numpy."""

from pathlib import Path
from typing import ClassVar

import numpy as np

from peip import Briefing
from peip.rl.arrays import ArrayAgent, Mask, Vector
from peip_agents.duel.learner.interface import CHOICES, Interface
from peip_agents.duel.learner.weights import Network
from peip_agents.duel.student.agent import version_of
from peip_games.duel.arrays.layout import WAIT


class Learner(ArrayAgent):
    """Learned what to do by playing itself. Finding the way and judging a shot are written."""

    weights: ClassVar[Path] = Path(__file__).with_name("learner.npz")
    version = version_of(weights)
    training = (
        "self-play under human-like on fair observations, with shaped rewards and path-finding"
    )

    def __init_subclass__(cls) -> None:
        """Results must not give the shipped network's version to other weights."""
        cls.weights = Path(cls.weights)
        cls.version = version_of(cls.weights)

    def start(self, briefing: Briefing) -> None:
        super().start(briefing)
        self._network = Network.load(self.weights)
        rules = briefing.rules
        self._interface = Interface([rules.terrain], rules.numbers, briefing.limits)
        self._chance = np.random.default_rng(briefing.agent_seed)
        self._observations = 0

    def choose(self, observation: Vector, mask: Mask) -> int:
        interface, seen = self._interface, observation[None]
        interface.notice(seen)
        self._observations += 1
        if (self._observations - 1) % interface.pace.hold:
            return WAIT
        logits = self._network.logits(interface.inputs(seen))
        drawn = logits + self._chance.gumbel(size=CHOICES)  # whose greatest is a softmax draw
        choices = np.where(interface.allowed(mask[None]), drawn, -np.inf).argmax(axis=1)
        return int(interface.actions_for(choices)[0])
