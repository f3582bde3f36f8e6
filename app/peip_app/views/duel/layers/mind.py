"""An agent's belief, laid over the world: where it thinks its opponent is, and what it intends."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import ceil, sqrt

import pygame

from peip import Thought
from peip_app.translation import tr
from peip_app.views.duel.beliefs import places
from peip_app.views.duel.layers.base import Layer, Setting
from peip_app.views.duel.scene import Scene
from peip_app.views.pen import Pen
from peip_assets import masks
from peip_assets.palette import BLACK, PANEL, TEXT, VIOLET, WHITE, Colour, mix
from peip_games.duel.rules.geometry import HEIGHT, TICK_RATE, TILE, WIDTH

_MOST_PLACES = 60
_HAZE = (150, 60, 255)  # deeper than VIOLET, which is lost on the grey of a lit floor
_HAZE_RADIUS = 34
_CLEARING = 26  # around each duelist, who would be lost in it when the belief is right
_THICKEST = 190  # of 255
_SHADES = 16
_ODDS_BELOW = 26  # clear of the flame of a hearth that is in view
_TIMED = {"blink": tr("Blink"), "snare": tr("Snare"), "ward": tr("Ward")}
_PALE = mix(VIOLET, WHITE, 0.45)


class Mind(Layer):
    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self.thought: Thought | None = None

    def draw(self, pen: Pen, scene: Scene) -> None:
        if (thought := self.thought) is None:
            return
        _draw_haze(pen, places(thought, "position"), scene)
        for x, y, odds in places(thought, "hearth"):
            if 0.02 < odds < 1:
                pen.halo(x, y, 14 + 14 * odds, _PALE, 0.4 + 0.6 * odds)
                pen.plate(x, y + _ODDS_BELOW, 44, 20, PANEL, VIOLET)
                pen.write(f"{odds:.0%}", x, y + _ODDS_BELOW, 20, TEXT)
        words = "  ·  ".join(filter(None, [tr(thought.intent), *_cooldowns(thought)]))
        if words:
            pen.plate(
                WIDTH / 2, HEIGHT - TILE / 2, pen.width_of(words, 21) + 28, TILE - 1, PANEL, VIOLET
            )
            pen.write(words, WIDTH / 2, HEIGHT - TILE / 2 + 0.5, 21, TEXT)


def _draw_haze(pen: Pen, believed: Iterable[tuple[float, float, float]], scene: Scene) -> None:
    """Gathered on a sheet of its own: light added place by place would burn out to white."""
    radius, puffs = pen.length(_HAZE_RADIUS), []
    for x, y, odds in sorted(believed, key=lambda place: -place[2])[:_MOST_PLACES]:
        puff = _puff(radius, ceil(_SHADES * min(1, 0.1 + 2 * sqrt(odds))), _HAZE)
        puffs.append((puff, puff.get_rect(center=pen.pixel(x, y))))
    if puffs:
        area = puffs[0][1].unionall([where for _, where in puffs])
        sheet = pygame.Surface(area.size, pygame.SRCALPHA, 32)
        sheet.blits([(puff, where.move(-area.x, -area.y)) for puff, where in puffs])
        gap = _puff(pen.length(_CLEARING), 2 * _SHADES, BLACK)
        for place in scene.me, *map(scene.walked, scene.seen.enemies):
            where = gap.get_rect(center=pen.pixel(*place)).move(-area.x, -area.y)
            sheet.blit(gap, where, special_flags=pygame.BLEND_RGBA_SUB)
        sheet.set_alpha(_THICKEST)
        pen.surface.blit(sheet, area)


@lru_cache(maxsize=4 * _SHADES)
def _puff(radius: int, shade: int, colour: Colour) -> pygame.Surface:
    return masks.film(
        pygame.surfarray.array_red(masks.glow(radius)) / 255 * shade / _SHADES, colour
    )


def _cooldowns(thought: Thought) -> Iterator[str]:
    for ability, name in _TIMED.items():
        left, _ = max(
            thought.belief.get(f"{ability}_cooldown") or [(0, 0)], key=lambda odds: odds[1]
        )
        if isinstance(left, int | float) and 0 < left < 1e6:
            yield tr(
                "expects {ability} in {seconds} s", ability=name, seconds=ceil(left / TICK_RATE)
            )
