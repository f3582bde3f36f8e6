"""Spaces as plain data, so that referee, agent and replay need none of the games' libraries."""

from collections.abc import Sequence
from math import prod
from typing import Annotated, Any

import msgspec
import numpy as np
from msgspec import Meta, Struct
from numpy.typing import NDArray

from peip.chance import Stream
from peip.errors import BadInput
from peip.outside.packing import MOST_BYTES, Dtype, Packed, Shape
from peip.plain import shown, whole_if_it_is

_UNBOUNDED_SPREAD = 1.0  # of a random action, where the space sets no bound

Bound = float | None | tuple[float | None, ...]  # one for all, or one for each; None is no bound
Legal = tuple[int | tuple[int, ...], ...]  # the legal values; for MultiDiscrete, those of each part


class _Space(Struct, frozen=True, tag=str.lower):
    def restore(self, value: Any) -> Any:
        """A new value as the library would give it, from that or from its JSON."""
        raise NotImplementedError

    def action(self, value: Any) -> Any:
        """Like `restore`, for JSON that no one has checked. Raises `ValueError` with the reason."""
        raise NotImplementedError

    def sample(self, chance: Stream, legal: Legal | None = None) -> Any:
        """A random action, as JSON."""
        raise NotImplementedError

    def neutral(self) -> Any:
        """The action nearest to zero, as JSON."""
        raise NotImplementedError

    def json_type(self) -> Any:
        return Any


class Discrete(_Space, frozen=True):
    n: Annotated[int, Meta(ge=1)]
    start: int = 0

    @property
    def values(self) -> range:
        return range(self.start, self.start + self.n)

    def restore(self, value: Any) -> int:
        return value if type(value) is int else int(np.asarray(value).item())

    def action(self, value: Any) -> int:
        number = value if type(value) is int else whole_if_it_is(value)
        if type(number) is not int or number not in self.values:
            span = f"{self.start} to {self.values[-1]}"
            raise ValueError(f"an action is a whole number from {span}, not {shown(value)}")
        return number

    def sample(self, chance: Stream, legal: Legal | None = None) -> Any:
        return chance.choice(legal or self.values)

    def neutral(self) -> int:
        return 0 if 0 in self.values else self.start

    def json_type(self) -> Any:
        return int


class Box(_Space, frozen=True):
    shape: Shape
    dtype: Dtype
    low: Bound = None
    high: Bound = None

    def __post_init__(self) -> None:
        if (size := prod(self.shape)) > MOST_BYTES:
            raise ValueError(f"a box has at most {MOST_BYTES:,} numbers")
        if any(isinstance(each, tuple) and len(each) != size for each in (self.low, self.high)):
            raise ValueError("a box's bounds do not fit its shape")

    def bounds(self) -> tuple[NDArray[Any], NDArray[Any]]:
        def spread(bound: Bound, unbounded: float) -> NDArray[Any]:
            each = np.array(bound, float)  # None becomes NaN
            each = np.where(np.isnan(each), unbounded, each)
            return each.reshape(self.shape) if each.ndim else np.broadcast_to(each, self.shape)

        return spread(self.low, -np.inf), spread(self.high, np.inf)

    @property
    def whole(self) -> bool:
        return not self.dtype.startswith("float")

    def restore(self, value: Any) -> NDArray[Any]:
        if isinstance(value, dict):
            value = msgspec.convert(value, Packed).array()
        restored = (given := np.asarray(value)).astype(self.dtype)
        if self.whole and given.dtype != restored.dtype and not np.array_equal(given, restored):
            raise BadInput(f"its space says {self.dtype}, which cannot hold {shown(value)}")
        return restored

    def action(self, value: Any) -> NDArray[Any]:
        try:
            given = np.array(value)
        except ValueError:  # rows of unequal length
            given = np.array(None)
        if given.dtype.kind not in "biuf" or given.shape != self.shape:
            raise ValueError(f"an action is {self._in_words()}, not {shown(value)}")
        with np.errstate(all="ignore"):
            action = given.astype(self.dtype)
        low, high = self.bounds()
        exact = (action == given).all() if self.whole else np.isfinite(action).all()
        if not (exact and (low <= action).all() and (action <= high).all()):
            span = f"from {shown(self.low)} to {shown(self.high)}"
            raise ValueError(f"an action is {self._in_words()}, {span}, not {shown(value)}")
        return action

    def sample(self, chance: Stream, legal: Legal | None = None) -> Any:
        if legal:
            return [chance.choice(part) for part in legal if isinstance(part, Sequence)]
        low, high = self.bounds()
        middle = np.clip(0, low, high)
        low = np.where(np.isfinite(low), low, middle - _UNBOUNDED_SPREAD)
        high = np.where(np.isfinite(high), high, middle + _UNBOUNDED_SPREAD)
        shares = np.reshape([chance.below(2**24) / 2**24 for _ in range(low.size)], self.shape)
        drawn = low + shares * (high - low + self.whole)
        return (np.floor(drawn) if self.whole else drawn).astype(self.dtype).tolist()

    def neutral(self) -> Any:
        return np.clip(0, *self.bounds()).astype(self.dtype).tolist()

    def json_type(self) -> Any:
        if len(self.shape) != 1 or self.dtype == "bool":
            return Any
        return Annotated[list[int] if self.whole else list[float], Meta(max_length=self.shape[0])]

    def _in_words(self) -> str:
        kind = "whole number" if self.whole else "number"
        if len(self.shape) == 1:
            return f"a list of {self.shape[0]} {kind}{'s' * (self.shape[0] != 1)}"
        return f"{kind}s in the shape {list(self.shape)}" if prod(self.shape) > 1 else f"a {kind}"


class MultiDiscrete(Box, frozen=True, tag="multi_discrete"):
    """A box of whole numbers, by the name that Gymnasium has for it."""


class MultiBinary(Box, frozen=True, tag="multi_binary"):
    """Likewise, of 0 and 1."""


class Text(_Space, frozen=True):
    """Only for observations."""

    def restore(self, value: Any) -> str:
        return str(value)

    def action(self, value: Any) -> Any:
        raise ValueError("text cannot be an action")

    def neutral(self) -> str:
        return ""


class Tuple(_Space, frozen=True):
    spaces: "tuple[Space, ...]"

    def restore(self, value: Any) -> tuple[Any, ...]:
        return tuple(space.restore(each) for space, each in zip(self.spaces, value, strict=True))

    def action(self, value: Any) -> tuple[Any, ...]:
        if not (isinstance(value, list | tuple) and len(value) == len(self.spaces)):
            raise ValueError(f"an action is a list of {len(self.spaces)} parts, not {shown(value)}")
        return tuple(space.action(each) for space, each in zip(self.spaces, value, strict=True))

    def sample(self, chance: Stream, legal: Legal | None = None) -> Any:
        return [space.sample(chance) for space in self.spaces]

    def neutral(self) -> Any:
        return [space.neutral() for space in self.spaces]


class Dict(_Space, frozen=True):
    spaces: "dict[str, Space]"

    def restore(self, value: Any) -> dict[str, Any]:
        """A key that the space does not declare is dropped."""
        return {key: space.restore(value[key]) for key, space in self.spaces.items()}

    def action(self, value: Any) -> dict[str, Any]:
        if not (isinstance(value, dict) and value.keys() == self.spaces.keys()):
            keys = ", ".join(self.spaces)
            raise ValueError(f"an action is an object with the keys {keys}, not {shown(value)}")
        return {key: space.action(value[key]) for key, space in self.spaces.items()}

    def sample(self, chance: Stream, legal: Legal | None = None) -> Any:
        return {key: self.spaces[key].sample(chance) for key in sorted(self.spaces)}

    def neutral(self) -> Any:
        return {key: space.neutral() for key, space in self.spaces.items()}


Space = Discrete | Box | MultiDiscrete | MultiBinary | Text | Tuple | Dict


def allows(legal: Legal | None, action: Any) -> bool:
    """`action` is one of the space's."""
    if not legal:
        return True
    if isinstance(legal[0], int):
        return action in legal
    parts = zip(action, legal, strict=False)
    return all(isinstance(part, Sequence) and value in part for value, part in parts)


def first_allowed(legal: Legal) -> Any:
    if isinstance(legal[0], int):
        return legal[0]
    return [part[0] for part in legal if isinstance(part, Sequence)]
