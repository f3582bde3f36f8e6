"""Whether a heading leads into a bolt."""

from math import hypot

from msgspec import Struct

from peip_agents.duel.actuator import Actuator
from peip_games.duel.rules import Observation
from peip_games.duel.rules.geometry import STEPS, TICK_RATE, Direction, Point

_MARGIN = 6  # pixels, for a reaction that comes a little early or late
_PROBE_TICKS = 16


class Threat(Struct, frozen=True, gc=False):
    """A bolt, as of the moment when an action sent now lands. Speeds are pixels a tick."""

    x: float
    y: float
    vx: float
    vy: float
    ticks: float  # that it can still fly


def threats(seen: Observation, actuator: Actuator) -> list[Threat]:
    """Those in flight, and the one that a wind-up in sight gives away."""
    numbers, delay, me = actuator.numbers, actuator.delay, seen.me
    flight = numbers.bolt_range * TICK_RATE / numbers.bolt_speed
    bolts = [(b.x, b.y, b.vx / TICK_RATE, b.vy / TICK_RATE, 0) for b in seen.bolts if not b.mine]
    for enemy in seen.enemies:
        if aim := enemy.aim:
            ticks = 0 if enemy.rooted else enemy.windup
            origin = actuator.walked(Point(enemy.x, enemy.y), enemy.heading, ticks)
            # It is aimed at a point, probably near me, so its line swings as its caster walks.
            reach = hypot(me.x - enemy.x, me.y - enemy.y) / hypot(aim.x, aim.y)
            dx, dy = enemy.x + aim.x * reach - origin.x, enemy.y + aim.y * reach - origin.y
            speed = numbers.bolt_speed / TICK_RATE / (hypot(dx, dy) or 1)
            bolts.append((origin.x, origin.y, dx * speed, dy * speed, enemy.windup))
    return [
        Threat(x + vx * (delay - wait), y + vy * (delay - wait), vx, vy, flight + wait - delay)
        for x, y, vx, vy, wait in bolts
    ]


def clearance(here: Point, heading: Direction, bolts: list[Threat], actuator: Actuator) -> float:
    """How near the nearest bolt would pass."""
    end = actuator.walked(here, heading, _PROBE_TICKS)
    vx, vy = (end.x - here.x) / _PROBE_TICKS, (end.y - here.y) / _PROBE_TICKS
    nearest = float("inf")
    for bolt in bolts:
        dx, dy, dvx, dvy = bolt.x - here.x, bolt.y - here.y, bolt.vx - vx, bolt.vy - vy
        when = -(dx * dvx + dy * dvy) / (dvx * dvx + dvy * dvy or 1)
        if when > -2:  # or else it will have gone by, or hit, before anything can be done
            when = min(when, bolt.ticks)
            nearest = min(nearest, hypot(dx + dvx * when, dy + dvy * when))
    return nearest


def safest(
    here: Point, wanted: Direction, bolts: list[Threat], actuator: Actuator
) -> tuple[Direction, bool]:
    """The heading nearest to the wanted one that is safe, and whether there is any."""
    safe = actuator.numbers.hit_radius + _MARGIN
    for heading in (wanted, actuator.heading):
        if clearance(here, heading, bolts, actuator) >= safe:
            return heading, True
    east, south = STEPS[wanted]
    room = {heading: clearance(here, heading, bolts, actuator) for heading in STEPS}

    def merit(heading: Direction) -> tuple[float, float]:
        x, y = STEPS[heading]
        return min(room[heading], safe), (x * east + y * south) / (hypot(x, y) or 1)

    best = max(room, key=merit)
    return best, room[best] > actuator.numbers.hit_radius
