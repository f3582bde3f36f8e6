"""The referee's loop over a batch of matches. A kernel serves both reset and step."""

from numba import prange

from peip_games.duel.compiled.action_firewall import judge, release
from peip_games.duel.compiled.action_table import action_of, write_mask
from peip_games.duel.compiled.jit import inlined, kernel
from peip_games.duel.compiled.opponents import random_action
from peip_games.duel.compiled.prefetch import fetch_busy_part, fetch_the_rest
from peip_games.duel.compiled.senses import witness
from peip_games.duel.compiled.step import new_world, step
from peip_games.duel.compiled.vector import encode
from peip_games.duel.compiled.world import CALLER, NOTHING, RANDOM, Record

TICKS_A_STEP = 2


@kernel(parallel=True)
def advance_on_all_cores(
    worlds: Record, numbers: Record, scratches: Record, repeat: int, by_row: Record
) -> None:
    """Loading this starts Numba's threads, which a small batch is spared."""
    shares, count = len(scratches), len(worlds)
    choices, vectors, masks, rewards = by_row
    for share in prange(shares):
        some = worlds[share * count // shares : (share + 1) * count // shares]
        advance(some, numbers, scratches[share:], repeat, (choices, vectors, masks, rewards))


@kernel()
def advance(
    worlds: Record, all_numbers: Record, scratches: Record, repeat: int, by_row: Record
) -> None:
    """Play `repeat` observations on, or with 0 begin the matches."""
    numbers, scratch = all_numbers[0], scratches[0]
    choices, vectors, masks, rewards = by_row
    for index in range(len(worlds)):
        world = worlds[index]
        if index + 2 < len(worlds):
            fetch_busy_part(worlds[index + 2])
            fetch_the_rest(worlds[index + 1], vectors)
        if repeat == 0:
            new_world(world, numbers, scratch)
            scratch.percept_counts[0] = scratch.percept_counts[1] = 0
        for turn in range(repeat):
            if world.tick < numbers.match_ticks:
                take_answers(world, numbers, scratch, choices, turn == 0)
                for _ in range(min(TICKS_A_STEP, numbers.match_ticks - world.tick)):
                    play_a_tick(world, numbers, scratch)
        for seat in range(2):
            if world.seats[seat].player == CALLER:
                row = world.seats[seat].row
                rewards[row] = observe(world, numbers, seat, scratch, vectors[row], masks[row])


@inlined
def take_answers(
    world: Record, numbers: Record, scratch: Record, choices: Record, asked: bool
) -> None:
    for seat in range(2):
        own = world.seats[seat]
        own.rejected = scratch.percept_counts[seat] = 0
        verb, x, y = NOTHING, 0, 0
        if own.player == CALLER and asked:
            verb, x, y = action_of(world, numbers, seat, choices[own.row])
        elif own.player == RANDOM:
            verb, x, y = random_action(world, seat)
        if verb != NOTHING:
            judge(world, seat, verb, x, y)


@inlined
def play_a_tick(world: Record, numbers: Record, scratch: Record) -> None:
    for seat in range(2):
        release(world, seat)
    step(world, numbers)
    for seat in range(2):
        if world.news_count and world.seats[seat].player == CALLER:
            witness(world, numbers, seat, scratch)


@inlined
def observe(
    world: Record, numbers: Record, seat: int, scratch: Record, vector: Record, mask: Record
) -> int:
    """Returns the reward."""
    own, me = world.seats[seat], world.duelists[seat]
    encode(world, numbers, seat, scratch, vector)
    write_mask(world, me, mask)
    score = me.bank - world.duelists[1 - seat].bank
    reward, own.rewarded = score - own.rewarded, score
    return int(reward)
