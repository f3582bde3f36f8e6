"""The arena's pictures and sounds as files, made by the code that makes them for the window."""

import io
from typing import TYPE_CHECKING

from peip.encoding import encode
from peip.scene import TileMap

if TYPE_CHECKING:
    import pygame

SCALE = 2  # pixels to a unit of the view, which is enough for a dense screen
_MOST_LOSSLESS_PIXELS = 128 * 128


def sprites() -> bytes:
    """JSON, so that one request brings them all."""
    from peip_assets.sprites import MAKERS

    return encode({"scale": SCALE, "webp": {n: _webp(make(SCALE)) for n, make in MAKERS.items()}})


def ground(mark: TileMap) -> bytes:
    from peip_assets import sprites

    size = max(1, round(mark.area[2] * SCALE)), max(1, round(mark.area[3] * SCALE))
    return _webp(sprites.ground(mark.tile_set, mark.rows, mark.landmarks, size))


def sounds() -> dict[str, bytes]:
    from peip_assets import sound

    return {name: sound.wav(name) for name in sound.NAMES}


def fonts() -> dict[str, bytes]:
    from importlib.resources import files

    from peip_app.views.typewriter import face

    found = {"text": files("pygame") / "freesansbold.ttf", "mono": face()}
    return {name: path.read_bytes() for name, path in found.items() if path}


def _webp(surface: "pygame.Surface") -> bytes:
    import pygame
    from PIL import Image

    mode = "RGBA" if surface.get_flags() & pygame.SRCALPHA else "RGB"
    picture = Image.frombytes(mode, surface.size, pygame.image.tobytes(surface, mode))  # type: ignore[arg-type]
    small = surface.width * surface.height <= _MOST_LOSSLESS_PIXELS
    picture.save(file := io.BytesIO(), "webp", lossless=small, quality=92, method=0)
    return file.getvalue()
