"""Games, agents and views, found by entry point so that any package can add its own.

A game's earlier rules are registered as `name@version`.
"""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib.metadata import EntryPoint, distributions
from pathlib import Path
from typing import Any

from peip.agent import Agent
from peip.errors import BadInput, describe_error, printable, quoted, unknown
from peip.game import AnyGame, Game
from peip.outside.names import ANY_OUTSIDE_GAME, KINDS, is_outside, script_of

FIRST_GAME = "duel"  # where a command names none
_OUR_PACKAGES = ("peip.", "peip_agents.", "peip_games.", "peip_app.")
_registered_as: dict[type, str] = {}


@cache
def registered(group: str) -> dict[str, EntryPoint]:
    """Built-in entries come first, and no other package can take their names."""
    entries = [entry for entry in _entry_points() if entry.group == group]
    found = {entry.name: entry for entry in entries if _is_built_in(entry)}
    taken = set(found)
    for entry in entries:
        if entry.name.partition("@")[0] not in taken:
            found.setdefault(entry.name, entry)
    return found


def load_entry(entry: EntryPoint, base: type | None = None) -> Any:
    """With a `base`, the entry must name a subclass of it."""
    try:
        found = entry.load()
    except (Exception, SystemExit) as error:
        raise _broken(entry, describe_error(error)) from error
    if base and not (isinstance(found, type) and issubclass(found, base)):
        raise _broken(entry, f"it is not a subclass of {base.__name__}")
    return found


def entry_for(group: str, game: AnyGame) -> EntryPoint | None:
    """What is registered for this version of a game's rules, or else for the game."""
    entries = registered(group)
    return entries.get(f"{game.name}@{game.version}") or entries.get(family(game.name))


def family(game: str) -> str:
    """The name under which a game's agents and views are registered."""
    return ANY_OUTSIDE_GAME if is_outside(game) else game


def game_names() -> list[str]:
    return [name for name in registered("peip.games") if "@" not in name]


def broken_entries() -> Iterator[str]:
    """What is wrong with each game or view of another package that cannot be loaded."""
    for entry in (*registered("peip.games").values(), *registered("peip.views").values()):
        try:
            if not _is_built_in(entry):
                (_make_game if entry.group == "peip.games" else load_entry)(entry)
        except BadInput as error:
            yield str(error)


def working_games() -> Iterator[AnyGame]:
    """Every game that loads. Asking for a broken one by name says what is wrong with it."""
    for name in game_names():
        with suppress(BadInput):
            yield load_game(name)


def load_game(name: str, version: int | None = None) -> AnyGame:
    """With no version, as an argument or as `name@version`, it is the current rules."""
    if is_outside(name):
        from peip.outside.loading import load_outside  # it brings numpy

        return load_outside(name)
    games = registered("peip.games")
    name, _, wanted = (name if version is None else f"{name}@{version}").partition("@")
    wanted = printable(wanted, 20)
    if wanted and f"{name}@{wanted}" in games:
        return _make_game(games[f"{name}@{wanted}"])
    if name not in games:
        for game_name in game_names():
            if name in agent_names(game_name):
                raise BadInput(f'"{name}" is an agent; name the game first, which is "{game_name}"')
        raise BadInput(_unknown_game(name))
    game = _make_game(games[name])
    if wanted not in ("", str(game.version)):
        installed = ", ".join(str(each.version) for each in rules_versions(name))
        raise BadInput(
            f"version {wanted} of the rules of {name} is not installed, only "
            f'{installed}; {_package(games[name])} must register those rules as "{name}@{wanted}"'
        )
    return game


def rules_versions(name: str) -> list[AnyGame]:
    """A game under each version of its rules that is installed, the current one first."""
    games = registered("peip.games")
    earlier = [entry for key, entry in games.items() if key.startswith(f"{name}@")]
    return [load_game(name), *map(_make_game, earlier)]


def full_name(game: AnyGame) -> str:
    """The name by which another process loads these same rules."""
    if is_outside(game.name):
        return getattr(game, "whole_name", "") or game.name
    return _registered_as.get(type(game), game.name)


def is_registered(game: AnyGame) -> bool:
    """As it stands, and not as the base of a class that may have changed its rules."""
    return type(game) in _registered_as


def agent_names(game: str) -> list[str]:
    return list(_agents(game))


@cache
def built_in_agents(game: str) -> tuple[str, ...]:
    """Those that ship with the arena, which alone are trusted to share a process with a referee."""
    return tuple(name for name, entry in _agents(game).items() if _is_built_in(entry))


def game_of(agent: str) -> str:
    """The one game that has an agent of this name, or else the first game."""
    games = [game for game in game_names() if agent in agent_names(game)]
    return games[0] if len(games) == 1 else FIRST_GAME


def agent_entry(game: str, name: str) -> EntryPoint:
    if name not in _agents(game):
        raise BadInput(unknown("agent", name, agent_names(game)))
    return _agents(game)[name]


def load_agent(game: str, name: str) -> type[Agent]:
    """This runs its code in the caller's process."""
    agent: type[Agent] = load_entry(agent_entry(game, name), Agent)
    return agent


@cache
def _agents(game: str) -> dict[str, EntryPoint]:
    """An agent is registered as `game.name`, or as `*.name` for every game that lacks that name.

    A built-in name that ends in `-` is a whole family.
    """
    found, agents = dict[str, EntryPoint](), registered("peip.agents")
    for prefix in (family(game).partition("@")[0] + ".", "*."):
        for key, entry in agents.items():
            if key.startswith(prefix) and key.endswith("-") and _is_built_in(entry):
                for name in entry.load():
                    place = f"{entry.module}:{name.replace('-', '_')}"
                    found[name] = EntryPoint(name, place, entry.group)
            elif key.startswith(prefix):
                found.setdefault(key.removeprefix(prefix), entry)
    return found


def _unknown_game(name: str) -> str:
    if script_of(name) and not re.match(r"\w\w+:.+\.py", name):
        whole = name if ":" in Path(name).name else f"{name}:function"
        return f'for a game in Python, write "gym:{whole}" or "pettingzoo:{whole}"'
    if os.path.isfile(name):  # noqa: PTH113 (Path's raises on a long name)
        return f"{name}: a game file's name must end in .yaml"
    if (kind := name.partition(":")[0]) != name:
        return unknown("library", kind, KINDS)
    if re.fullmatch(r"[\w/-]+-v\d+", name):
        return f'unknown game {quoted(name)}; for one of Gymnasium\'s, write "gym:{name}"'
    return unknown("game", name, game_names())


def _make_game(entry: EntryPoint) -> AnyGame:
    make = load_entry(entry)
    try:
        game = make()
        if not isinstance(game, Game):
            raise TypeError("it is not a subclass of peip.Game")
        if "@" in entry.name and not entry.name.endswith(f"@{game.version}"):
            raise ValueError(f"its version is {game.version}")
    except Exception as error:
        raise _broken(entry, describe_error(error)) from error
    _registered_as[type(game)] = entry.name
    return game


@cache
def _entry_points() -> list[EntryPoint]:
    """Package by package, since `entry_points` fails for all if one has damaged metadata."""
    found: list[EntryPoint] = []
    for package in distributions():
        with suppress(Exception):
            found += [entry for entry in package.entry_points if entry.group.startswith("peip.")]
    return found


def _is_built_in(entry: EntryPoint) -> bool:
    return entry.value.startswith(_OUR_PACKAGES)


def _package(entry: EntryPoint) -> str:
    return entry.dist.name if entry.dist else entry.value


def _broken(entry: EntryPoint, why: str) -> BadInput:
    return BadInput(
        f"{quoted(entry.name)} in {entry.group} cannot be loaded from {entry.value} "
        f"({printable(why, 400)}); mend or uninstall {_package(entry)}"
    )
