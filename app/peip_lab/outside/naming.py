"""A GAME as files name it, and as it is shown and handed on. Nothing here starts a game."""

import os
import re
from pathlib import Path
from typing import Any

from peip.outside.names import (
    Source,
    found_from,
    has_library,
    is_outside,
    split_settings,
    with_settings,
    without_folder,
)


def game_beside(game: str, folder: Path) -> str:
    """The same game, with the whole path of any file that it names from this folder."""
    if not is_outside(game):
        return game.lower()
    if not has_library(game):
        return os.path.abspath(folder / os.path.expanduser(game))  # noqa: PTH100, PTH111
    source, given = split_settings(game)
    if isinstance(redraw := given.get("redraw"), str):
        given["redraw"] = found_from(folder, redraw)
    return with_settings(source.found_from(folder), given)


def without_folders(full_name: str) -> str:
    """The same on every machine. It keeps the settings."""
    if not has_library(full_name):
        return full_name
    source, given = split_settings(full_name)
    if isinstance(redraw := given.get("redraw"), str):
        given["redraw"] = without_folder(redraw)
    return with_settings(Source.of(source.name), given)


def settings_of(full_name: str) -> dict[str, Any]:
    """Those that are not left to the defaults."""
    return split_settings(without_folders(full_name))[1] if has_library(full_name) else {}


def label_of(game: str) -> str:
    """As results give it: with no folder and no settings."""
    if not is_outside(game):
        return game
    if has_library(game):
        return split_settings(game)[0].name
    from peip.outside.game_file import read_game_file  # it brings numpy

    return read_game_file(Path(game_beside(game, Path()))).source.name


def is_short_for(label: str, stored: str) -> bool:
    """Loading a game adds the package and the version that its name leaves out."""
    kind, colon, target = map(re.escape, label.partition(":"))
    whole = rf"{kind}{colon}(pettingzoo\.(\w+\.)?)?{target}(-v\d+)?" if colon else kind
    return bool(re.fullmatch(whole, stored))
