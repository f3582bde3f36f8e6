"""Gymnasium's spaces and masks, to and from the arena's plain ones."""

from collections.abc import Mapping
from typing import Any, get_args

import numpy as np
from gymnasium import spaces as gym
from numpy.typing import NDArray

from peip.errors import BadInput
from peip.outside import spaces
from peip.outside.packing import Dtype
from peip.outside.spaces import Bound, Legal, Space

_SUPPORTED = "Discrete, MultiDiscrete, MultiBinary, Box, Dict and Tuple"
_LONGEST_TEXT = 1_000_000


def from_gym(space: Any, role: str) -> Space:
    """`role` is "observation" or "action"."""
    dtype: Any = getattr(getattr(space, "dtype", None), "name", None)
    match space:
        case gym.Discrete():
            return spaces.Discrete(int(space.n), int(space.start))
        case gym.Box() if dtype in get_args(Dtype):
            return spaces.Box(_shape(space), dtype, _bound(space.low), _bound(space.high))
        case gym.MultiDiscrete():
            low, high = _bound(space.start), _bound(space.start + space.nvec - 1)
            return spaces.MultiDiscrete(_shape(space), dtype, low, high)
        case gym.MultiBinary():
            return spaces.MultiBinary(_shape(space), dtype, 0, 1)
        case gym.Tuple():
            return spaces.Tuple(tuple(from_gym(each, role) for each in space.spaces))
        case gym.Dict() if all(isinstance(key, str) for key in space):
            # In the order that JSON will have, so that replay and agent see the same.
            return spaces.Dict({key: from_gym(space[key], role) for key in sorted(space)})
        case gym.Space() if role == "observation" and dtype and dtype.startswith("str"):
            return spaces.Text()  # MiniGrid's mission has a space of its own
    raise BadInput(
        f"its {role} space has a {type(space).__name__}, which is not supported; "
        f"wrap the game so that it uses only {_SUPPORTED}"
    )


def to_gym(space: Space) -> gym.Space[Any]:
    match space:
        case spaces.Discrete():
            return gym.Discrete(space.n, start=space.start)
        case spaces.MultiBinary():
            return gym.MultiBinary(space.shape[0] if len(space.shape) == 1 else space.shape)
        case spaces.MultiDiscrete():
            low, high = (bound.astype(space.dtype) for bound in space.bounds())
            return gym.MultiDiscrete(high - low + 1, space.dtype, start=low)
        case spaces.Box():
            return gym.Box(*_typed_bounds(space), dtype=np.dtype(space.dtype).type)
        case spaces.Tuple():
            return gym.Tuple(map(to_gym, space.spaces))
        case spaces.Dict():
            return gym.Dict({key: to_gym(each) for key, each in space.spaces.items()})
    return _AnyText(_LONGEST_TEXT, min_length=0)


def legal_actions(space: Space, observation: Any, info: Any, env: Any = None) -> Legal | None:
    """From a mask in any of the three usual places. A mask that allows nothing is no mask."""
    masks = (each.get("action_mask") for each in (observation, info) if isinstance(each, Mapping))
    mask = next((each for each in masks if each is not None), None)
    if mask is None and env is not None:
        mask = env.get_wrapper_attr("action_masks")()
    if mask is None:
        return None
    if isinstance(space, spaces.Discrete):
        return _allowed(mask, space.start) or None
    if isinstance(space, spaces.MultiDiscrete) and len(space.shape) == 1:
        low, high = (bound.astype(int) for bound in space.bounds())
        parts = np.split(np.hstack(mask), np.cumsum(high - low + 1)[:-1])
        legal = tuple(map(_allowed, parts, low.tolist()))
        return legal if all(legal) else None
    return None


class _AnyText(gym.Text):
    def contains(self, x: Any) -> bool:
        return isinstance(x, str)


def _allowed(mask: Any, start: int) -> tuple[int, ...]:
    return tuple((np.flatnonzero(mask) + start).tolist())


def _shape(space: Any) -> tuple[int, ...]:
    return tuple(map(int, space.shape))


def _bound(bound: NDArray[Any]) -> Bound:
    alike = bound.size > 0 and (bound == bound.flat[0]).all()
    values = bound.ravel()[: 1 if alike else None].astype(float).tolist()
    each = tuple(value if np.isfinite(value) else None for value in values)
    return each[0] if alike else each


def _typed_bounds(space: spaces.Box) -> tuple[NDArray[Any], NDArray[Any]]:
    low, high = space.bounds()
    if space.whole and space.dtype != "bool":  # the largest of 64 bits has no float
        limits = np.iinfo(space.dtype)
        low, high = (
            np.where(bound >= limits.max, limits.max, np.maximum(bound, limits.min).astype(object))
            for bound in (low, high)
        )
    return low.astype(space.dtype), high.astype(space.dtype)
