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
        self._next = 0

    def is_ready(self, seen: TeamObservation) -> bool:
        idle = seen.tick >= self._next and not seen.signal_cooldown
        return idle and self._actuator.can_act(seen.tick)

    def send(self, tick: int, sign: Sign, place: Point) -> Signal:
        self._actuator.spend(tick)
        self._next = tick + self._cooldown  # the one on its way does not show in the cooldown yet
        return Signal(sign, place.x, place.y)

    def understand(self, message: Message) -> Point:
        """The site or the well that was meant, or else the nearest floor."""
        place = Point(message.x, message.y)
        if message.sign == "hearth":
            return min(self._sites, key=lambda site: distance(site, place))
        well = min(self._wells, key=lambda well: distance(well, place))
        if message.sign != "enemy" and distance(well, place) <= _MEANT_WITHIN:
            return well
        return self._grid.floor_near(place)
