"""What the window remembers from one run to the next."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from peip.encoding import encode
from peip.errors import BadInput
from peip.outside.names import is_outside
from peip.textfile import read_text, write_whole
from peip.view import Control, View

_FILE = "settings.json"
_MAX_BYTES = 64 * 1024
_RECENT_GAMES = 8


class Settings(Struct, kw_only=True):
    version: Literal[1] = 1
    volume: Annotated[float, Meta(ge=0, le=1)] = 0.7
    muted: bool = False
    reduced_motion: bool = False
    text_size: Annotated[int, Meta(ge=100, le=150)] = 100  # percent
    audience_text_size: Annotated[int, Meta(ge=80, le=120)] = 100
    language: Literal["en", "zh_TW", "zh_CN"] | None = None  # None follows the system
    coached: list[str] = []  # games that have been played to the end
    agents: list[str] = []  # named on the start screen, the latest first
    games: list[str] = []  # from other libraries, or game files; the latest first
    partners: dict[str, tuple[str, str]] = {}  # by game: the latest partner, and its profile
    rebound: dict[str, dict[str, list[str]]] = {}  # game, control, inputs; keys by their place
    rebound_by_letter: dict[str, dict[str, list[str]]] = {}

    def remember_game(self, name: str) -> None:
        if is_outside(name):
            self.games = list(dict.fromkeys([name, *self.games]))[:_RECENT_GAMES]

    def keys_by_letter(self, game: str, view: type[View]) -> bool:
        """Keys that were chosen by their place stay there, though the view now goes by letter."""
        return view.keys_by_letter and game not in self.rebound

    def inputs(self, game: str, control: Control) -> Sequence[str]:
        own = (self.rebound_by_letter | self.rebound).get(game, {})
        return own.get(control.name, control.inputs)

    def restore_controls(self, game: str) -> None:
        self.rebound.pop(game, None)
        self.rebound_by_letter.pop(game, None)

    def rebind(self, game: str, view: type[View], name: str, to: str) -> None:
        """A control that would be left with nothing takes over the inputs that were given up."""
        bound = {control.name: list(self.inputs(game, control)) for control in view.controls}
        given_up = [other for other in bound[name] if other != to]
        for control, inputs in bound.items():
            bound[control] = [other for other in inputs if other != to] or given_up
        kept = self.rebound_by_letter if self.keys_by_letter(game, view) else self.rebound
        kept[game] = bound | {name: [to]}


def load_settings(home: Path) -> Settings:
    """Settings that cannot be read give way to the defaults, and the file is kept aside."""
    path = home / _FILE
    stored: dict[str, Any] = {}
    try:
        stored = msgspec.json.decode(read_text(path, _MAX_BYTES, "settings file"), type=dict)
        return msgspec.convert(stored, Settings)
    except (BadInput, msgspec.DecodeError, RecursionError, UnicodeError):
        sound = {key: value for key, value in stored.items() if _is_sound(key, value)}
    settings = msgspec.convert(sound, Settings)
    with suppress(OSError):  # as when there is no file yet
        aside = path.replace(_unused_name(home))
        lost = ", ".join(key for key in stored if key not in sound) or "every setting"
        print(f"{path}: damaged, and kept as {aside.name}. Reset: {lost}.", file=sys.stderr)
        save_settings(settings, home)
    return settings


def _is_sound(key: str, value: object) -> bool:
    try:
        msgspec.convert({key: value}, Settings)
    except msgspec.ValidationError:
        return False
    return True


def _unused_name(home: Path) -> Path:
    paths = (home / f"settings.unreadable{f'-{n}' if n > 1 else ''}.json" for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def save_settings(settings: Settings, home: Path) -> None:
    with suppress(OSError):  # not worth interrupting a person for
        write_whole(home / _FILE, msgspec.json.format(encode(settings)))
