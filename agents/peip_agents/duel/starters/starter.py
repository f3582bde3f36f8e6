"""A duel agent to build on. docs/agents.md is the guide, and docs/duel.md lists what it sees."""

import random

from peip import Agent, Briefing
from peip_games.duel.rules import Action, Cast, Direction, Move, Observation

TILE = 24
STEPS: dict[Direction, tuple[int, int]] = {
    "n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0),
    "ne": (1, -1), "se": (1, 1), "sw": (-1, 1), "nw": (-1, -1),
}  # fmt: skip
Tile = tuple[int, int]


class MyAgent(Agent):
    """Walks from well to well, banks what it finds, and shoots at whoever it sees."""

    def start(self, briefing: Briefing) -> None:
        self.terrain = briefing.rules.terrain
        self.random = random.Random(briefing.agent_seed)  # so that a match can be repeated
        self.well = self.random.choice(self.terrain.wells)
        self.next_decision = 0
        self.was_at = 0, 0
        self.ways: dict[Tile, dict[Tile, Direction]] = {}

    def act(self, seen: Observation) -> Action | None:
        if seen.tick < self.next_decision:
            return None
        self.next_decision = seen.tick + 14  # four a second stay under human-like's APM cap
        me = seen.me
        if seen.enemies and me.ready("bolt"):
            return Cast("bolt", seen.enemies[0].x, seen.enemies[0].y)
        if abs(me.x - self.well.x) + abs(me.y - self.well.y) < 3 * TILE:
            self.well = self.random.choice(self.terrain.wells)
        goal = seen.hearth if me.carried >= 3 else seen.embers[0] if seen.embers else self.well
        way = self.ways_to((goal.x // TILE, goal.y // TILE))
        direction = way.get((me.x // TILE, me.y // TILE), me.heading)
        if (me.x, me.y) == self.was_at:  # caught on a corner
            direction = self.random.choice(list(STEPS))
        self.was_at = me.x, me.y
        return None if direction == me.heading else Move(direction)

    def ways_to(self, goal: Tile) -> dict[Tile, Direction]:
        """For every tile, the direction that leads to the goal."""
        if goal not in self.ways:
            way = self.ways[goal] = {}
            frontier = [goal]
            for x, y in frontier:
                for direction, (dx, dy) in STEPS.items():
                    tile = x - dx, y - dy
                    if tile not in way and tile != goal and self.is_free(*tile):
                        way[tile] = direction
                        frontier.append(tile)
        return self.ways[goal]

    def is_free(self, x: int, y: int) -> bool:
        return bool(self.terrain.tiles[y][x] != "#")
