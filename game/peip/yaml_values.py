"""Values of the files that name a game or a model: text, choices, and data to be passed on."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from math import isfinite
from typing import Any

from peip.errors import quoted, unknown
from peip.yamlfile import Node

_MOST_VALUES = 10_000  # in one key, however YAML's anchors multiply them
_LONGEST_TEXT = 4000
_WORDS = {"true": True, "yes": True, "false": False, "no": False}
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")
_NUMBER = re.compile(r"[-+]?(\d[\d_]*\.?\d*|\.\d+)(e[-+]?\d+)?", re.ASCII | re.IGNORECASE)


def check_version(node: Node | None, current: int) -> None:
    """A file need not name one."""
    if node and not node.blank and (text := node.text("version")) != str(current):
        newer = text.isdecimal() and text.strip("0")
        mend = "upgrade PEIP Arena" if newer else f"write {current}"
        raise node.error(f"version is {quoted(text)}, and this release reads {current}; {mend}")


def read_plain_text(key: str, node: Node) -> str:
    if len(text := node.text(key)) > _LONGEST_TEXT:
        raise node.error(f"{key} is over {_LONGEST_TEXT} characters")
    return _CONTROL.sub(" ", text)


def read_value(key: str, node: Node, counter: Iterator[int] | None = None) -> Any:
    """As YAML usually has it: a number, true, false or null, unless it is in quotes."""
    if next(counter := counter or count()) > _MOST_VALUES:
        raise node.error(f"{key} has more than {_MOST_VALUES:,} values")
    if isinstance(node.value, list):
        return [read_value(key, each, counter) for each in node.value]
    if isinstance(node.value, dict):
        return {each.key: read_value(key, each, counter) for each in node.value.values()}
    if node.quoted:
        return node.value
    if not _NUMBER.fullmatch(node.value):
        return None if node.blank else _WORDS.get(node.value.lower(), node.value)
    with suppress(ValueError):
        number = float(node.value) if set(".eE") & set(node.value) else int(node.value)
        if isfinite(number) if isinstance(number, float) else -(2**63) <= number < 2**63:
            return number
    raise node.error(f"{quoted(node.value)} is not a number that can be used")


def read_group(key: str, node: Node) -> Any:
    node.entries(key)
    return read_value(key, node)


def read_words(key: str, node: Node) -> list[str]:
    if isinstance(node.value, list):
        return [read_plain_text(f"each of {key}", each) for each in node.value]
    return [word.strip() for word in read_plain_text(key, node).split(",")]


def one_of(options: tuple[str, ...], word: str, key: str, node: Node) -> str:
    if (choice := re.sub(r"[-\s]+", "_", word.lower())) not in options:
        raise node.error(f"{key}: {unknown('choice', word, options)}")
    return choice
