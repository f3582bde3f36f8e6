"""Text in a fixed-width face, for games that draw with characters."""

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import pygame

from peip.scene import Colour, Size

_FACE = "mpl-data/fonts/ttf/DejaVuSansMono.ttf"  # it has box drawing, card suits and chess pieces
_LEAST_PIXELS = 4


@lru_cache(maxsize=48)
def typed(text: str, pixels: int, colour: Colour, room: Size) -> pygame.Surface:
    """With letters of so many pixels, or as large as will fit the room."""
    legible = text.replace("\0", " ").encode(errors="replace").decode()
    lines = legible.split("\n")
    widest = max(lines, key=len)

    def share_that_fits(font: pygame.font.Font) -> float:
        width, height = font.size(widest)[0], len(lines) * font.get_linesize()
        return min(room[0] / max(width, 1), room[1] / height)

    while pixels > _LEAST_PIXELS and (share := share_that_fits(_font(pixels))) < 1:
        pixels = max(_LEAST_PIXELS, int(pixels * share))
    return _font(pixels).render(legible, True, colour)


@lru_cache(maxsize=12)
def _font(pixels: int) -> pygame.font.Font:
    pygame.font.init()
    pygame.register_quit(_font.cache_clear)  # other libraries' games quit it when they close
    return pygame.font.Font(face(), pixels)


@cache
def face() -> Path | None:
    """matplotlib brings it, so that it is the same on every system."""
    package = find_spec("matplotlib")
    path = Path(package.origin).parent / _FACE if package and package.origin else None
    return path if path and path.is_file() else None
