"""Where two values differ, as paths such as `duelists[1].ready_at.blink`."""

from collections.abc import Iterator
from typing import Any

import msgspec

from peip.encoding import encode


def differences(first: object, second: object) -> list[str]:
    plain = (msgspec.json.decode(encode(each)) for each in (first, second))
    return [path.removeprefix(".") for path in _paths(*plain)]


def _paths(first: Any, second: Any, path: str = "") -> Iterator[str]:
    if isinstance(first, dict) and isinstance(second, dict):
        for key in first | second:
            yield from _paths(first.get(key), second.get(key), f"{path}.{key}")
    elif isinstance(first, list) and isinstance(second, list) and len(first) == len(second):
        if first != second and sorted(map(encode, first)) == sorted(map(encode, second)):
            yield f"{path} (its order)"
            return
        for index, (mine, theirs) in enumerate(zip(first, second, strict=True)):
            yield from _paths(mine, theirs, f"{path}[{index}]")
    elif first != second:
        yield path
