"""Read a game file. docs/game-file.md defines its keys."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, get_args

from msgspec import Struct

from peip.errors import quoted
from peip.outside.definition import MOST_TICK_RATE, MOST_TICKS, Display, Input
from peip.outside.names import KINDS, Source, found_from, has_library
from peip.profiles.values import Amount, read_flag
from peip.yaml_values import (
    check_version,
    one_of,
    read_group,
    read_plain_text,
    read_value,
    read_words,
)
from peip.yamlfile import Node, read_yaml

VERSION = 1
_TURNS = ("turns", "turn-based")


class GameFile(Struct, frozen=True):
    source: Source
    given: dict[str, Any]  # the settings that it gives
    places: dict[str, Node]  # of each, and of "game"


def read_game_file(path: Path) -> GameFile:
    top = read_yaml(path, "game file")
    check_version(top.entries("a game file").get("version"), VERSION)
    places = top.given("a game file", ["version", "game", *_READERS])
    if "game" not in places:
        raise top.error("it names no game; add a line such as game: gym:CartPole-v1")
    if not has_library(name := places["game"].text("game")):
        kinds = ", ".join(f"{kind}:" for kind in KINDS)
        raise places["game"].error(f"game is {quoted(name)}; it must start with one of {kinds}")
    given = {key: _READERS[key](key, node) for key, node in places.items() if key in _READERS}
    return GameFile(Source.of(name).found_from(path.parent), given, places)


def _arguments(key: str, node: Node) -> Any:
    if "render_mode" in (entries := node.entries(key)):
        raise entries["render_mode"].error("leave out render_mode; person and agent choose it")
    return read_group(key, node)


def _person(key: str, node: Node) -> list[str]:
    chosen = {one_of(get_args(Display), word, key, node) for word in read_words(key, node)}
    return [each for each in get_args(Display) if each in chosen]


def _tick_rate(key: str, node: Node) -> float | None:
    if node.text(key).lower() in _TURNS:
        return None
    return Amount(1, MOST_TICK_RATE, {"Hz": 1}, whole=True, blank="write turns").read(key, node)


def _redraw(key: str, node: Node) -> str:
    return found_from(node.path.parent, node.text(key))


_DEFAULT = "leave it out"
_READERS: dict[str, Callable[[str, Node], Any]] = {
    "title": read_plain_text,
    "goal": read_plain_text,
    "arguments": _arguments,
    "tick_rate": _tick_rate,
    "hold": read_flag,
    "do_nothing": read_value,
    "keys": read_group,
    "action_names": read_words,
    "episode_limit": Amount(1, MOST_TICKS, {"steps": 1}, whole=True, blank=_DEFAULT).read,
    "person": _person,
    "agent": lambda key, node: one_of(get_args(Input), node.text(key), key, node),
    "refuse_masked": read_flag,
    "repeats": read_flag,
    "redraw": _redraw,
    "patience": Amount(1, 3600, {"s": 1}, blank=_DEFAULT).read,
}
