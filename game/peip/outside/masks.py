"""An outside game's legal actions in the forms that policies take, in training and in play."""

import numpy as np
from numpy.typing import NDArray

from peip.outside.spaces import Discrete, Legal, MultiDiscrete, Space

Mask = NDArray[np.int8]


def legal_actions(space: Space, legal: Legal | None) -> Legal | None:
    """Where the game has no mask, all are. `None` if the actions cannot be listed."""
    if isinstance(space, Discrete):
        return legal or tuple(space.values)
    return legal or tuple(map(tuple, _parts(space))) or None


def action_mask(space: Space, legal: Legal | None) -> Mask | tuple[Mask, ...] | None:
    """As the `sample` of a Gymnasium space takes it."""
    if isinstance(space, Discrete):
        return _mask(space.values, legal)
    parts = _parts(space)
    return tuple(map(_mask, parts, legal or [None] * len(parts))) or None


def _parts(space: Space) -> list[range]:
    if not (isinstance(space, MultiDiscrete) and len(space.shape) == 1):
        return []
    return [range(int(low), int(high) + 1) for low, high in zip(*space.bounds(), strict=True)]


def _mask(values: range, legal: object) -> Mask:
    if legal is None:
        return np.ones(len(values), np.int8)
    mask = np.zeros(len(values), np.int8)
    mask[np.array(legal) - values.start] = 1
    return mask
