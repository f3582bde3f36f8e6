"""Shooting into the dark, along the line that crosses the most of the belief."""

import numpy as np

from peip_agents.duel.actuator import Actuator
from peip_agents.duel.tactician.navigation import COLUMN, ROW, NavGrid
from peip_agents.duel.tactician.particle_filter import ParticleFilter
from peip_games.duel.rules.geometry import TICK_RATE, TILE, Point, tile_at

WORTH_A_SHOT = 0.15  # the chance of a hit
_WORLDS = 48
_MOST_HOPS = 8


def best_line(
    particles: ParticleFilter, nav: NavGrid, actuator: Actuator, here: Point, rest: int
) -> Point | None:
    """Where to aim, if anywhere is worth it. The opponent stands still for `rest` ticks."""
    numbers = actuator.numbers
    origin = actuator.walked(here, actuator.heading, numbers.bolt_windup)
    guesses, reach = particles.sample(_WORLDS), min(numbers.bolt_range // TILE, 12)
    tile, left = guesses.tile, nav.distance[guesses.goal, guesses.tile]
    for _ in range(_MOST_HOPS):
        dx, dy = (COLUMN[tile] + 0.5) * TILE - origin.x, (ROW[tile] + 0.5) * TILE - origin.y
        gap = np.hypot(dx, dy) + 1
        arrival = actuator.delay + numbers.bolt_windup - rest + gap * TICK_RATE / numbers.bolt_speed
        walked = left - nav.distance[guesses.goal, tile]
        early = (walked + 0.5) * TILE * TICK_RATE / numbers.walk_speed < arrival
        if not early.any() or gap.min() > numbers.bolt_range + 5 * TILE:
            break
        tile = np.where(early, nav.hop[guesses.lane, guesses.goal, tile], tile)
    if (gap <= numbers.bolt_range).mean() < WORTH_A_SHOT:
        return None
    in_line = nav.lit(tile_at(origin.x, origin.y), reach)[tile]
    dx, dy, gap = dx[in_line], dy[in_line], gap[in_line]
    if not len(gap):
        return None
    # By line and world: how far from it the bolt would pass.
    miss = np.abs(np.outer(dx, dy) - np.outer(dy, dx)) / gap[:, None]
    ahead = np.outer(dx, dx) + np.outer(dy, dy) > 0
    hits = (np.exp(-((miss / (1.3 * numbers.hit_radius)) ** 2)) * ahead).sum(axis=1)
    best = hits.argmax()
    if hits[best] < WORTH_A_SHOT * _WORLDS:
        return None
    return Point(origin.x + int(dx[best]), origin.y + int(dy[best]))
