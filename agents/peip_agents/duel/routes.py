"""Finding the way over the public map, in eight directions and with few turns."""

from peip import Briefing
from peip_agents.duel.actuator import Actuator
from peip_games.duel.rules import Rules
from peip_games.duel.rules.geometry import (
    COLUMNS,
    STEPS,
    TILE,
    Direction,
    Point,
    direction_of,
    length,
    tile_at,
)

_LOOK_AHEAD_TILES = 7
_PROBE_TICKS = 8
_COMPASS = [heading for heading in STEPS if heading != "stop"]


class Routes:
    def __init__(self, briefing: Briefing, actuator: Actuator) -> None:
        rules: Rules = briefing.rules
        self._grid = rules.terrain.grid
        self._actuator = actuator
        # Ties are broken as seen from the seat's own end, so that both seats play alike.
        self.forward = rules.terrain.forward(briefing.seat)
        self._middle = TILE // 2 - rules.terrain.side(briefing.seat)
        self._sides = [self.forward * offset for offset in (1, COLUMNS, -1, -COLUMNS)]

    def steps(self, start: Point, goal: Point) -> int:
        """The length of the way in tiles, not counting on diagonals."""
        if self._actuator.ghost:
            return abs(goal.x // TILE - start.x // TILE) + abs(goal.y // TILE - start.y // TILE)
        return self._grid.steps_to(tile_at(goal.x, goal.y))[tile_at(start.x, start.y)]

    def heading(self, start: Point, goal: Point) -> Direction:
        """The way to go. The present heading is kept while it serves, since turns cost APM."""
        waypoint = self._waypoint(start, goal)
        dx, dy = waypoint.x - start.x, waypoint.y - start.y
        east, south = STEPS[present := self._actuator.heading]
        along, across = dx * east + dy * south, abs(dx * south - dy * east)
        if along > across and self.is_clear(start, present):
            return present
        best = direction_of(dx, dy)
        if best == "stop" or self.is_clear(start, best):
            return best
        index = _COMPASS.index(best)
        return min(
            (_COMPASS[(index + swing) % len(_COMPASS)] for swing in (1, -1, 2, -2)),
            key=lambda heading: self._left_after(start, heading, goal, waypoint),
        )

    def is_clear(self, start: Point, heading: Direction) -> bool:
        """Whether walking this way gets anywhere, if only by sliding along a wall."""
        end = self._actuator.walked(start, heading, _PROBE_TICKS)
        return abs(end.x - start.x) + abs(end.y - start.y) > _PROBE_TICKS

    def _left_after(
        self, start: Point, heading: Direction, goal: Point, waypoint: Point
    ) -> tuple[int, int]:
        end = self._actuator.walked(start, heading, 3 * _PROBE_TICKS)
        return self.steps(end, goal), length(waypoint.x - end.x, waypoint.y - end.y)

    def _waypoint(self, start: Point, goal: Point) -> Point:
        """The farthest place in plain view on the shortest way."""
        field = self._grid.steps_to(tile_at(goal.x, goal.y))
        tile = tile_at(start.x, start.y)
        in_view = self._grid.lit(tile, _LOOK_AHEAD_TILES)
        if tile_at(goal.x, goal.y) in in_view or self._actuator.ghost:
            return goal
        for count in range(_LOOK_AHEAD_TILES):
            # Alternating the side tried first makes a staircase, which is walked as a diagonal.
            sides = self._sides if count % 2 else self._sides[::-1]
            onward = [tile + side for side in sides if field[tile + side] < field[tile]]
            if not (visible := [step for step in onward if step in in_view]):
                break
            tile = visible[0]
        row, column = divmod(tile, COLUMNS)
        return Point(column * TILE + self._middle, row * TILE + self._middle)
