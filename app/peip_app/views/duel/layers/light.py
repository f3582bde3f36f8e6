"""Fog over the map, but for the tiles that the rules say my lantern and wards light."""

from dataclasses import dataclass

import numpy as np
import pygame

from peip_app.views.duel import lightmap
from peip_app.views.duel.layers.base import Layer, Setting
from peip_app.views.duel.pen import Pen
from peip_app.views.duel.scene import Scene
from peip_assets.masks import Field
from peip_assets.palette import Colour
from peip_games.duel.rules import Observation
from peip_games.duel.rules.geometry import COLUMNS, HEIGHT, ROWS, TILE, WIDTH, tile_at
from peip_games.duel.rules.observation import Ward

EASE_TICKS = 6

_MAP = pygame.Rect(0, 0, COLUMNS, ROWS)
_WARD_BRIGHTNESS = 0.85
_FLAME: Colour = (255, 170, 80)


@dataclass(frozen=True)
class _Easing:
    """One source's tiles, on their way from how bright they were to how bright they should be."""

    start: Field
    goal: Field
    since: int

    def at(self, tick: float) -> Field:
        step = max(tick - self.since, 0) / EASE_TICKS
        return self.goal.clip(self.start - step, self.start + step)

    def window(self) -> pygame.Rect:
        """The tiles that it may touch, with a margin for the soft edge."""
        touched = self.start + self.goal
        columns, rows = np.flatnonzero(touched.any(axis=1)), np.flatnonzero(touched.any(axis=0))
        left, top, right, bottom = map(int, (columns[0], rows[0], columns[-1], rows[-1]))
        return pygame.Rect(left - 1, top - 1, right - left + 3, bottom - top + 3).clip(_MAP)


class Light(Layer):
    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self._sources: dict[Ward | None, _Easing] = {}  # None is the lantern
        self._windows: dict[Ward | None, pygame.Rect] = {}

    def see(self, seen: Observation) -> None:
        goals: dict[Ward | None, Field] = {None: self._lit(seen.me.x, seen.me.y, None)}
        goals |= {ward: self._lit(ward.x, ward.y, ward) for ward in seen.wards if ward.mine}
        levels = {source: easing.at(seen.tick) for source, easing in self._sources.items()} or goals
        dark = lightmap.tile_field(())
        self._sources = {
            source: _Easing(levels.get(source, dark), goals.get(source, dark), seen.tick)
            for source in levels | goals
            if source in goals or levels[source].any()
        }
        self._windows = {source: easing.window() for source, easing in self._sources.items()}

    def draw(self, pen: Pen, scene: Scene) -> None:
        whole = self._windows[None].unionall(list(self._windows.values()))
        light = lightmap.darkness(whole)
        for source, easing in self._sources.items():
            window = self._windows[source]
            place = scene.me if source is None else (source.x, source.y)
            shine = lightmap.shine(easing.at(scene.tick), place, self._reach(source), window)
            part = lightmap.part_of(light, whole, window)
            np.maximum(part, shine if source is None else shine * _WARD_BRIGHTNESS, out=part)

        area = pen.area(*(tiles * TILE for tiles in whole))
        lightmap.illuminate(pen.surface, area, light)
        for rest in _around(area, pen.area(0, 0, WIDTH, HEIGHT)):
            pen.surface.fill(lightmap.FOG, rest, special_flags=pygame.BLEND_RGB_MULT)
        pen.glow(
            *scene.me, 2.5 * TILE, _FLAME, 0.2 + 0.02 * scene.pulse(13) + 0.03 * scene.pulse(47)
        )

    def _lit(self, x: int, y: int, source: Ward | None) -> Field:
        return lightmap.tile_field(self.terrain.grid.lit(tile_at(x, y), self._reach(source)))

    def _reach(self, source: Ward | None) -> int:
        return self.numbers.sight_tiles if source is None else self.numbers.ward_sight_tiles


def _around(hole: pygame.Rect, whole: pygame.Rect) -> list[pygame.Rect]:
    return [
        pygame.Rect(whole.left, whole.top, whole.width, hole.top - whole.top),
        pygame.Rect(whole.left, hole.bottom, whole.width, whole.bottom - hole.bottom),
        pygame.Rect(whole.left, hole.top, hole.left - whole.left, hole.height),
        pygame.Rect(hole.right, hole.top, whole.right - hole.right, hole.height),
    ]
