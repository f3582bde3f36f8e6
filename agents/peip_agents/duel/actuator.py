"""Acting under a reaction delay and an APM cap: knowing what is on its way, and pacing the rest."""

from bisect import bisect_right
from collections import deque

from peip import Briefing
from peip.agent import Limits
from peip_games.duel.rules import Ability, Cast, Move, Numbers, Observation, Rules
from peip_games.duel.rules.geometry import (
    GRAINS,
    HEIGHT,
    STEPS,
    TICK_RATE,
    WIDTH,
    Direction,
    Point,
    grains_a_tick,
    scaled,
    to_grains,
)
from peip_games.duel.rules.numbers import walk_speed
from peip_games.duel.rules.terrain import inside_the_ring

APM_WINDOW = 5 * TICK_RATE
_LATE_TICKS = 12  # how much later than usual a cast may land before it is taken for lost


def delay_of(limits: Limits) -> int:
    """The ticks that pass before an action lands."""
    reaction_ms = (limits.reaction_limit or 0) + (limits.reaction_tail or 0)
    return int(reaction_ms * TICK_RATE / 1000)


def allowance_of(limits: Limits) -> int | None:
    """The actions that one `APM_WINDOW` holds."""
    return int(limits.apm_limit // 12) if limits.apm_limit else None


class Actuator:
    def __init__(self, briefing: Briefing) -> None:
        rules: Rules = briefing.rules
        self.delay = delay_of(briefing.limits)
        self.heading: Direction = "stop"  # the last one asked for
        self._grid = rules.terrain.grid
        self.ghost = "ignore_walls" in briefing.grants
        self._handicap = rules.handicaps[briefing.seat]
        self.play_by(rules.numbers)
        self._allowance = allowance_of(briefing.limits)
        self._sent: deque[int] = deque(maxlen=self._allowance or 1)
        self._turns: deque[tuple[int, Direction]] = deque()  # on their way, with when they land
        self._cast_at: dict[Ability, int] = {}

    def play_by(self, numbers: Numbers) -> None:
        self.numbers = numbers
        speed = grains_a_tick(walk_speed(numbers, self._handicap))
        self._velocity = {heading: scaled(*step, speed) for heading, step in STEPS.items()}

    def spare(self, tick: int) -> int:
        """How many actions could be sent at once."""
        if self._allowance is None:
            return APM_WINDOW
        return self._allowance - len(self._sent) + bisect_right(self._sent, tick - APM_WINDOW)

    def can_act(self, tick: int) -> bool:
        return len(self._sent) != self._allowance or tick - self._sent[0] >= APM_WINDOW

    def spend(self, tick: int) -> None:
        self._sent.append(tick)

    def can_cast(self, seen: Observation, ability: Ability) -> bool:
        sent = self._cast_at.get(ability)
        on_its_way = sent is not None and seen.tick - sent <= 2 * self.delay + _LATE_TICKS
        return not on_its_way and seen.me.ready(ability)

    def cast(self, tick: int, ability: Ability, at: Point) -> Cast:
        self.spend(tick)
        self._cast_at[ability] = tick
        return Cast(ability, min(max(at.x, 0), WIDTH - 1), min(max(at.y, 0), HEIGHT - 1))

    def turn(self, tick: int, heading: Direction) -> Move | None:
        if heading == self.heading:
            return None
        self.spend(tick)
        self._turns.append((tick + self.delay, heading))
        self.heading = heading
        return Move(heading)

    def foresee(self, seen: Observation) -> Point:
        """Where the body will be when an action sent now lands."""
        me, turns = seen.me, self._turns
        while turns and turns[0][0] <= seen.tick and turns[0][1] == me.heading:
            turns.popleft()
        while turns and turns[0][0] + self.delay + _LATE_TICKS < seen.tick:
            turns.popleft()
        if not turns:
            self.heading = me.heading  # mends a turn that was rejected
        here, heading, now = Point(me.x, me.y), me.heading, seen.tick + me.rooted
        for lands, following in (*turns, (seen.tick + self.delay, self.heading)):
            if lands > now:
                here, now = self.walked(here, heading, lands - now), lands
            heading = following
        return here

    def walked(self, start: Point, heading: Direction, ticks: int) -> Point:
        """Where walking for so long would end, by the game's own rule for walls."""
        x, y = to_grains(start.x), to_grains(start.y)
        vx, vy = self._velocity[heading]
        if self.ghost:
            x, y = inside_the_ring(x + ticks * vx, y + ticks * vy)
        else:
            for _ in range(ticks // 2):
                x, y = self._grid.slide(x, y, 2 * vx, 2 * vy)
        return Point(x // GRAINS, y // GRAINS)
