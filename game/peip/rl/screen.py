"""The pixels that a person in a seat would see, drawn by the game's view with no window."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from peip.agent import Briefing
from peip.game import AnyGame, Observation
from peip.view import Overlay, settle
from peip.view_loading import default_settings, load_painter, load_view

Pixels = NDArray[np.uint8]
Size = tuple[int, int]  # width and height


class Screen:
    def __init__(self, game: AnyGame, briefing: Briefing, seen: Iterable[Observation] = ()) -> None:
        self._game, self._briefing = game, briefing
        view_type = load_view(game)
        self._view = view_type(briefing, default_settings(view_type))
        self._painter = load_painter(view_type.size)
        self.size = view_type.size
        self._undrawn_tick: int | None = 0
        self._seen: list[Observation] = []
        for each in seen:
            self.see(each)

    def __reduce__(self) -> tuple[type["Screen"], tuple[object, ...]]:
        """A view and its painter need not pickle: the same observations give the same scene."""
        return Screen, (self._game, self._briefing, self._seen)

    def see(self, seen: Observation) -> None:
        self._seen.append(seen)
        self._view.see(seen)
        settle(self._view)
        self._undrawn_tick = seen.tick

    def pixels(self, size: Size | None = None) -> Pixels:
        """Rows, columns and RGB."""
        width, height = size or self.size
        rgb = bytearray(self.rgb((width, height)))  # a learner may write to its array
        return np.frombuffer(rgb, np.uint8).reshape(height, width, 3)

    def rgb(self, size: Size) -> bytes:
        """A view is drawn at its own size, and only then scaled."""
        if self._undrawn_tick is not None:
            self._painter.paint(self._view.scene(self._undrawn_tick, Overlay()))
            self._undrawn_tick = None
        return self._painter.rgb(size)
