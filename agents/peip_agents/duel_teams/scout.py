"""The reference partner and opponent in teams.

Like the duel's `scout`, any change to how it plays needs a new `version`, and a test pins it.
"""

from msgspec import Struct

from peip import Briefing
from peip_agents.duel.scout import Scout
from peip_agents.duel.walker import distance
from peip_agents.duel_teams.signaller import Signaller
from peip_games.duel.rules import Observation
from peip_games.duel.rules.geometry import TICK_RATE, TILE, Direction, Point, tile_at
from peip_games.duel_teams.rules import Sign, TeamAction, TeamObservation
from peip_games.duel_teams.rules.observation import Message

_HOARD_LURE = 6  # steps that it will go farther for an outer well
_ANSWERS_WITHIN = 34  # steps
_TICKS_A_STEP = 14
_WAITS_FOR = 8 * TICK_RATE
_TRIES_AGAIN_AFTER = 10 * TICK_RATE  # a wait in vain
_CROSSING = TICK_RATE  # calls this close together were sent without knowing of each other
_WORTH_A_TRIP = 3  # embers


class _Visit(Struct):
    """To a hoard that it has found, or to a place that it was called to."""

    place: Point
    until: int
    to_say: Sign | None
    called_at: int | None = None


class TeamScout(Scout):
    """The duel's scout. It calls for help at a hoard, names what it meets, and answers calls."""

    version = "1"

    def start(self, briefing: Briefing) -> None:
        super().start(briefing)
        self.wells.outer_detour = -_HOARD_LURE
        self._signaller = Signaller(briefing, self.actuator)
        self._gives_way = briefing.seat % 2 == 1
        self._visit: _Visit | None = None
        self._spurned_until: dict[Point, int] = {}
        self._told_of_hearth = False

    def act(self, seen: TeamObservation) -> TeamAction | None:  # type: ignore[override]
        for message in seen.signals:
            if not message.mine:
                self._heed(seen, message)
        if self._visit or seen.hoards:
            self._mind_hoards(seen)
        action: TeamAction | None = super().act(seen)
        if action is None and self._signaller.is_ready(seen) and (news := self._news(seen)):
            return self._signaller.send(seen.tick, *news)
        return action

    def goal(self, seen: Observation, here: Point) -> Point:
        return self._place_to_visit(seen) or super().goal(seen, here)

    def choose_heading(self, seen: Observation, here: Point) -> Direction:
        if (place := self._place_to_visit(seen)) is None:
            return super().choose_heading(seen, here)
        return "stop" if distance(here, place) < TILE * 2 // 3 else self.routes.heading(here, place)

    def _place_to_visit(self, seen: Observation) -> Point | None:
        last_call = self.numbers.match_ticks - seen.tick < _WAITS_FOR and seen.me.carried
        return self._visit.place if self._visit and not last_call else None

    def _heed(self, seen: TeamObservation, message: Message) -> None:
        place, sign, visit = self._signaller.understand(message), message.sign, self._visit
        if sign == "hearth":
            self.search_first(place)
            self._told_of_hearth = True
        elif visit and visit.place == place:
            visit.until = max(visit.until, seen.tick + _WAITS_FOR * (sign == "going"))
        elif sign == "going":
            self.wells.leave(place, seen.tick)
        elif self._is_free_for(sign, seen):
            steps = self.routes.steps(Point(seen.me.x, seen.me.y), place)
            if steps <= _ANSWERS_WITHIN:
                until = seen.tick + steps * _TICKS_A_STEP + _WAITS_FOR // 2
                self._visit = _Visit(place, until, "going")

    def _is_free_for(self, sign: Sign, seen: TeamObservation) -> bool:
        """The first call stands. If both call at once, one gives way, or they would swap places."""
        if sign != "help":
            return sign == "embers" and not (self._visit or seen.me.carried)
        if not self._visit or (called_at := self._visit.called_at) is None:
            return True
        return self._gives_way and seen.tick <= called_at + _CROSSING

    def _mind_hoards(self, seen: TeamObservation) -> None:
        if visit := self._visit:
            place = visit.place
            if tile_at(place.x, place.y) in self.lit(seen.me) and place not in seen.hoards:
                self._visit = None
            elif seen.tick > visit.until or seen.me.respawn:
                self._visit, self._spurned_until[place] = None, seen.tick + _TRIES_AGAIN_AFTER
        elif not seen.me.respawn:
            for hoard in seen.hoards:
                if seen.tick >= self._spurned_until.get(hoard, 0):
                    self._visit = _Visit(hoard, seen.tick + _WAITS_FOR, "help")

    def _news(self, seen: TeamObservation) -> tuple[Sign, Point] | None:
        if (visit := self._visit) and (sign := visit.to_say):
            visit.to_say, visit.called_at = None, seen.tick if sign == "help" else None
            return sign, visit.place
        if (hearth := seen.enemy_hearth) and not self._told_of_hearth:
            self._told_of_hearth = True
            return "hearth", Point(hearth.x, hearth.y)
        if seen.partner:
            return None
        for heap in seen.embers if seen.me.carried >= self.carry_limit else ():
            if heap.count >= _WORTH_A_TRIP:
                return "embers", Point(heap.x, heap.y)
        return ("enemy", Point(seen.enemies[0].x, seen.enemies[0].y)) if seen.enemies else None
