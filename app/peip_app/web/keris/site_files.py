"""The site's own files: its page, scripts, pictures and sounds."""

import io
from collections.abc import Iterator
from importlib.resources import files

import jinja2
import pygame

from peip.rulebook import rules_in_words
from peip_app.views.keris.view import KerIsView
from peip_assets import palette
from peip_assets.sound import recipes, wav
from peip_assets.ys.layout import PANELS_TOP, WIDTH
from peip_assets.ys.pictures import NAMES, picture
from peip_games.keris.host import KerIs
from peip_games.keris.rules import Numbers

_SCALE = 1.5
_SHARED = "painter.js", "lamplight.js", "keys.js", "elements.js"  # with the page of a study


def site_files(entry: str) -> Iterator[tuple[str, bytes]]:
    own = files(__package__)
    yield "index.html", _page((own / "index.html").read_text("utf-8"), entry).encode()
    for file in own.iterdir():
        if file.name.endswith((".js", ".css")):
            yield file.name, file.read_bytes()
    for name in _SHARED:
        yield name, (files("peip_app.online") / "page" / name).read_bytes()
    for name in NAMES:
        pygame.image.save(picture(name, _SCALE), image := io.BytesIO(), "png")
        yield f"art/{name}.png", image.getvalue()
    yield from ((f"sound/{name}.wav", wav(name)) for name in recipes.KERIS)


def _page(template: str, entry: str) -> str:
    """What never changes is in the page itself, so that it can be read while Python loads."""
    controls = [control for control in KerIsView.controls if control.name != "click"]
    colours = {name: value for name, value in vars(palette).items() if name.isupper()}
    page = jinja2.Environment(autoescape=True).from_string(template)
    return page.render(
        view=KerIsView,
        colours={name.lower(): rgb for name, rgb in colours.items() if isinstance(rgb, tuple)},
        rules=rules_in_words(KerIs(), Numbers()).sections,
        controls=controls,
        site={
            "entry": entry,
            "size": (WIDTH, PANELS_TOP),
            "scale": _SCALE,
            "art": NAMES,
            "sounds": list(recipes.KERIS),
            "controls": {
                each.name: {"label": each.label, "keys": each.inputs} for each in controls
            },
        },
    )
