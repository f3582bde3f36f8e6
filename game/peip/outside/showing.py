"""An observation as a person can be shown it: its image as a picture, and the rest as text."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from peip.outside.engine import Screen
from peip.outside.packing import Packed

MOST_NUMBERS = 400  # that a person can be said to read
_LEAST_SIDE = 16  # a smaller array of bytes is a code, such as MiniGrid's, and no picture


def is_picture(value: Any, least: int = _LEAST_SIDE) -> bool:
    return (
        isinstance(value, np.ndarray)
        and value.dtype == np.uint8
        and value.shape[2:] in ((), (1,), (3,), (4,) if least == 1 else ())
        and value.ndim > 1
        and min(value.shape[:2]) >= least
    )


def as_screen(observation: Any) -> Screen:
    picture, rest = _split(observation)
    lines = [f"{name}: {_written(value)}" if name else _written(value) for name, value in rest]
    return Screen(None if picture is None else Packed.of(picture), "\n".join(lines))


def why_unreadable(observation: Any) -> str | None:
    numbers = sum(np.size(value) for _, value in _split(observation)[1])
    if numbers <= MOST_NUMBERS:
        return None
    return f"its observation has {numbers:,} numbers that are no picture, too many to read"


def texts_in(observation: Any) -> list[str]:
    return [value for _, value in _leaves(observation) if isinstance(value, str)]


def _split(observation: Any) -> tuple[Any, list[tuple[str, Any]]]:
    leaves = list(_leaves(observation))
    picture = next((value for _, value in leaves if is_picture(value)), None)
    return picture, [(name, value) for name, value in leaves if value is not picture]


def _leaves(value: Any, name: str = "") -> Iterator[tuple[str, Any]]:
    if isinstance(value, dict | tuple):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(each, f"{name}.{key}" if name else str(key))
    elif value is not None:
        yield name, value


def _written(value: Any) -> str:
    if not isinstance(value, np.ndarray):
        return str(value)
    rows = value.reshape(len(value), -1) if value.ndim > 1 and value.size else value.reshape(1, -1)
    text = np.array2string(rows + 0, 100, floatmode="unique", threshold=MOST_NUMBERS)
    return "\n" * (len(rows) > 1) + text.replace("[", " ").replace("]", "").strip(" ")
