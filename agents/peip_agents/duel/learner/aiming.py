"""How near each of the table's nine bolts would pass the enemy, if both kept their headings."""

import numpy as np

from peip_agents.duel.learner.reading import (
    HEADINGS,
    STOP,
    Rows,
    heading,
    length,
    offset,
    position,
    unit,
)
from peip_agents.duel.learner.steering import Steering
from peip_games.duel.arrays import layout
from peip_games.duel.rules import Numbers
from peip_games.duel.rules.geometry import TICK_RATE

FEATURES = len(HEADINGS) + 2


def prospects(seen: Rows, steering: Steering, numbers: Numbers, delay: int) -> Rows:
    """From 1 for a hit toward 0, and then where the enemy will be when the bolt leaves."""
    found = np.zeros((len(seen), FEATURES), np.float32)
    sees = np.flatnonzero(seen[:, layout.ENEMY])
    seen, walk, flight = seen[sees], numbers.walk_speed / TICK_RATE, numbers.bolt_speed / TICK_RATE
    enemy, free = offset(seen[:, layout.ENEMY :]), seen[:, layout.ENEMY_ROOTED, None] == 0
    its_velocity = unit(heading(seen, layout.ENEMY_BODY)) * walk * free
    release = steering.foreseen[sees] + steering.velocity[sees] * numbers.bolt_windup
    release -= position(seen)
    apart = enemy + its_velocity * (delay + numbers.bolt_windup) - release

    targets = np.tile(HEADINGS * numbers.bolt_range, (len(sees), 1, 1))
    targets[:, STOP] = enemy
    closing = unit(targets - release[:, None]) * flight - its_velocity[:, None]
    ticks = (closing * apart[:, None]).sum(axis=2) / np.maximum(length(closing), 1e-3) ** 2
    ticks = np.clip(ticks, 0, numbers.bolt_range / flight)
    miss = length(apart[:, None] - closing * ticks[..., None]) / (1.5 * numbers.hit_radius)
    found[sees] = np.hstack([1 / (1 + miss**2), np.tanh(2 * apart / numbers.bolt_range)])
    return found
