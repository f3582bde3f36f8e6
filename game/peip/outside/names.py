"""What the text of a GAME says. Nothing here imports a library or opens a file."""

import os
import re
from pathlib import Path
from typing import Any, Literal, cast, get_args

import msgspec
from msgspec import Struct

from peip.encoding import encode
from peip.errors import BadInput, quoted

Kind = Literal["gym", "pettingzoo", "openspiel"]
KINDS = get_args(Kind)
ANY_OUTSIDE_GAME = "outside"  # their views and agents are registered under this name
WITH_SETTINGS = " with "  # and then JSON: a name that needs no game file beside it

_FILE_ENDINGS = (".yaml", ".yml")
# The two compatibility ids take the name of a module as an argument.
_LIBRARY_ID = re.compile(r"(?!GymV\d+Environment)[\w/.-]+", re.ASCII)
_LIBRARY_MODULE = re.compile(r"pettingzoo\.(atari|butterfly|classic|sisl)\.\w+_v\d+", re.ASCII)
_ATARI_ID = re.compile(r"ALE/[\w-]+|\w+NoFrameskip-v\d", re.ASCII)


class Source(Struct, frozen=True):
    kind: Kind
    target: str  # an id, a module, a name with parameters, or file.py:function

    @classmethod
    def of(cls, text: str) -> "Source":
        kind, _, target = text.partition(":")
        return cls(cast(Kind, kind.strip().lower()), target.strip())

    def __str__(self) -> str:
        return f"{self.kind}:{self.target}"

    @property
    def is_own_code(self) -> bool:
        """Whether it names code beyond the games that come with the libraries."""
        pattern = _LIBRARY_ID if self.kind == "gym" else _LIBRARY_MODULE
        return self.kind != "openspiel" and not pattern.fullmatch(self.target)

    @property
    def is_atari(self) -> bool:
        return self.kind == "gym" and bool(_ATARI_ID.fullmatch(self.target))

    @property
    def name(self) -> str:
        """As results give it: with no folder, which differs from one machine to the next."""
        return f"{self.kind}:{without_folder(self.target)}"

    def found_from(self, folder: Path) -> "Source":
        return Source(self.kind, found_from(folder, self.target))


def found_from(folder: Path, target: str) -> str:
    """With the whole path of its script, if it has one."""
    if script := script_of(target):
        whole = os.path.abspath(folder / os.path.expanduser(script))  # noqa: PTH100, PTH111
        return whole + target.removeprefix(script)
    return target


def without_folder(target: str) -> str:
    if script := script_of(target):
        return re.split(r"[/\\]", script)[-1] + target.removeprefix(script)
    return target


def split_settings(game: str) -> tuple[Source, dict[str, Any]]:
    source, found, settings = game.partition(WITH_SETTINGS + "{")
    try:
        given = msgspec.json.decode("{" + settings, type=dict[str, Any]) if found else {}
    except (msgspec.MsgspecError, RecursionError, UnicodeError):
        raise BadInput(f"{quoted(game)}: its settings are not JSON") from None
    return Source.of(source), given


def with_settings(source: Source, given: dict[str, Any]) -> str:
    return f"{source}{WITH_SETTINGS}{encode(given).decode()}" if given else str(source)


def names_code(game: str) -> bool:
    """Whether to load it may run code that comes with no library. Any game file may."""
    if not has_library(game):
        return is_outside(game)
    source, given = split_settings(game)
    return source.is_own_code or bool(given.get("redraw"))


def script_of(target: str) -> str | None:
    """The file in `file.py:function`."""
    file = target if target.endswith(".py") else target.rpartition(":")[0]
    return file if file.endswith(".py") else None


def has_library(game: str) -> bool:
    return ":" in game and Source.of(game).kind in KINDS


def is_outside(game: str) -> bool:
    """It names a library, or a game file."""
    return has_library(game) or game.lower().endswith(_FILE_ENDINGS)
