"""Every picture, by name. Each is placed by its centre, in a view of 960 by 640."""

from collections.abc import Callable
from functools import lru_cache, partial

import pygame

from peip_assets.ys import folk, land, sky, town

_MAKERS: dict[str, Callable[[float], pygame.Surface]] = {
    "dusk": sky.dusk,
    "dawn": sky.dawn,
    **{f"cloud-{n}": partial(sky.cloud, n) for n in range(3)},
    **{f"sea-{n}": partial(sky.sea, n) for n in range(3)},
    **{f"glow-{name}": partial(sky.glow, colour) for name, colour in sky.GLOWS.items()},
    "hills": land.hills,
    "bank": land.bank,
    **{f"terrace-{n}": partial(land.terrace, n) for n in range(5)},
    "dike": land.dike,
    "gate-shut": partial(land.gate, False),
    "gate-open": partial(land.gate, True),
    **{f"district-{n}": partial(town.district, n) for n in range(5)},
    **{f"bell-{n}": partial(town.bell, n) for n in range(3)},
    "boat": town.boat,
    **{f"{job}-{n}": partial(folk.worker, job, n) for job in folk.TUNICS for n in range(2)},
    **{f"stranger-{voice}": partial(folk.stranger, voice) for voice in folk.VOICES},
    **{f"token-{name}": partial(folk.token, name) for name in folk.TOKENS},
}
NAMES = tuple(_MAKERS)


@lru_cache(maxsize=2 * len(_MAKERS))
def picture(name: str, scale: float) -> pygame.Surface:
    return _MAKERS[name](scale)
