"""Thousands of worlds outgrow the cache, so the next ones are fetched while one is played.

A prefetch is a hint to the processor. It reads nothing, and cannot change a result.
"""

from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic

from peip_games.duel.compiled.jit import inlined
from peip_games.duel.compiled.world import CALLER, MAP_FEATURES, MOST_ACTIONS, RANDOM, WORLD, Record
from peip_games.duel.rules.geometry import COLUMNS

_LINE = 64  # bytes
_FIELDS: Any = WORLD.fields
_BUSY_BYTES = _FIELDS["bolts"][1] + _LINE


@inlined
def fetch_busy_part(world: Record) -> None:
    for offset in range(0, _BUSY_BYTES, _LINE):
        _prefetch(world, offset)


@inlined
def fetch_the_rest(world: Record, vectors: Record) -> None:
    """What the busy part, which should have arrived, says that the next step may need."""
    _prefetch(world.news, 0)
    for seat in range(2):
        own, tile, ring = world.seats[seat], world.duelists[seat].tile, world.actions[seat]
        _prefetch(world.ground, tile - COLUMNS)
        _prefetch(world.ground, tile + COLUMNS)
        _prefetch(ring[own.released % MOST_ACTIONS], 0)
        _prefetch(ring[(own.accepted - own.limits.allowance) % MOST_ACTIONS], 0)
        _prefetch(ring[own.accepted % MOST_ACTIONS], 0)
        if own.player == RANDOM:
            _prefetch(world.twisters[seat], own.twister_at * 4)
        elif own.player == CALLER:
            for offset in range(0, MAP_FEATURES * 4, _LINE):
                _prefetch(world.features[seat], offset)
            for offset in range(0, vectors.strides[0], _LINE):
                _prefetch(vectors[own.row], offset)


def _typed_prefetch(_: Any, kind: Any, offset: Any) -> Any:
    """Of a record or an array, the line that holds the byte at `offset`."""

    def write(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        start = arguments[0]
        if isinstance(kind, numba.types.Array):
            start = context.make_array(kind)(context, builder, start).data
        address = builder.gep(builder.bitcast(start, cgutils.voidptr_t), arguments[1:])
        hints = [cgutils.int32_t(each) for each in (0, 3, 1)]  # to read, to keep, of data
        shape = ir.FunctionType(ir.VoidType(), [address.type, *(hint.type for hint in hints)])
        function = builder.module.declare_intrinsic("llvm.prefetch", [address.type], shape)
        builder.call(function, [address, *hints])

    return numba.void(kind, numba.intp), write


_prefetch: Any = intrinsic(_typed_prefetch)
