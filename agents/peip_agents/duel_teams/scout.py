"""The reference partner and opponent in teams.

Like the duel's `scout`, any change to how it plays needs a new `version`, and a test pins it.
"""

from peip import Briefing
from peip_agents.duel.scout import Scout
from peip_agents.duel.walker import distance
from peip_agents.duel_teams.signaller import Signaller
from peip_games.duel.rules import Observation
from peip_games.duel.rules.geometry import TICK_RATE, TILE, Direction, Point, tile_at
from peip_games.duel_teams.rules import Sign, TeamAction, TeamObservation
from peip_games.duel_teams.rules.observation import Message

_ANSWERS_WITHIN = 34  # steps
_WAITS_FOR = 8 * TICK_RATE
_TICKS_A_STEP = 14
_SULKS_FOR = 10 * TICK_RATE  # after a wait in vain, before it tries that hoard again


class TeamScout(Scout):
    """The duel's scout. It calls for help at a hoard, names what it meets, and answers calls."""

    version = "1"

    def start(self, briefing: Briefing) -> None:
        super().start(briefing)
        self._signaller = Signaller(briefing, self.actuator)
        self._errand: Point | None = None  # a hoard that it has found, or a place it was called to
        self._until = 0
        self._called = False
        self._given_up: dict[Point, int] = {}
        self._told_of_hearth = False
        self._answer: Point | None = None

    def act(self, seen: TeamObservation) -> TeamAction | None:  # type: ignore[override]
        for message in seen.signals:
            if not message.mine:
                self._heed(seen, message)
        self._mind_hoards(seen)
        action: TeamAction | None = super().act(seen)
        if action is None and self._signaller.is_ready(seen) and (news := self._news(seen)):
            return self._signaller.send(seen.tick, *news)
        return action

    def goal(self, seen: Observation, here: Point) -> Point:
        own_goal = super().goal(seen, here)
        last_call = self.numbers.match_ticks - seen.tick < _WAITS_FOR and seen.me.carried
        if self._errand is None or last_call or seen.me.carried >= self.carry_limit:
            return own_goal
        return self._errand

    def choose_heading(self, seen: Observation, here: Point) -> Direction:
        if self._errand and self._errand == self.goal(seen, here):
            there = distance(here, self._errand) < TILE * 2 // 3
            return "stop" if there else self.routes.heading(here, self._errand)
        return super().choose_heading(seen, here)

    def _heed(self, seen: TeamObservation, message: Message) -> None:
        place, here = self._signaller.understand(message), Point(seen.me.x, seen.me.y)
        if message.sign == "hearth":
            self.search_first(place)
            self._told_of_hearth = True
        elif message.sign == "going":
            self.wells.leave(place, seen.tick)
        elif message.sign in ("help", "embers") and place != self._errand:
            steps = self.routes.steps(here, place)
            # If both have called, the first call stands, or they would swap places for ever.
            if steps <= _ANSWERS_WITHIN and (self._errand is None or message.sign == "help"):
                self._errand, self._called, self._answer = place, True, place
                self._until = seen.tick + steps * _TICKS_A_STEP + _WAITS_FOR // 2

    def _mind_hoards(self, seen: TeamObservation) -> None:
        if errand := self._errand:
            in_sight = tile_at(errand.x, errand.y) in self.lit(seen.me)
            if in_sight and errand not in seen.hoards:
                self._errand = None
            elif seen.tick > self._until or seen.me.respawn:
                self._errand, self._given_up[errand] = None, seen.tick + _SULKS_FOR
        elif not seen.me.respawn and seen.me.carried < self.carry_limit:
            for hoard in seen.hoards:
                if seen.tick >= self._given_up.get(hoard, 0):
                    self._errand, self._called, self._until = hoard, False, seen.tick + _WAITS_FOR

    def _news(self, seen: TeamObservation) -> tuple[Sign, Point] | None:
        if self._errand and not self._called:
            self._called = True
            return "help", self._errand
        if answer := self._answer:
            self._answer = None
            return ("going", answer) if answer == self._errand else None
        if (hearth := seen.enemy_hearth) and not self._told_of_hearth:
            self._told_of_hearth = True
            return "hearth", Point(hearth.x, hearth.y)
        if seen.enemies and not seen.partner:
            return "enemy", Point(seen.enemies[0].x, seen.enemies[0].y)
        return None
