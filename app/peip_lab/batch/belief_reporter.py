"""A seat that one agent plays while another is shown the same observations and tells its mind."""

from collections.abc import Sequence

from msgspec.structs import replace

from peip import Briefing
from peip.game import Observation
from peip.referee.player import Answer, Player


class BeliefReporter(Player):
    def __init__(self, driver: Player, reporter: Player) -> None:
        self._both = self._driver, self._reporter = driver, reporter
        self._take_identity()

    def start(self, briefing: Briefing) -> None:
        for player in self._both:
            player.start(briefing)

    def ready(self, wait: bool) -> bool:
        ready = [player.ready(wait) for player in self._both]
        self._take_identity()
        return all(ready)

    def send(self, seen: Observation) -> None:
        self._reporter.describer = self.describer
        for player in self._both:
            player.send(seen)

    def answers(self, wait: bool) -> Sequence[Answer]:
        thoughts = [answer.thought for answer in self._reporter.answers(wait)]
        thought = next(filter(None, thoughts), None)
        return [replace(answer, thought=thought) for answer in self._driver.answers(wait)]

    def end(self, score: float, last: Observation | None) -> None:
        for player in self._both:
            player.end(score, last)

    def close(self) -> None:
        try:
            self._reporter.close()
        finally:
            self._driver.close()

    def _take_identity(self) -> None:
        """Without its clock, since every agent is to watch the same matches."""
        self.identity = replace(self._reporter.identity, clock=None, interval_ms=None)
