"""How functions are compiled, and where the machine code is kept between runs."""

import hashlib
import logging
import math
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs
from numba.extending import overload, register_jitable

from peip.referee import pacing
from peip_games.duel.rules import geometry, terrain

Function = TypeVar("Function", bound=Callable[..., Any])

CONFIG: Any = numba.config  # its names are made as it loads
_OPTIONS = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def compiled(function: Function) -> Function:
    """For a function that only compiled code calls. It cannot allocate."""
    register_jitable(**_OPTIONS)(function)
    return function


def inlined(function: Function) -> Function:
    """The same, for one that runs so often that calling it would cost as much as its work."""
    register_jitable(forceinline=True, **_OPTIONS)(function)
    return function


def kernel(parallel: bool = False) -> Callable[[Function], Function]:
    """For a function that Python calls. If it is `parallel`, its `prange` runs on every core."""

    def decorate(function: Function) -> Function:
        options: Any = {"parallel": parallel, "nogil": True, "error_model": "numpy"}
        usual, CONFIG.CACHE_DIR = CONFIG.CACHE_DIR, str(_cache_folder())
        try:
            return cast(Function, numba.njit(cache=True, **options)(function))
        except RuntimeError:  # no folder can be written to
            return cast(Function, numba.njit(**options)(function))
        finally:
            CONFIG.CACHE_DIR = usual

    return decorate


def say_if_it_must_compile(function: Any) -> None:
    if not (function.signatures or any(_cache_folder().glob(f"*/*.{function.__name__}-*.nbi"))):
        logging.getLogger(__name__).warning("Compiling the duel, once. It takes up to a minute.")


def _cache_folder() -> Path:
    """Numba notices a change only in a kernel's own file, so each state of the code has one."""
    sources = *sorted(Path(__file__).parents[1].rglob("*.py")), Path(pacing.__file__)
    state = hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()[:16]
    base = CONFIG.CACHE_DIR or platformdirs.user_cache_dir("peip-arena", False)
    return Path(base, f"duel-{state}")


@overload(math.isqrt, strict=False)
def _isqrt(number: Any) -> Callable[[Any], int]:
    """Exact below 2⁵², which no length on the map comes near."""
    return lambda number: int(math.sqrt(number))


# The rules' own arithmetic needs no copy.
for _shared in (
    *(geometry.tile_at, geometry.tile_under, geometry.to_grains, geometry.grains_a_tick),
    *(geometry.divide, geometry.length, geometry.scaled, terrain.inside_the_ring),
):
    inlined(_shared)
