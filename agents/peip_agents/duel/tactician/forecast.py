"""The next several seconds, in worlds sampled from the belief."""

from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from peip_agents.duel.tactician.belief import Belief
from peip_agents.duel.tactician.navigation import STRIDE, Array
from peip_games.duel.rules.observation import Spawn

_SPAWNS_READ = 8


class Forecast(Struct, frozen=True):
    """Each array is by stride and world. Stride 0 is now."""

    tile: Array
    carried: Array
    stock: Array  # and by well
    goal: Array  # now, by world


def forecast(
    belief: Belief, tick: int, worlds: int, strides: int, spawns: Sequence[Spawn] | None
) -> Forecast:
    """`spawns` is the true schedule, for a seat that has been granted it."""
    guesses, dynamics = belief.particles.sample(worlds), belief.dynamics
    ticks = STRIDE * dynamics.ticks_a_tile
    goal = guesses.goal.copy()
    tiles, carried, stock = [guesses.tile], [guesses.carried.copy()], [guesses.stock.copy()]
    for count in range(strides):
        now = tick + count * ticks
        if spawns is not None:
            guesses.stock -= dynamics.spawn_rate * ticks
            for spawn in spawns[:_SPAWNS_READ]:
                guesses.stock[:, spawn.well] += now < spawn.tick <= now + ticks
        dynamics.advance_a_stride(guesses, walks=now + ticks / 2 >= belief.still_until)
        tiles.append(guesses.tile)
        carried.append(guesses.carried.copy())
        stock.append(guesses.stock.copy())
    return Forecast(np.array(tiles), np.array(carried), np.array(stock), goal)
