"""A belief about the partner: where it is, where it is going, and what it can see."""

from peip import Briefing
from peip_agents.duel.tactician.dynamics import Dynamics
from peip_agents.duel.tactician.memory import SPARE, Memory
from peip_games.duel.rules.geometry import COLUMNS, STEPS, TICK_RATE, Point, tile_at
from peip_games.duel_teams.rules import Sign, TeamObservation
from peip_games.duel_teams.rules.observation import Partner

_ANYWHERE = 15.0  # tiles from a landmark, for a partner of whom nothing is known
_TILES_AWAY = {"going": 11.0, "help": 4.0}  # likewise, for one that has just signalled so
_NOT_THERE_YET = 2  # tiles, for one that should have arrived and is not seen
_LOST_AFTER = 30  # tiles' time, by which its last place says nothing
_STALE = 8 * TICK_RATE
_JUST_SEEN = TICK_RATE // 2


class PartnerBelief:
    def __init__(self, briefing: Briefing, dynamics: Dynamics, memory: Memory) -> None:
        self.goal: int | None = None  # a landmark
        self.knows_hearth = False
        self.told: dict[Sign, int | None] = {}  # the landmark of my last signal of each sign
        self._dynamics = dynamics
        self._nav = dynamics.nav
        self._memory = memory
        self._my_margin = 1 if briefing.seat % 2 == 0 else -1  # tiles, so that one of us gives way
        self._tile: int | None = None  # where it was seen, or the landmark that it spoke of
        self._slack = 0.0  # how far from that tile it may have been
        self._noted_at = 0

    def notice(self, seen: TeamObservation) -> None:
        if seen.partner:
            self._see(seen, seen.partner)
        elif self._tile is not None and (
            seen.tick - self._noted_at > _STALE or "the partner" not in self._memory
        ):
            self._tile = self.goal = None
            self._memory.release("the partner")

    def hear(self, tick: int, sign: Sign, landmark: int | None) -> None:
        self.knows_hearth |= sign == "hearth"
        if sign in _TILES_AWAY and landmark is not None:
            self.goal = landmark
            if self._tile is None or tick - self._noted_at > _JUST_SEEN:
                self._note(tick, int(self._nav.tiles[landmark]), _TILES_AWAY[sign])

    def tell(self, sign: Sign, landmark: int | None) -> None:
        """Take note of a signal of my own."""
        self.knows_hearth |= sign == "hearth"
        self.told["going" if sign == "help" else sign] = landmark

    def tiles_from(self, landmark: int, tick: int) -> float:
        """How far it has to walk, as a best guess."""
        if self._tile is None:
            return _ANYWHERE
        walked = (tick - self._noted_at) / self._dynamics.ticks_a_tile
        was = float(self._nav.distance[landmark, self._tile])
        if landmark == self.goal:
            return max(was + self._slack - walked, _NOT_THERE_YET if walked else 0)
        return was + min(1, (walked + self._slack) / _LOST_AFTER) * (_ANYWHERE - was)

    def is_first_at(self, landmark: int, my_tiles: float, tick: int) -> bool:
        bound_there = landmark == self.goal
        return bound_there and self.tiles_from(landmark, tick) + self._my_margin < my_tiles

    def sees(self, place: Point, tick: int) -> bool:
        """Whether it surely has a place in view."""
        if self._tile is None or tick != self._noted_at or self._slack:
            return False
        lit = self._nav.grid.lit(self._tile, self._dynamics.numbers.sight_tiles)
        return tile_at(place.x, place.y) in lit

    def _see(self, seen: TeamObservation, partner: Partner) -> None:
        """Its goal is the nearest well that it is at or nearing, unless the last still fits."""
        nav, tile = self._nav, tile_at(partner.x, partner.y)
        if tile != self._tile or self._slack:
            east, south = STEPS[partner.heading]
            ahead = onward if nav.floor[onward := tile + east + south * COLUMNS] else tile
            here, there = nav.distance[: nav.wells, tile], nav.distance[: nav.wells, ahead]
            nearing = ((there < here - 0.7) | (here < 2)).nonzero()[0].tolist()
            if self.goal not in nearing:
                self.goal = min(nearing, key=here.__getitem__, default=None)
        self._note(seen.tick, tile, 0)
        if (hearth := seen.enemy_hearth) and not self.knows_hearth:
            self.knows_hearth = self.sees(Point(hearth.x, hearth.y), seen.tick)

    def _note(self, tick: int, tile: int, slack: float) -> None:
        self._tile, self._slack, self._noted_at = tile, slack, tick
        self._memory.keep("the partner", SPARE)
