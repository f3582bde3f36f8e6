"""A game's view, tutorial and narrator, found by entry point, with plain ones to fall back on."""

import os
from collections.abc import Callable
from typing import Any, Protocol

from msgspec.structs import replace

from peip.errors import BadInput
from peip.game import AnyGame
from peip.narrator import Narrator
from peip.registry import entry_for, load_entry, registered
from peip.scene import Scene, Size
from peip.view import Tutorial, View, ViewSettings

_DEFAULTS = "peip.view_defaults"  # they live in the app, which this library may not import


class Painter(Protocol):
    """Turns scenes of one size into pixels, with no window."""

    def paint(self, scene: Scene) -> None: ...

    def rgb(self, size: Size) -> bytes:
        """What it last painted, scaled smoothly to `size`: row by row, three bytes to a pixel."""


def load_default(name: str) -> Any:
    return load_entry(registered(_DEFAULTS)[name])


def load_view(game: AnyGame) -> type[View]:
    if entry := entry_for("peip.views", game):
        own: type[View] = load_entry(entry, View)
        if type(own.screen_version) is not int or own.screen_version < 1:  # results will hold it
            raise BadInput(f"{entry.value}: screen_version is a whole number from 1")
        return own.for_game(game)
    plain_view: Callable[[AnyGame], type[View]] = load_default("view")
    return plain_view(game)


def load_tutorial(game: AnyGame) -> Tutorial | None:
    entry = entry_for("peip.tutorials", game)
    return load_entry(entry) if entry else None


def load_narrator(game: AnyGame) -> Narrator:
    entry = entry_for("peip.narrators", game)
    if not (entry or entry_for("peip.views", game)):
        entry = registered(_DEFAULTS)["narrator"]
    narrator: type[Narrator] = load_entry(entry, Narrator) if entry else Narrator
    return narrator()


def load_painter(size: Size) -> Painter:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    painter: Callable[[Size], Painter] = load_default("painter")
    return painter(size)


def default_settings(view_type: type[View], **changes: object) -> ViewSettings:
    """Each control is captioned with its first key."""
    captions = {control.name: next(iter(control.inputs), "") for control in view_type.controls}
    return replace(ViewSettings(captions=captions), **changes)
