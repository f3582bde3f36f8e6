"""A team agent to build on. docs/agents.md is the guide, and docs/duel-teams.md has the rules."""

import random

from peip import Agent, Briefing
from peip_games.duel.rules import Cast, Direction, Move
from peip_games.duel.rules.geometry import COLUMNS, STEPS, TILE, tile_at
from peip_games.duel_teams.rules import Signal, TeamAction, TeamObservation

PATIENCE = 600  # ticks that it gives to one meeting


class MyAgent(Agent):
    """Gathers and shoots. It calls its partner to a hoard, and comes when it is called."""

    def start(self, briefing: Briefing) -> None:
        self.terrain = briefing.rules.terrain
        self.random = random.Random(briefing.agent_seed)  # so that a match can be repeated
        self.well = self.random.choice(self.terrain.wells)
        self.meeting = self.well
        self.meeting_ends = -PATIENCE
        self.next_decision = 0
        self.was_at = 0, 0

    def act(self, seen: TeamObservation) -> TeamAction | None:
        for message in seen.signals:  # each is in one observation only
            if message.sign == "help" and not message.mine:
                self.meet_at(message.x, message.y, seen.tick)
        if seen.tick < self.next_decision:
            return None
        self.next_decision = seen.tick + 14  # four a second stay under human-like's APM cap
        me = seen.me
        if seen.enemies and me.ready("bolt"):
            return Cast("bolt", seen.enemies[0].x, seen.enemies[0].y)
        if seen.hoards and seen.tick > self.meeting_ends + PATIENCE and not seen.signal_cooldown:
            self.meet_at(seen.hoards[0].x, seen.hoards[0].y, seen.tick)
            return Signal("help", seen.hoards[0].x, seen.hoards[0].y)
        if abs(me.x - self.well.x) + abs(me.y - self.well.y) < 3 * TILE:
            self.well = self.random.choice(self.terrain.wells)
        roaming = self.meeting if seen.tick < self.meeting_ends else self.well
        goal = seen.hearth if me.carried >= 3 else seen.embers[0] if seen.embers else roaming
        direction = self.way(tile_at(me.x, me.y), tile_at(goal.x, goal.y))
        waiting = goal is self.meeting and seen.tick < self.meeting_ends and direction == "stop"
        if (me.x, me.y) == self.was_at and not waiting:  # caught on a corner
            direction = self.random.choice(list(STEPS))
        self.was_at = me.x, me.y
        return None if direction == me.heading else Move(direction)

    def meet_at(self, x: int, y: int, tick: int) -> None:
        """Aim noise can put a signal beside the well that was meant."""
        self.meeting = min(self.terrain.wells, key=lambda well: abs(well.x - x) + abs(well.y - y))
        self.meeting_ends = tick + PATIENCE

    def way(self, tile: int, goal: int) -> Direction:
        steps = self.terrain.grid.steps_to(goal)
        return min(STEPS, key=lambda way: steps[tile + STEPS[way][0] + STEPS[way][1] * COLUMNS])
