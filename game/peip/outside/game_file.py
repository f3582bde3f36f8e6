"""Read a game file. docs/game-file.md defines its keys."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from math import isfinite
from pathlib import Path
from typing import Any, get_args

from msgspec import Struct

from peip.errors import quoted, unknown
from peip.outside.definition import MOST_TICK_RATE, MOST_TICKS, Display, Input
from peip.outside.names import KINDS, Source, found_from, has_library
from peip.profiles.values import Amount, read_flag
from peip.yamlfile import Node, read_yaml

VERSION = 1
_MOST_VALUES = 10_000  # in one key, however YAML's anchors multiply them
_LONGEST_TEXT = 4000
_TURNS = ("turns", "turn-based")
_WORDS = {"true": True, "yes": True, "false": False, "no": False}
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")
_NUMBER = re.compile(r"[-+]?(\d[\d_]*\.?\d*|\.\d+)(e[-+]?\d+)?", re.ASCII | re.IGNORECASE)


class GameFile(Struct, frozen=True):
    source: Source
    given: dict[str, Any]  # the settings that it gives
    places: dict[str, Node]  # of each, and of "game"


def read_game_file(path: Path) -> GameFile:
    top = read_yaml(path, "game file")
    if (version := top.entries("a game file").get("version")) and not version.blank:
        _check_version(version)
    places = top.given("a game file", ["version", "game", *_READERS])
    if "game" not in places:
        raise top.error("it names no game; add a line such as game: gym:CartPole-v1")
    if not has_library(name := places["game"].text("game")):
        kinds = ", ".join(f"{kind}:" for kind in KINDS)
        raise places["game"].error(f"game is {quoted(name)}; it must start with one of {kinds}")
    given = {key: _READERS[key](key, node) for key, node in places.items() if key in _READERS}
    return GameFile(Source.of(name).found_from(path.parent), given, places)


def _check_version(node: Node) -> None:
    if (text := node.text("version")) != str(VERSION):
        newer = text.isdecimal() and text.strip("0")
        mend = "upgrade PEIP Arena" if newer else f"write {VERSION}"
        raise node.error(f"version is {quoted(text)}, and this release reads {VERSION}; {mend}")


def _text(key: str, node: Node) -> str:
    if len(text := node.text(key)) > _LONGEST_TEXT:
        raise node.error(f"{key} is over {_LONGEST_TEXT} characters")
    return _CONTROL.sub(" ", text)


def _value(key: str, node: Node, counter: Iterator[int] | None = None) -> Any:
    """As YAML usually has it: a number, true, false or null, unless it is in quotes."""
    if next(counter := counter or count()) > _MOST_VALUES:
        raise node.error(f"{key} has more than {_MOST_VALUES:,} values")
    if isinstance(node.value, list):
        return [_value(key, each, counter) for each in node.value]
    if isinstance(node.value, dict):
        return {each.key: _value(key, each, counter) for each in node.value.values()}
    if node.quoted:
        return node.value
    if not _NUMBER.fullmatch(node.value):
        return None if node.blank else _WORDS.get(node.value.lower(), node.value)
    with suppress(ValueError):
        number = float(node.value) if set(".eE") & set(node.value) else int(node.value)
        if isfinite(number) if isinstance(number, float) else -(2**63) <= number < 2**63:
            return number
    raise node.error(f"{quoted(node.value)} is not a number that a game can be given")


def _group(key: str, node: Node) -> Any:
    node.entries(key)
    return _value(key, node)


def _arguments(key: str, node: Node) -> Any:
    if "render_mode" in (entries := node.entries(key)):
        raise entries["render_mode"].error("leave out render_mode; person and agent choose it")
    return _group(key, node)


def _words(key: str, node: Node) -> list[str]:
    if isinstance(node.value, list):
        return [_text(f"each of {key}", each) for each in node.value]
    return [word.strip() for word in _text(key, node).split(",")]


def _one_of(options: tuple[str, ...], word: str, key: str, node: Node) -> str:
    if (choice := re.sub(r"[-\s]+", "_", word.lower())) not in options:
        raise node.error(f"{key}: {unknown('choice', word, options)}")
    return choice


def _person(key: str, node: Node) -> list[str]:
    chosen = {_one_of(get_args(Display), word, key, node) for word in _words(key, node)}
    return [each for each in get_args(Display) if each in chosen]


def _tick_rate(key: str, node: Node) -> float | None:
    if node.text(key).lower() in _TURNS:
        return None
    return Amount(1, MOST_TICK_RATE, {"Hz": 1}, whole=True, blank="write turns").read(key, node)


def _redraw(key: str, node: Node) -> str:
    return found_from(node.path.parent, node.text(key))


_DEFAULT = "leave it out"
_READERS: dict[str, Callable[[str, Node], Any]] = {
    "title": _text,
    "goal": _text,
    "arguments": _arguments,
    "tick_rate": _tick_rate,
    "hold": read_flag,
    "do_nothing": _value,
    "keys": _group,
    "action_names": _words,
    "episode_limit": Amount(1, MOST_TICKS, {"steps": 1}, whole=True, blank=_DEFAULT).read,
    "person": _person,
    "agent": lambda key, node: _one_of(get_args(Input), node.text(key), key, node),
    "refuse_masked": read_flag,
    "repeats": read_flag,
    "redraw": _redraw,
    "patience": Amount(1, 3600, {"s": 1}, blank=_DEFAULT).read,
}
