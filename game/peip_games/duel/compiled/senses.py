"""Who sees or hears a happening."""

import numpy as np

from peip_games.duel.compiled.jit import compiled
from peip_games.duel.compiled.sight import shows
from peip_games.duel.compiled.world import ALARM, KINDS, RAID, RUSTLE, SPARK, SPRUNG, STOP, Record
from peip_games.duel.host import senses
from peip_games.duel.rules.geometry import DIRECTIONS, GRAINS, STEPS, length, tile_under

_ON_THE_GROUND = np.array([kind in senses.ON_THE_GROUND for kind in KINDS])
_SILENT = np.array([kind in senses.SILENT for kind in KINDS])
_HEADINGS = np.array([[[*STEPS].index(DIRECTIONS[x, y]) for y in (-1, 0, 1)] for x in (-1, 0, 1)])


@compiled
def heading_of(dx: int, dy: int) -> int:
    span = (abs(dx) + abs(dy)) * (abs(dx) + abs(dy))
    east = int(dx > 0) - int(dx < 0) if span > 2 * dy * dy else 0
    south = int(dy > 0) - int(dy < 0) if span > 2 * dx * dx else 0
    return int(_HEADINGS[east + 1, south + 1])


@compiled
def witness(world: Record, numbers: Record, seat: int, scratch: Record) -> None:
    """Add this tick's news to what the seat will be told."""
    viewer, counts = world.duelists[seat], scratch.percept_counts
    for index in range(world.news_count):
        news, percept = world.news[index], scratch.percepts[seat, counts[seat]]
        kind, mine = news.kind, news.seat == seat
        percept.kind, percept.mine, percept.count = kind, mine, news.count
        percept.seen = (
            (mine and kind != SPARK)
            or kind in (SPRUNG, RAID)
            or shows(world, numbers, viewer, tile_under(news.x, news.y), not _ON_THE_GROUND[kind])
        )
        if percept.seen:
            percept.x, percept.y = news.x // GRAINS, news.y // GRAINS
            counts[seat] += 1
        elif not _SILENT[kind]:
            dx, dy = news.x - viewer.x, news.y - viewer.y
            distance = length(dx, dy) // GRAINS
            reach = numbers.rustle_hearing if kind == RUSTLE else numbers.hearing
            percept.x, percept.y = heading_of(dx, dy), min(distance * 3 // numbers.hearing, 2)
            counts[seat] += (distance <= reach or kind == ALARM) and percept.x != STOP
