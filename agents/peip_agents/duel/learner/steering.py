"""The learner's choices as rows of the action table. Beyond those rows, it can choose a goal.

It is given the way to a goal, and where its body will be when an action lands. Which goal to
have, and all else, it must learn.
"""

from collections.abc import Sequence

import numpy as np

from peip_agents.duel.learner.maps import SITES, WELLS, Maps
from peip_agents.duel.learner.pace import Pace
from peip_agents.duel.learner.reading import (
    HEADINGS,
    STOP,
    Indices,
    Rows,
    heading,
    length,
    offset,
    position,
    unit,
)
from peip_games.duel.arrays import layout
from peip_games.duel.arrays.layout import BOLT_ROWS, MOVE_ROWS, TABLE_ROWS, WAIT
from peip_games.duel.rules import Numbers
from peip_games.duel.rules.geometry import TICK_RATE
from peip_games.duel.rules.terrain import Terrain

HOME, RAID, GOALS = WELLS, WELLS + 1, WELLS + 2  # the goals: each well, and the two hearths
CHOICES = TABLE_ROWS + GOALS
FEATURES = 2 * GOALS + 5

_NO_GOAL = -1
_SEARCHED = 4  # steps from a site, by when a hearth on it would nearly always have shown
_FAR = 40  # steps


class Steering:
    def __init__(self, terrains: Sequence[Terrain], numbers: Numbers, pace: Pace) -> None:
        rows = len(terrains)
        self.maps = Maps(terrains)
        self._speed = numbers.walk_speed / TICK_RATE
        self._pace = pace
        self._rows = np.arange(rows)
        self._goal = np.full(rows, _NO_GOAL)
        self._heading = np.full(rows, STOP)  # the last one sent
        self._landmarks = np.tile(np.arange(GOALS), (rows, 1))  # by goal
        self._searched = np.zeros((rows, SITES), bool)

    def look(self, seen: Rows) -> Rows:
        """Before each choice. Returns how far each goal is, which one it has, and the way there."""
        here = position(seen)
        walks = (seen[:, layout.ROOTED, None] == 0) & (seen[:, layout.RESPAWN, None] == 0)
        # The last heading sent is still on its way for as long as the delay outlasts a decision.
        delay, hold = self._pace.delay_ticks, self._pace.hold_ticks
        waits, follows = max(delay - hold, 0), min(delay, hold) / 2
        self.velocity = unit(HEADINGS[self._heading]) * walks * self._speed
        self.foreseen = here
        for by in (
            unit(heading(seen, layout.BODY)) * walks * self._speed * waits,
            *[self.velocity * follows] * 2,
        ):
            self.foreseen = self.maps.walked(self.foreseen, by)
        steps = self.maps.steps(self.foreseen)
        self._find_hearths(seen, here, steps)

        to_goals = np.take_along_axis(steps, self._landmarks, axis=1)
        has_goal = self._goal[:, None] == np.arange(GOALS)
        left = (to_goals * has_goal).sum(axis=1, keepdims=True)
        way = unit(self.maps.landmarks[self._rows, self._landmark()] - self.foreseen)
        towards = np.hstack([3 / (3 + left), way]) * has_goal.any(axis=1, keepdims=True)
        nearness = np.maximum(1 - to_goals / _FAR, 0) ** 2
        return np.hstack([nearness, has_goal, towards, HEADINGS[self._heading]], dtype=np.float32)

    def actions_for(self, choices: Indices) -> Indices:
        """A goal holds through waits and casts, until another goal or a move replaces it."""
        moves = (choices >= MOVE_ROWS) & (choices < BOLT_ROWS)
        self._goal[moves] = _NO_GOAL
        self._goal = np.where(choices >= TABLE_ROWS, choices - TABLE_ROWS, self._goal)
        steers = (self._goal != _NO_GOAL) & ((choices == WAIT) | (choices >= TABLE_ROWS))
        way = self.maps.heading(self.foreseen, self._landmark())
        self._heading = np.select([steers, moves], [way, choices - MOVE_ROWS], self._heading)
        return np.where(steers, MOVE_ROWS + way, choices)

    def _landmark(self) -> Indices:
        landmark: Indices = self._landmarks[self._rows, self._goal]
        return landmark

    def _find_hearths(self, seen: Rows, here: Rows, steps: Rows) -> None:
        """Until the opponent's is found, the way to it leads to the nearest site not yet tried."""
        own, theirs = WELLS, WELLS + SITES
        self._searched |= steps[:, theirs:] <= _SEARCHED
        self._searched[self._searched.all(axis=1)] = False
        untried = (steps[:, theirs:] + 2 * _FAR * self._searched).argmin(axis=1)
        home, found = (
            length(
                self.maps.landmarks[:, first : first + SITES]
                - (here + offset(seen[:, hearth:]))[:, None]
            ).argmin(axis=1)
            for first, hearth in ((own, layout.HEARTH), (theirs, layout.ENEMY_HEARTH))
        )
        self._landmarks[:, HOME] = own + home
        self._landmarks[:, RAID] = theirs + np.where(seen[:, layout.ENEMY_HEARTH], found, untried)
