"""The values that a study's keys take. A key that is left out has its default."""

import re
from collections.abc import Collection
from contextlib import suppress

from peip.errors import quoted
from peip.profiles.values import Amount, read_flag
from peip.yamlfile import Node

Keys = dict[str, Node]
SECONDS = {"s": 1, "sec": 1, "seconds": 1, "min": 60}
_LARGEST = 10**9


def items(node: Node | None) -> list[Node]:
    """One thing does for a list of one."""
    return [] if node is None else node.value if isinstance(node.value, list) else [node]


def few_items(node: Node | None, most: int, noun: str) -> list[Node]:
    if len(found := items(node)) > most:
        raise found[most].error(f"the limit is {most} {noun}")
    return found


def text(keys: Keys, key: str) -> str:
    return keys[key].text(key) if key in keys else ""


def flag(keys: Keys, key: str, default: bool = False) -> bool:
    return read_flag(key, keys[key]) if key in keys else default


def whole(keys: Keys, key: str, amount: Amount) -> int:
    return int(amount.read(key, keys[key]) or 0) if key in keys else 0


def number(key: str, node: Node) -> int | float:
    """Unlike an `Amount`, it may be zero or negative."""
    typed = node.text(key)
    with suppress(ValueError):
        if abs(value := float(typed.replace("\N{MINUS SIGN}", "-"))) <= _LARGEST:
            return int(value) if value.is_integer() else value
    raise node.error(f"{key} is {quoted(typed)}; give a plain number, such as 18 or 2.5")


def bounds(keys: Keys) -> tuple[int | float | None, int | float | None]:
    least, most = (number(key, keys[key]) if key in keys else None for key in ("least", "most"))
    if least is not None and most is not None and least > most:
        raise keys["most"].error(f"no answer is at least {least} and at most {most}")
    return least, most


def new_id(item: Node, keys: Keys, noun: str, taken: Collection[str]) -> str:
    name, place = text(keys, "id"), keys.get("id", item)
    if not re.fullmatch(r"\w{1,40}", name):
        raise place.error(f'{noun} needs an "id" of up to 40 letters, digits and _')
    if name in taken:
        raise place.error(f"the id {quoted(name)} is used twice")
    return name
