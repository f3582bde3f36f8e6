"""The pixels that a person in a seat would see, drawn by the game's own view with no window."""

import os
from importlib import import_module
from typing import Any

import numpy as np
from numpy.typing import NDArray

from peip.agent import Briefing
from peip.errors import BadInput
from peip.game import Observation
from peip.registry import registered

Pixels = NDArray[np.uint8]
Size = tuple[int, int]  # width and height


def has_view(game: str) -> bool:
    return game in registered("peip.views")


def load_view(game: str) -> Any:
    if not has_view(game):
        raise BadInput(
            f"{game} has no view, so it has no pixels; leave out `pixels` and `render_mode`, or "
            'register a view in the entry point group "peip.views"'
        )
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    return registered("peip.views")[game].load()


class Screen:
    def __init__(self, briefing: Briefing) -> None:
        view = load_view(briefing.game)
        captions = {control.name: next(iter(control.inputs), "") for control in view.controls}
        self._view = view(briefing, captions, coach=False)
        self._pygame = import_module("pygame")  # the view's library, which `peip` does without
        self._surface = self._pygame.Surface(view.size, 0, 32)
        self._undrawn_tick: int | None = 0

    def see(self, seen: Observation) -> None:
        self._view.see(seen)
        self._view.settle()
        self._undrawn_tick = seen.tick

    def pixels(self, size: Size | None = None) -> Pixels:
        """Rows, columns and RGB. A view is drawn at its own size, and only then scaled."""
        pygame, surface = self._pygame, self._surface
        if self._undrawn_tick is not None:
            self._view.draw(surface, self._undrawn_tick)
            self._undrawn_tick = None
        if size and size != surface.get_size():
            surface = pygame.transform.smoothscale(surface, size)
        rgb = np.frombuffer(bytearray(pygame.image.tobytes(surface, "RGB")), np.uint8)
        return rgb.reshape(surface.get_height(), surface.get_width(), 3)
