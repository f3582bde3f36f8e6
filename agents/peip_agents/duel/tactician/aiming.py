"""Leading a shot, and learning from each one how the opponent dodges."""

from collections import deque
from math import hypot

from peip_agents.duel.actuator import Actuator
from peip_agents.duel.tactician.habits import DODGES, Habits
from peip_agents.duel.tactician.navigation import NavGrid, centre
from peip_games.duel.rules import Observation
from peip_games.duel.rules.geometry import TICK_RATE, TILE, Point, tile_at
from peip_games.duel.rules.observation import Enemy

_SIDESTEP = 26  # pixels
_LINE_STRIDE = 8  # pixels


class Aiming:
    def __init__(self, nav: NavGrid, actuator: Actuator, habits: Habits, learns: bool) -> None:
        self._nav = nav
        self._actuator = actuator
        self._habits = habits
        self._learns = learns
        # For each shot in the air: when it arrives, from where, the counts, and each guess.
        self._in_flight: deque[tuple[int, Point, list[float], list[Point]]] = deque()

    def notice(self, seen: Observation) -> None:
        """Every way of aiming is scored on each shot, not only the one that was used."""
        tolerance = 1.3 * self._actuator.numbers.hit_radius
        while self._in_flight and self._in_flight[0][0] <= seen.tick:
            _, origin, counts, guesses = self._in_flight.popleft()
            for enemy in seen.enemies:
                for index, guess in enumerate(guesses):
                    miss = _off_the_line(origin, guess, enemy) / tolerance
                    counts[index] += max(0, 1 - miss**2)

    def aim(self, seen: Observation, here: Point, goal: int, still_for: int) -> Point | None:
        """Where to shoot at the opponent in sight, if a bolt could get there."""
        enemy, actuator, numbers = seen.enemies[0], self._actuator, self._actuator.numbers
        walks_for = 0 if seen.me.rooted else numbers.bolt_windup
        origin = actuator.walked(here, actuator.heading, walks_for)
        counts = self._habits.standing if enemy.heading == "stop" else self._habits.walking
        dodge = counts.index(max(counts))
        target = Point(enemy.x, enemy.y)
        if _gap(origin, target) > numbers.bolt_range + 3 * TILE:
            return None
        for _ in range(2):  # where it will be depends on the flight, and the flight on where
            flight = int(_gap(origin, target) * TICK_RATE / numbers.bolt_speed)
            ticks = actuator.delay + numbers.bolt_windup + flight
            target = self._guess(dodge, enemy, origin, goal, max(0, ticks - still_for))
        if not self.reaches(origin, target):
            return None
        if self._learns and not still_for:
            guesses = [self._guess(n, enemy, origin, goal, ticks) for n in range(len(DODGES))]
            self._in_flight.append((seen.tick + ticks, origin, counts, guesses))
        return target

    def reaches(self, origin: Point, target: Point) -> bool:
        gap = _gap(origin, target)
        steps = int(gap) // _LINE_STRIDE + 1
        dx, dy = target.x - origin.x, target.y - origin.y
        line = ((origin.x + dx * n // steps, origin.y + dy * n // steps) for n in range(steps))
        in_range = gap <= self._actuator.numbers.bolt_range
        return in_range and not any(self._nav.grid.wall[tile_at(x, y)] for x, y in line)

    def _guess(self, dodge: int, enemy: Enemy, origin: Point, goal: int, ticks: int) -> Point:
        place, walked = Point(enemy.x, enemy.y), self._actuator.walked
        match DODGES[dodge]:
            case "keeps on":
                return walked(place, enemy.heading, ticks)
            case "follows its route":
                return self._along_route(enemy, goal, ticks)
            case "stands":
                return place
            case "falters":
                return walked(place, enemy.heading, ticks // 2)
            case "turns back":
                later = walked(place, enemy.heading, ticks // 3)
                return Point(2 * place.x - later.x, 2 * place.y - later.y)
        later = walked(place, enemy.heading, ticks * 2 // 3)
        side = _SIDESTEP / (_gap(origin, later) or 1) * (1 if DODGES[dodge] == "left" else -1)
        dx, dy = later.x - origin.x, later.y - origin.y
        return Point(later.x + int(dy * side), later.y - int(dx * side))

    def _along_route(self, enemy: Enemy, goal: int, ticks: int) -> Point:
        """It keeps its heading while that brings it nearer its goal, and then takes the way."""
        distance, place = self._nav.distance[goal], Point(enemy.x, enemy.y)
        speed = self._actuator.numbers.walk_speed
        leg = TILE * TICK_RATE // speed + 1
        while ticks > 0:
            ahead = self._actuator.walked(place, enemy.heading, leg)
            if distance[tile_at(ahead.x, ahead.y)] > distance[tile_at(place.x, place.y)] - 0.9:
                break
            place, ticks = self._actuator.walked(place, enemy.heading, min(leg, ticks)), ticks - leg
        pixels = ticks * speed / TICK_RATE
        while pixels > 0:
            onward = centre(int(self._nav.hop[0, goal, tile_at(place.x, place.y)]))
            if not (gap := _gap(place, onward)):
                break
            share, pixels = min(1, pixels / gap), pixels - gap
            dx, dy = onward.x - place.x, onward.y - place.y
            place = Point(place.x + round(dx * share), place.y + round(dy * share))
        return place


def _gap(a: Point, b: Point) -> float:
    return hypot(a.x - b.x, a.y - b.y)


def _off_the_line(origin: Point, target: Point, enemy: Enemy) -> float:
    dx, dy = target.x - origin.x, target.y - origin.y
    ex, ey = enemy.x - origin.x, enemy.y - origin.y
    return abs(dx * ey - dy * ex) / (hypot(dx, dy) or 1) if dx * ex + dy * ey > 0 else hypot(ex, ey)
