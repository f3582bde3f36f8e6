"""The referee's loop over a batch of matches. One kernel serves both reset and step."""

from numba import prange

from peip_games.duel.compiled.action_firewall import judge, release
from peip_games.duel.compiled.action_table import action_of, write_mask
from peip_games.duel.compiled.jit import compiled, kernel
from peip_games.duel.compiled.opponents import random_action
from peip_games.duel.compiled.senses import witness
from peip_games.duel.compiled.step import new_world, step
from peip_games.duel.compiled.vector import encode
from peip_games.duel.compiled.world import CALLER, NOTHING, RANDOM, Record

TICKS_A_STEP = 2


@kernel
def advance(
    worlds: Record,
    all_numbers: Record,
    scratches: Record,
    choices: Record,
    repeat: int,
    vectors: Record,
    masks: Record,
    rewards: Record,
) -> None:
    """Play `repeat` observations on, or with 0 begin the matches. The last four are by row."""
    shares = len(scratches)
    for share in prange(shares):
        numbers, scratch = all_numbers[0], scratches[share]
        for index in range(share * len(worlds) // shares, (share + 1) * len(worlds) // shares):
            world = worlds[index]
            if repeat == 0:
                new_world(world, numbers, scratch)
            for turn in range(repeat):
                if world.tick < numbers.match_ticks:
                    _play_to_the_next_observation(world, numbers, choices, turn == 0)
            for seat in range(2):
                own, me = world.seats[seat], world.duelists[seat]
                if own.player == CALLER:
                    encode(world, numbers, seat, scratch, vectors[own.row])
                    write_mask(world, me, masks[own.row])
                    score = me.bank - world.duelists[1 - seat].bank
                    rewards[own.row], own.rewarded = score - own.rewarded, score


@compiled
def _play_to_the_next_observation(
    world: Record, numbers: Record, choices: Record, asked: bool
) -> None:
    for seat in range(2):
        own = world.seats[seat]
        own.rejected = own.percept_count = 0
        verb, x, y = NOTHING, 0, 0
        if own.player == CALLER and asked:
            verb, x, y = action_of(world, numbers, seat, choices[own.row])
        elif own.player == RANDOM:
            verb, x, y = random_action(world, seat)
        if verb != NOTHING:
            judge(world, seat, verb, x, y)
    for _ in range(min(TICKS_A_STEP, numbers.match_ticks - world.tick)):
        for seat in range(2):
            release(world, seat)
        step(world, numbers)
        for seat in range(2):
            if world.news_count and world.seats[seat].player == CALLER:
                witness(world, numbers, seat)
