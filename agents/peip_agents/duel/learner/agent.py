"""The learner as an agent. Playing takes only numpy."""

from pathlib import Path
from typing import ClassVar

import numpy as np

from peip import Briefing
from peip.rl.arrays import ArrayAgent, Mask, Vector
from peip_agents.duel.learner.memory import ACTIONS, HOLD, Memory
from peip_agents.duel.learner.weights import Network
from peip_agents.duel.student.agent import version_of


class Learner(ArrayAgent):
    """Learned the whole game by playing itself, with no teacher and no written tactics."""

    weights: ClassVar[Path] = Path(__file__).with_name("learner.npz")
    version = version_of(weights)
    training = "self-play under human-like, from its own fair observations and scores"

    def __init_subclass__(cls) -> None:
        """Results must not give the shipped network's version to other weights."""
        cls.weights = Path(cls.weights)
        cls.version = version_of(cls.weights)

    def start(self, briefing: Briefing) -> None:
        super().start(briefing)
        self._network = Network.load(self.weights)
        self._memory = Memory(1)
        self._chance = np.random.default_rng(briefing.agent_seed)
        self._observations = 0

    def choose(self, observation: Vector, mask: Mask) -> int:
        self._memory.notice(observation[None])
        self._observations += 1
        if (self._observations - 1) % HOLD:
            return 0
        (logits,) = self._network.logits(self._memory.inputs(observation[None]))
        drawn = logits + self._chance.gumbel(size=ACTIONS)  # whose greatest is a softmax draw
        action = int(np.where(mask[:ACTIONS], drawn, -np.inf).argmax())
        self._memory.acted(action)
        return action
