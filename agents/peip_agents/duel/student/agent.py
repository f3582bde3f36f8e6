"""The student: a learned choice of where to go, on a plain body that walks, shoots and blinks."""

import hashlib
from pathlib import Path
from typing import ClassVar

import numpy as np

from peip import Briefing
from peip_agents.duel.student.network import Network
from peip_agents.duel.student.options import Options, Rows
from peip_agents.duel.walker import Walker, distance
from peip_games.duel.rules import Cast, Observation
from peip_games.duel.rules.geometry import TILE, Direction, Point

SHIPPED = Path(__file__).with_name("weights")
_CHOOSE_EVERY = 20  # ticks
_LOYALTY = 0.7  # in log odds, for keeping to the present goal, so that it does not dither
_LEAD = 0.7  # of the time until the bolt arrives


def version_of(weights: Path) -> str:
    return f"1+{hashlib.sha256(weights.read_bytes()).hexdigest()[:8]}" if weights.exists() else "1"


class Student(Walker):
    """Learned where to go from a teacher that saw through the fog. It plays without doing so."""

    weights: ClassVar[Path] = SHIPPED / "student.json"
    version = version_of(weights)
    privileged_teacher = True
    training = "the choices of tactician under human-like-oracle, against scout and greedy"

    def __init__(self, network: Network | None = None) -> None:
        self.network = network or Network.load(self.weights)

    def start(self, briefing: Briefing) -> None:
        super().start(briefing)
        self._options = Options(briefing, self.routes)
        self.goal: Point | None = None
        self._next_choice = 0

    def notice(self, seen: Observation) -> None:
        self._options.notice(seen)

    def pick(self, seen: Observation, here: Point, places: list[Point], rows: Rows) -> int:
        return int(self.preferences(places, rows).argmax())

    def preferences(self, places: list[Point], rows: Rows) -> Rows:
        loyalty: Rows = np.array([_LOYALTY if place == self.goal else 0 for place in places])
        return self.network.scores(rows) + loyalty

    def choose_cast(self, seen: Observation, here: Point) -> Cast | None:
        if enemy := self.target(seen, here, seen.enemies):
            return self.shoot(seen, here, enemy, _LEAD)
        if self.goal and self.actuator.can_cast(seen, "blink"):
            far_off = distance(here, self.goal) > 2 * self.numbers.blink_range
            return self.actuator.cast(seen.tick, "blink", self.goal) if far_off else None
        return None

    def choose_heading(self, seen: Observation, here: Point) -> Direction:
        if self.goal is None or seen.tick >= self._next_choice:
            places, rows = self._options.listed(seen, here)
            self.goal = places[self.pick(seen, here, places, rows)]
            self._next_choice = seen.tick + _CHOOSE_EVERY
        close_enough = TILE * 2 // 3 if self.actuator.heading == "stop" else TILE // 2
        if distance(here, self.goal) < close_enough:
            return "stop"
        return self.routes.heading(here, self.goal)


class Untaught(Student):
    """The student's model, trained on as many matches from its own scores alone."""

    weights = SHIPPED / "student-untaught.json"
    version = version_of(weights)
    privileged_teacher = False
    training = "its own fair observations and scores, against scout and greedy"
