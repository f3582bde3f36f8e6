"""Kêr-Is as a static site: what `peip export-web` needs to know of it."""

from collections.abc import Iterator

ENTRY = f"{__name__}.page"
SOUNDS = (
    "toll",
    "surf",
    "flood",
    "crack",
    "gate",
    "tap",
    "warm",
    "hesitant",
    "hollow",
    "dawn",
    "denied",
)
_SCALE = 1.5


def files() -> Iterator[tuple[str, bytes]]:
    import io
    import json
    from importlib.resources import files as own

    import pygame

    from peip_assets import ys
    from peip_assets.sound import wav

    for name in ("index.html", "main.js"):
        yield name, (own(__name__) / name).read_bytes()
    for name in ys.NAMES:
        pygame.image.save(ys.picture(name, _SCALE), image := io.BytesIO(), "png")
        yield f"art/{name}.png", image.getvalue()
    yield from ((f"sound/{name}.wav", wav(name)) for name in SOUNDS)
    yield "assets.json", json.dumps({"scale": _SCALE, "art": ys.NAMES, "sounds": SOUNDS}).encode()
