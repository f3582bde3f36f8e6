"""Reinforcement learning through the same referee and limits as any other play. See docs/rl.md.

The environments are imported on first use, so that a trained agent needs none of their libraries.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from peip.rl.arrays import ArrayAgent, Arrays

if TYPE_CHECKING:
    from peip.rl.parallel import parallel_env
    from peip.rl.sb3 import SB3Env as SB3Env
    from peip.rl.single import single_env
    from peip.rl.vector import vector_env

# `SB3Env` is left out, or `import *` would need the extra `train`.
__all__ = ["ArrayAgent", "Arrays", "parallel_env", "single_env", "vector_env"]

_ENVIRONMENTS = {
    "SB3Env": "peip.rl.sb3",
    "parallel_env": "peip.rl.parallel",
    "single_env": "peip.rl.single",
    "vector_env": "peip.rl.vector",
}
_EXTRAS = {"gymnasium": "rl", "pettingzoo": "rl", "stable_baselines3": "train"}


def __getattr__(name: str) -> object:
    if name not in _ENVIRONMENTS:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    try:
        return getattr(import_module(_ENVIRONMENTS[name]), name)
    except ModuleNotFoundError as error:
        if error.name not in _EXTRAS:
            raise
        mend = f'pip install "peip-arena[{_EXTRAS[error.name]}]"'
        raise ImportError(f"peip.rl.{name} needs {error.name}; add it with: {mend}") from None
