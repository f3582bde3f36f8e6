"""What is made of a seat's observations beyond the protocol, for the audit to compare as well."""

import zlib
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from peip import Briefing
from peip.audit.array_tap import array_taps
from peip.audit.pair import Tap
from peip.errors import BadInput
from peip.game import Observation
from peip.registry import registered

if TYPE_CHECKING:
    from peip_app.views.contract import View


def taps_for(game: str, pixels: bool) -> dict[str, Tap]:
    taps = array_taps(game)
    if pixels:
        if game not in registered("peip.views"):
            raise BadInput(f"{game} has no view, so it has no pixels")
        from peip_app.views.contract import load_view

        taps["pixels"] = partial(pixel_tap, load_view(game))
    return taps


def pixel_tap(kind: "type[View]", briefing: Briefing) -> Callable[[Observation], object]:
    import pygame

    view = kind(briefing, {control.name: control.inputs[0] for control in kind.controls}, True)
    surface = pygame.Surface(kind.size, 0, 32)

    def draw(seen: Observation) -> int:
        view.see(seen)
        view.settle()
        view.point(seen.tick * 0.618 % 1, seen.tick * 0.0414 % 1)  # hover all over the fog
        view.draw(surface, seen.tick)
        return zlib.crc32(surface.get_buffer().raw)

    return draw
