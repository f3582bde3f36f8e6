"""The student while it trains. Each kind plays a match and leaves weighted decisions to fit."""

from bisect import bisect_left

import numpy as np
from msgspec import UNSET
from msgspec.structs import replace

from peip import Briefing
from peip_agents.duel.student.agent import Student
from peip_agents.duel.student.network import Decision, Network
from peip_agents.duel.student.options import Rows
from peip_agents.duel.tactician.agent import Tactician
from peip_agents.duel.walker import distance
from peip_games.duel.rules import Action, Observation
from peip_games.duel.rules.geometry import TICK_RATE, TILE, Point

_AS_GOOD_AS = 2 * TILE  # from the place that was advised, for an option to stand for it
_HORIZON = 8 * TICK_RATE
_CARRIED_WORTH = 0.6  # of a banked ember


class ImitationLearner(Student):
    """DAgger: the teacher says what it would do wherever the student gets to.

    The seat is an oracle's. Only the teacher is shown the grants.
    """

    def __init__(self, network: Network, obedience: float) -> None:
        super().__init__(network)
        self._obedience = obedience
        self._decisions: list[Decision] = []

    def start(self, briefing: Briefing) -> None:
        super().start(replace(briefing, grants=()))
        self._teacher = Tactician()
        self._teacher.start(briefing)

    def act(self, seen: Observation) -> Action | None:
        self._teacher.watch_only(seen)
        return super().act(replace(seen, grants=UNSET))

    def pick(self, seen: Observation, here: Point, places: list[Point], rows: Rows) -> int:
        advised = self._teacher.advise(here)
        label = min(range(len(places)), key=lambda index: distance(places[index], advised))
        if distance(places[label], advised) > _AS_GOOD_AS:
            return super().pick(seen, here, places, rows)
        self._decisions.append((rows.astype(np.float32), label, 1))
        return label if self.roll() < self._obedience else super().pick(seen, here, places, rows)

    def lesson(self) -> list[Decision]:
        return self._decisions


class PolicyGradientLearner(Student):
    """Policy gradient: a choice is favoured by how much the lead grew in the seconds after it."""

    def __init__(self, network: Network) -> None:
        super().__init__(network)
        self._choices: list[tuple[Rows, int]] = []
        self._ticks: list[int] = []
        self._leads: list[float] = []

    def pick(self, seen: Observation, here: Point, places: list[Point], rows: Rows) -> int:
        scores = self.preferences(places, rows)
        sums = np.exp(scores - scores.max()).cumsum()
        choice = int(sums.searchsorted(self.roll() * sums[-1]))
        self._choices.append((rows.astype(np.float32), choice))
        self._ticks.append(seen.tick)
        self._leads.append(seen.bank - seen.enemy_bank + _CARRIED_WORTH * seen.me.carried)
        return choice

    def lesson(self) -> list[Decision]:
        last = len(self._ticks) - 1
        later = [min(bisect_left(self._ticks, tick + _HORIZON), last) for tick in self._ticks]
        gains = np.array(self._leads)[later] - self._leads
        advantages = ((gains - gains.mean()) / (gains.std() + 0.1)).tolist()
        return [(*choice, a) for choice, a in zip(self._choices, advantages, strict=True)]
