"""A package that holds one native game, ready to install."""

import keyword
import re
import sys
from importlib.resources import files
from pathlib import Path

from peip.errors import BadInput, quoted
from peip.registry import game_names
from peip.textfile import make_folder, write_file

_PROJECT = """\
[build-system]
requires = ["setuptools>=64"]
build-backend = "setuptools.build_meta"

# Install it in the environment that has the arena.
[project]
name = "{name}"
version = "0.1"

[project.entry-points."peip.games"]
{name} = "{name}:MyGame"

[tool.setuptools]
py-modules = ["{name}"]
"""
_TEST = """\
from peip.testing import check_game

from {name} import MyGame


def test_it_keeps_the_contract():
    check_game(MyGame())
"""


def write_package(folder: Path) -> str:
    """Returns the name of its game, which is the folder's."""
    name = re.sub(r"[- ]", "_", folder.name.lower())
    if not re.fullmatch(r"[a-z]([a-z0-9_]*[a-z0-9])?", name):
        raise BadInput(f"{folder}: its name becomes the game's, so use letters, digits and _")
    if keyword.iskeyword(name) or name in {*sys.stdlib_module_names, *sys.modules, *game_names()}:
        raise BadInput(f"{folder}: the name {quoted(name)} is taken; choose another")
    starter = (files(__package__) / "starter.py").read_text("utf-8")
    make_folder(folder)
    for file, text in {
        "pyproject.toml": _PROJECT.format(name=name),
        f"{name}.py": re.sub(r"  # noqa.*", "", starter.replace("my_game", name)),
        f"test_{name}.py": _TEST.format(name=name),
    }.items():
        write_file(folder / file, text.encode())
    return name
