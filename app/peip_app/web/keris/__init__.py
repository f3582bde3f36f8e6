"""Kêr-Is as a static site: what `peip export-web` needs to know of it."""

from collections.abc import Iterator

ENTRY = f"{__name__}.page"
_SCALE = 1.5


def files() -> Iterator[tuple[str, bytes]]:
    # Imported here, because a browser imports this package too, and has no pygame.
    import io
    import json
    from importlib.resources import files as own

    import pygame

    from peip_assets.sound import recipes, wav
    from peip_assets.ys.pictures import NAMES, picture

    for name in ("index.html", "main.js"):
        yield name, (own(__name__) / name).read_bytes()
    for name in ("painter.js", "lamplight.js"):
        yield name, (own("peip_app.online") / "page" / name).read_bytes()
    for name in NAMES:
        pygame.image.save(picture(name, _SCALE), image := io.BytesIO(), "png")
        yield f"art/{name}.png", image.getvalue()
    sounds = [*recipes.KERIS, "denied"]
    yield from ((f"sound/{name}.wav", wav(name)) for name in sounds)
    assets = {"entry": ENTRY, "scale": _SCALE, "art": NAMES, "sounds": sounds}
    yield "assets.json", json.dumps(assets).encode()
