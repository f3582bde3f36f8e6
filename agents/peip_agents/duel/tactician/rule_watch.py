"""Holds outcomes to the public numbers, and estimates anew any that stop fitting."""

from math import hypot

from msgspec.structs import replace

from peip_games.duel.rules import Observation, Rules
from peip_games.duel.rules.geometry import GRAINS, STEPS, TICK_RATE, to_grains
from peip_games.duel.rules.numbers import walk_speed

_SPEED_TOLERANCE = 0.08
_RUN_TICKS = 20  # of straight walking, to make whole pixels precise enough


class RuleWatch:
    def __init__(self, rules: Rules, seat: int) -> None:
        self.numbers = rules.numbers  # as they are now believed to be
        self.shifted: dict[str, int] = {}  # each such number, and when it was noticed
        self._announced = rules.numbers
        self._grid = rules.terrain.grid
        self._boost = walk_speed(rules.numbers, rules.handicaps[seat]) / rules.numbers.walk_speed
        self._run_from: Observation | None = None
        self._last_speed = 0.0

    def notice(self, seen: Observation, last: Observation) -> None:
        me, before = seen.me, last.me
        if me.cooldowns.bolt > before.cooldowns.bolt:
            self._time(seen, last, "bolt_cooldown", me.cooldowns.bolt)
        if me.cooldowns.blink > before.cooldowns.blink:
            self._time(seen, last, "blink_cooldown", me.cooldowns.blink)
            self._run_from = None
        if me.windup > before.windup:
            self._time(seen, last, "bolt_windup", me.windup)
        if me.respawn > before.respawn:
            self._time(seen, last, "respawn_ticks", me.respawn)
        for bolt in seen.bolts:
            self._speed(seen, "bolt_speed", hypot(bolt.vx, bolt.vy))
        self._pace(seen)

    def _time(self, seen: Observation, last: Observation, name: str, left: int) -> None:
        """A timer began at some tick since the last observation."""
        slack = seen.tick - last.tick - 1
        if not left <= getattr(self._announced, name) <= left + slack:
            self._revise(seen, name, left + slack // 2)

    def _speed(self, seen: Observation, name: str, measured: float) -> None:
        if abs(measured / getattr(self._announced, name) - 1) > _SPEED_TOLERANCE:
            self._revise(seen, name, round(measured))

    def _pace(self, seen: Observation) -> None:
        """A wall can slow a run too, so it takes two clear runs that agree."""
        me, start = seen.me, self._run_from
        if me.rooted or me.respawn or me.heading == "stop":
            self._run_from = None
        elif start is None or start.me.heading != me.heading:
            self._run_from = seen
        elif (ticks := seen.tick - start.tick) >= _RUN_TICKS:
            self._run_from = seen
            (east, south), dx, dy = STEPS[me.heading], me.x - start.me.x, me.y - start.me.y
            ahead = to_grains(me.x) + 2 * east * GRAINS, to_grains(me.y) + 2 * south * GRAINS
            if abs(dx * south - dy * east) <= 1 and self._grid.fits(*ahead):
                speed = hypot(dx, dy) * TICK_RATE / ticks / self._boost
                if speed and abs(self._last_speed / speed - 1) < _SPEED_TOLERANCE:
                    self._speed(seen, "walk_speed", (speed + self._last_speed) / 2)
                self._last_speed = speed

    def _revise(self, seen: Observation, name: str, value: int) -> None:
        if abs(value / getattr(self.numbers, name) - 1) > _SPEED_TOLERANCE:
            self.numbers = replace(self.numbers, **{name: max(value, 1)})
            self.shifted.setdefault(name, seen.tick)
