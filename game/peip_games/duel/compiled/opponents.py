"""The agent `random`, with the Mersenne Twister that Python's `random.Random` is."""

from peip_games.duel.compiled.action_table import is_legal
from peip_games.duel.compiled.jit import compiled
from peip_games.duel.compiled.world import MOVE, NOTHING, STOP, Record
from peip_games.duel.rules.geometry import HEIGHT, WIDTH

_ACTS, _CASTS = 0.125, 0.25
_WORDS, _MIDDLE = 624, 397


@compiled
def random_action(world: Record, seat: int) -> tuple[int, int, int]:
    own = world.seats[seat]
    if _roll(own) >= _ACTS:
        return NOTHING, 0, 0
    if _roll(own) >= _CASTS:
        return MOVE, int(_roll(own) * (STOP + 1)), 0
    verb = int(_roll(own) * MOVE)
    if not is_legal(world, world.duelists[seat], verb):
        return NOTHING, 0, 0
    return verb, int(_roll(own) * WIDTH), int(_roll(own) * HEIGHT)


@compiled
def _roll(own: Record) -> float:
    return (((_word(own) >> 5) << 26) + (_word(own) >> 6)) / (1 << 53)


@compiled
def _word(own: Record) -> int:
    """Each word is twisted as it is used, which gives the same sequence as all at once."""
    state, at = own.twister, own.twister_at
    following = at + 1 if at + 1 < _WORDS else 0
    joined = (int(state[at]) & 0x80000000) | (int(state[following]) & 0x7FFFFFFF)
    word = int(state[(at + _MIDDLE) % _WORDS]) ^ (joined >> 1) ^ (joined & 1) * 0x9908B0DF
    state[at], own.twister_at = word, following
    word ^= word >> 11
    word ^= (word << 7) & 0x9D2C5680
    word ^= (word << 15) & 0xEFC60000
    return word ^ (word >> 18)
