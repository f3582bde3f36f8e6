"""The tutorial's three other players."""

from peip import Briefing
from peip_agents.duel.sparring import Sparring
from peip_agents.duel.walker import distance
from peip_agents.duel_teams.signaller import Signaller
from peip_games.duel.rules import Observation
from peip_games.duel.rules.geometry import TILE, Direction, Point
from peip_games.duel_teams.rules import TeamAction, TeamObservation

_ARRIVED = TILE * 2 // 3


class TeamSparring(Sparring):
    """The first of a pair is the duel's `sparring`, and the second keeps out of the way.

    Either answers a call for help with "going", goes there, and stays.
    """

    version = "1"

    def start(self, briefing: Briefing) -> None:
        super().start(briefing)
        self._signaller = Signaller(briefing, self.actuator)
        self._spars = briefing.seat % 2 == 0
        self._called_to: Point | None = None
        self._answered = True

    def act(self, seen: TeamObservation) -> TeamAction | None:  # type: ignore[override]
        for message in seen.signals:
            if message.sign == "help" and not message.mine:
                self._called_to, self._answered = self._signaller.understand(message), False
        if self._called_to and not self._answered and self._signaller.is_ready(seen):
            self._answered = True
            return self._signaller.send(seen.tick, "going", self._called_to)
        return super().act(seen)

    def choose_heading(self, seen: Observation, here: Point) -> Direction:
        if goal := self._called_to:
            return "stop" if distance(here, goal) <= _ARRIVED else self.routes.heading(here, goal)
        return super().choose_heading(seen, here) if self._spars else "stop"
