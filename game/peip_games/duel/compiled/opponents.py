"""The agent `random`, with the Mersenne Twister that Python's `random.Random` is."""

from peip_games.duel.compiled.action_table import is_legal
from peip_games.duel.compiled.jit import compiled, inlined
from peip_games.duel.compiled.world import MOVE, NOTHING, STOP, Record
from peip_games.duel.rules.geometry import HEIGHT, WIDTH

_ACTS, _CASTS = 0.125, 0.25
_WORDS, _MIDDLE = 624, 397


@inlined
def random_action(world: Record, seat: int) -> tuple[int, int, int]:
    if _roll(world, seat) >= _ACTS:
        return NOTHING, 0, 0
    if _roll(world, seat) >= _CASTS:
        return MOVE, int(_roll(world, seat) * (STOP + 1)), 0
    verb = int(_roll(world, seat) * MOVE)
    if not is_legal(world, world.duelists[seat], verb):
        return NOTHING, 0, 0
    return verb, int(_roll(world, seat) * WIDTH), int(_roll(world, seat) * HEIGHT)


@compiled
def _roll(world: Record, seat: int) -> float:
    own, state = world.seats[seat], world.twisters[seat]
    at = own.twister_at
    if at == 0:
        _twist(state)
    own.twister_at = at + 2 if at + 2 < _WORDS else 0
    return (((_tempered(state[at]) >> 5) << 26) + (_tempered(state[at + 1]) >> 6)) / (1 << 53)


@compiled
def _twist(state: Record) -> None:
    for at in range(_WORDS):
        following, middle = at + 1, at + _MIDDLE
        following -= _WORDS * (following >= _WORDS)
        middle -= _WORDS * (middle >= _WORDS)
        joined = (int(state[at]) & 0x80000000) | (int(state[following]) & 0x7FFFFFFF)
        state[at] = int(state[middle]) ^ (joined >> 1) ^ (joined & 1) * 0x9908B0DF


@inlined
def _tempered(kept: int) -> int:
    word = int(kept) ^ (int(kept) >> 11)
    word ^= (word << 7) & 0x9D2C5680
    word ^= (word << 15) & 0xEFC60000
    return word ^ (word >> 18)
