"""What a scene can ask for by name: every sprite, and the tile set "ruins"."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import product

import pygame

from peip_assets import figures, icons, masks, props, ruins
from peip_assets.geometry import BUBBLE_RADIUS, FLAME_FRAMES, RIPPLE_GAP, RIPPLE_RADII
from peip_assets.palette import COLOURS
from peip_assets.ruins import brush
from peip_assets.ruins.plan import Landmark, plan_of
from peip_assets.ys import pictures

_SIDES = {"mine": True, "theirs": False}
_STEPS = {  # clockwise from due east
    "e": (1, 0),
    "se": (1, 1),
    "s": (0, 1),
    "sw": (-1, 1),
    "w": (-1, 0),
    "nw": (-1, -1),
    "n": (0, -1),
    "ne": (1, -1),
}


def _ripples(count: int, turns: float, scale: float) -> pygame.Surface:
    radius, gap = (max(1, round(length * scale)) for length in (RIPPLE_RADII[count], RIPPLE_GAP))
    return masks.ripples(radius, gap, count, turns)


MAKERS: dict[str, Callable[[float], pygame.Surface]] = {  # each takes a scale
    **{name: partial(pictures.picture, name) for name in pictures.NAMES},
    **{f"icon-{name}": partial(icons.icon, name) for name in icons.NAMES},
    "bubble": lambda scale: masks.bubble(max(1, round(BUBBLE_RADIUS * scale))),
    "ember": props.ember,
    "ember-socket": partial(props.ember, present=False),
    "fallen": figures.fallen,
    "hoard": props.hoard,
    "leaves": brush.cover,
    "snare-armed": partial(props.snare, True),
    "snare-unarmed": partial(props.snare, False),
    "thorns": figures.thorns,
}
for count, (eighth, way) in product(RIPPLE_RADII, enumerate(_STEPS)):
    MAKERS[f"ripples-{count}-{way}"] = partial(_ripples, count, eighth / 8)
for side, mine in _SIDES.items():
    MAKERS[f"brazier-{side}"] = partial(props.brazier, mine)
    for frame in range(FLAME_FRAMES):
        MAKERS[f"flame-{side}-{frame}"] = partial(props.flame, mine, frame)
for owner in COLOURS:
    MAKERS[f"ward-{owner}"] = partial(props.ward, owner)
    for way, step in (*_STEPS.items(), ("stop", (0, 0))):
        MAKERS[f"footing-{owner}-{way}"] = partial(figures.footing, owner, step)
        for pose, stride in ("left", -1), ("still", 0), ("right", 1):
            MAKERS[f"duelist-{owner}-{way}-{pose}"] = partial(figures.duelist, owner, step, stride)


@lru_cache(maxsize=4)  # views may be side by side, and each seek in a replay makes them anew
def ground(
    tile_set: str, rows: tuple[str, ...], landmarks: tuple[Landmark, ...], size: tuple[int, int]
) -> pygame.Surface:
    """An unknown tile set is left black."""
    if tile_set == "ruins":
        return ruins.paint(plan_of(rows, landmarks), size)
    return pygame.Surface(size, 0, 32)
