"""Running twins on through the compiled stepper, until the judge says that they may differ."""

import random
from random import randint, randrange
from typing import Any

import numba
import numpy as np

from compiled_audit import twins
from compiled_audit.judge import knowledge, news
from peip_games.duel.arrays.layout import BOLT_ROWS, SIZE, TABLE_ROWS
from peip_games.duel.compiled.jit import compiled
from peip_games.duel.compiled.match import TICKS_A_STEP, observe, play_a_tick, take_answers
from peip_games.duel.compiled.world import Record

NO_PLANT = -1
LONGEST = 240  # observations, which is 8 s
_BOLT_AT_ENEMY, _MOVES = BOLT_ROWS + 8, 9


def _run_pairs(
    worlds: Record, numbers: Record, scratches: Record, seed: int, plant: int
) -> tuple[Record, Record]:
    """One pair for each seat of each world. Returns the observations compared, and the leaks.

    `numbers` has the stepper's and then the judge's. `plant` writes that part into the vector.
    """
    random.seed(seed)
    pair = np.empty(2, worlds.dtype)
    outputs = np.zeros((2, SIZE + 2), np.float32), np.zeros((2, TABLE_ROWS), np.int8)
    choices = np.zeros((2, 2), np.int64)  # by twin and seat
    compared, leaks = np.zeros((len(worlds), 2), np.int64), np.zeros((len(worlds), 2), np.bool_)
    for index, seat in np.ndindex(len(worlds), 2):
        pair[0] = pair[1] = worlds[index]
        for twin in pair:
            twin.seats[0].row, twin.seats[1].row = 0, 1
        twins.redraw(pair[1], numbers[1], seat)
        own_mind = randrange(2)  # whether the opponent acts otherwise in the twin
        while compared[index, seat] < LONGEST and pair[0].tick < numbers[0].match_ticks:
            choices[:, seat], choices[:, 1 - seat] = _probe(), _probe()
            if own_mind:
                choices[1, 1 - seat] = _probe()
            first = _step(pair[0], numbers, seat, scratches[0], choices[0], outputs, 0, plant)
            if first != _step(pair[1], numbers, seat, scratches[0], choices[1], outputs, 1, plant):
                break
            compared[index, seat] += 1
            if _differ(outputs[0].view(np.int32)) or _differ(outputs[1]):
                leaks[index, seat] = True
                break
    return compared, leaks


run_pairs: Any = numba.njit(_run_pairs)


@compiled
def _probe() -> int:
    """Mostly a wait. Any row may come, masked or not."""
    roll = randrange(64)
    if roll < 4:
        return randrange(TABLE_ROWS) if roll else _BOLT_AT_ENEMY
    return randint(1, _MOVES) if roll < 8 else 0


@compiled
def _step(
    world: Record,
    numbers: Record,
    seat: int,
    scratch: Record,
    choices: Record,
    outputs: Record,
    twin: int,
    plant: int,
) -> int:
    """A step of `match.advance`, with the judge between its ticks. Returns what may be known."""
    vector, mask, entitled = outputs[0][twin], outputs[1][twin], 0
    take_answers(world, numbers[0], scratch, choices, True)
    for _ in range(TICKS_A_STEP):
        play_a_tick(world, numbers[0], scratch)
        entitled += news(world, numbers[1], seat)
    vector[SIZE] = observe(world, numbers[0], seat, scratch, vector, mask)
    vector[SIZE + 1] = world.seats[seat].rejected
    if plant != NO_PLANT:
        vector[0] = _secrets(world, seat)[plant]
    return entitled + knowledge(world, numbers[1], seat)


@compiled
def _secrets(world: Record, seat: int) -> tuple[int, ...]:
    """One of each part, in the order of `twins.PARTS`."""
    rival = world.duelists[1 - seat]
    return (
        *(rival.x, rival.carried, rival.ready_at[1], rival.site, rival.snare_count),
        *(rival.wards[0].x, world.bolt_count, world.wells[0], world.next_well),
    )


@compiled
def _differ(rows: Record) -> bool:
    different = 0
    for column in range(rows.shape[1]):
        different |= rows[0, column] ^ rows[1, column]
    return different != 0
