"""One moment to draw: the last observation, with its motion carried a little forward."""

from dataclasses import dataclass
from functools import cached_property
from math import sin, tau

from peip import Thought
from peip.view import ViewSettings
from peip_assets.geometry import Place
from peip_games.duel.rules import Observation, Rules, geometry
from peip_games.duel.rules.geometry import GRAINS, STEPS, TICK_RATE, Point, to_grains
from peip_games.duel.rules.observation import Bolt, Figure, Me


@dataclass(frozen=True)
class Moment:
    rules: Rules
    seen: Observation
    tick: float
    settings: ViewSettings
    pointer: Point | None = None
    thought: Thought | None = None

    @property
    def playing(self) -> bool:
        """Or only watching, so that nothing is addressed to the viewer."""
        return self.settings.audience == "player"

    @cached_property
    def me(self) -> Place:
        return self.place_of(self.seen.me)

    def place_of(self, viewer: Me) -> Place:
        return (viewer.x, viewer.y) if viewer.respawn else self.walked(viewer)

    def walked(self, duelist: Me | Figure) -> Place:
        """Where a duelist has got to, sliding along walls as the rules do."""
        if duelist.rooted or duelist.heading == "stop":
            return duelist.x, duelist.y
        speed = geometry.grains_a_tick(self.rules.numbers.walk_speed)
        vx, vy = geometry.scaled(*STEPS[duelist.heading], speed)
        x, y = to_grains(duelist.x), to_grains(duelist.y)
        to_x, to_y = self.rules.terrain.grid.slide(x, y, vx, vy)
        share = self._ahead / GRAINS
        return duelist.x + (to_x - x) * share, duelist.y + (to_y - y) * share

    def flown(self, bolt: Bolt) -> Place:
        seconds = self._ahead / TICK_RATE
        x, y = bolt.x + bolt.vx * seconds, bolt.y + bolt.vy * seconds
        return (bolt.x, bolt.y) if self.in_wall(x, y) else (x, y)

    def in_wall(self, x: float, y: float) -> bool:
        return self.rules.terrain.grid.wall[geometry.tile_at(int(x), int(y))]

    def pulse(self, period: float, lag: float = 0) -> float:
        """Swings between 0 and 1 once in so many ticks. `lag` is in periods."""
        return 0.5 if self.settings.calm else 0.5 + 0.5 * sin((self.tick / period - lag) * tau)

    @property
    def _ahead(self) -> float:
        return min(max(self.tick - self.seen.tick, 0), 1)
