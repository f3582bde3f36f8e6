"""A user's own file or module, which the user has named."""

import os
from collections.abc import Callable
from functools import cache
from importlib.metadata import packages_distributions, version
from pathlib import Path
from types import ModuleType
from typing import Any

from msgspec import Struct

from peip.errors import BadInput, quoted, unknown
from peip.outside.names import script_of
from peip.players.own_files import version_of_game
from peip.user_modules import load_module


class UserFunction(Struct, frozen=True):
    function: Callable[..., Any]
    module: ModuleType


def load_function(target: str) -> UserFunction:
    """From `file.py:function`, or from `module:function`."""
    source, _, name = target.rpartition(":")
    if target.endswith(".py") or not source:
        raise BadInput(f'name the function too, as in "{target}:make"')
    module = import_users(source)
    if not callable(function := getattr(module, name, None)):
        own = [
            k for k, v in vars(module).items() if getattr(v, "__module__", "") == module.__name__
        ]
        raise BadInput(unknown("function", name, own or ["(it has none)"]))
    return UserFunction(function, module)


@cache
def import_users(source: str) -> ModuleType:
    if script_of(source):
        if not os.path.isfile(source):  # noqa: PTH113 (Path's raises on a long name)
            raise BadInput("no such file")
        return load_module(source, str(Path(source).parent))
    try:
        return load_module(source, str(Path.cwd()))
    except ModuleNotFoundError as error:
        if not f"{source}.".startswith(f"{error.name}."):
            raise
        raise BadInput(f"no module {quoted(source)} is installed, or in this folder") from None


def code_hash(module: ModuleType) -> str:
    """Of its file, and of those beside it that it names. An installed package gives its version."""
    path = Path(module.__file__ or "")
    if {"site-packages", "dist-packages"} & set(path.parts):
        for package in packages_distributions().get(module.__name__.partition(".")[0], ()):
            return f"{package} {version(package)}"
    return version_of_game(path) if path.is_file() else ""
