"""Sending a signal under a reaction delay, and reading one that an unsteady hand has placed."""

from peip import Briefing
from peip_agents.duel.actuator import Actuator
from peip_agents.duel.walker import distance
from peip_games.duel.rules.geometry import TILE, Point
from peip_games.duel_teams.rules import Sign, Signal, TeamObservation, TeamRules
from peip_games.duel_teams.rules.observation import Message

_MEANT_WITHIN = 3 * TILE


class Signaller:
    def __init__(self, briefing: Briefing, actuator: Actuator) -> None:
        rules: TeamRules = briefing.rules
        self._actuator = actuator
        self._grid = rules.terrain.grid
        self._wells = [Point(well.x, well.y) for well in rules.terrain.wells]
        self._sites = rules.terrain.opponent_sites(briefing.seat)
        self._cooldown = rules.numbers.signal_cooldown
        self._next = -self._cooldown

    def is_ready(self, seen: TeamObservation) -> bool:
        idle = seen.tick >= self._next and not seen.signal_cooldown
        return idle and self._actuator.can_act(seen.tick)

    def is_mute(self, seen: TeamObservation) -> bool:
        """The lab can silence a seat. Its cooldown then runs though it has sent nothing."""
        return seen.signal_cooldown > 0 and seen.tick > self._next + self._cooldown

    def send(self, tick: int, sign: Sign, place: Point) -> Signal:
        self._actuator.spend(tick)
        self._next = tick + self._cooldown  # the one on its way does not show in the cooldown yet
        return Signal(sign, place.x, place.y)

    def understand(self, message: Message) -> Point:
        """The site or the well that was meant, or else the nearest floor."""
        place = Point(message.x, message.y)
        if message.sign == "hearth":
            return min(self._sites, key=lambda site: distance(site, place))
        landmark = min((*self._wells, *self._sites), key=lambda each: distance(each, place))
        if message.sign != "enemy" and distance(landmark, place) <= _MEANT_WITHIN:
            return landmark
        return self._grid.floor_near(place)
