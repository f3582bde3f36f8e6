"""`peip.chance.Stream`, with 64-bit arithmetic only. Bounds and means are below 2³¹."""

import numpy as np

from peip_games.duel.compiled.jit import compiled
from peip_games.duel.compiled.world import Record

_GOLDEN, _FIRST, _SECOND = map(
    np.uint64, (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB)
)
_27, _30, _31, _32, _LOW = map(np.uint64, (27, 30, 31, 32, 0xFFFFFFFF))


@compiled
def bits(world: Record, stream: int) -> np.uint64:
    world.streams[stream] = mixed = world.streams[stream] + _GOLDEN
    mixed = (mixed ^ (mixed >> _30)) * _FIRST
    mixed = (mixed ^ (mixed >> _27)) * _SECOND
    return np.uint64(mixed ^ (mixed >> _31))


@compiled
def _share(fraction: np.uint64, of: int) -> int:
    """`fraction * of >> 64`."""
    return int((np.int64(fraction >> _32) * of + (np.int64(fraction & _LOW) * of >> 32)) >> 32)


@compiled
def below(world: Record, stream: int, bound: int) -> int:
    return _share(bits(world, stream), bound)


@compiled
def between(world: Record, stream: int, low: int, high: int) -> int:
    return low + below(world, stream, high - low + 1)


@compiled
def normal(world: Record, stream: int, deviation: int) -> int:
    high = low = 0
    for _ in range(12):
        drawn = bits(world, stream)
        high, low = high + int(np.int64(drawn >> _32)), low + int(np.int64(drawn & _LOW))
    return ((high * deviation + (low * deviation >> 32) + (1 << 31)) >> 32) - 6 * deviation


@compiled
def exponential(world: Record, stream: int, mean: int) -> int:
    whole = 0
    while True:
        fraction = lowest = bits(world, stream)
        falling, drawn = 1, bits(world, stream)
        while drawn < lowest:
            lowest, falling, drawn = drawn, falling + 1, bits(world, stream)
        if falling % 2:
            return whole * mean + _share(fraction, mean)
        whole += 1
