"""Fog over the map, but for the tiles that the rules say my lantern and wards light."""

import numpy as np
import pygame

from peip_app.views.duel import lightmap
from peip_app.views.duel.layers.base import Layer, Setting
from peip_app.views.duel.scene import Scene
from peip_app.views.pen import Pen
from peip_assets.canvas import Place
from peip_assets.masks import Field
from peip_assets.palette import Colour
from peip_games.duel.rules import Observation
from peip_games.duel.rules.geometry import COLUMNS, HEIGHT, ROWS, TILE, WIDTH, tile_at
from peip_games.duel.rules.observation import Ward

EASE_TICKS = 6

_MAP = pygame.Rect(0, 0, COLUMNS, ROWS)
_WARD_BRIGHTNESS = 0.85
_FLAME: Colour = (255, 170, 80)
_FLAME_REACH = 2.5 * TILE
_NO_TILES: frozenset[int] = frozenset()


class _Lamp:
    """One source of light. Its tiles ease from how bright they were to how bright they are due."""

    def __init__(self, reach: int, brightness: float, tiles: frozenset[int]) -> None:
        self._reach, self._brightness = reach, brightness
        self._tiles = tiles
        self._start = self._goal = lightmap.tile_field(tiles)
        self._since = 0
        self._steady: tuple[Place, Field] | None = None  # the last shine, while nothing is easing
        self.window = _window(self._goal)

    def aim(self, tiles: frozenset[int], tick: int) -> None:
        if tiles == self._tiles and self._start is self._goal:
            return
        self._start, self._since = self._levels(tick), tick
        self._tiles, self._goal = tiles, lightmap.tile_field(tiles)
        if np.array_equal(self._start, self._goal):
            self._start = self._goal
        self._steady = None
        self.window = _window(self._start + self._goal)

    def shine(self, place: Place, tick: float) -> Field:
        if self._steady and self._steady[0] == place:
            return self._steady[1]
        light = (
            lightmap.shine(self._levels(tick), place, self._reach, self.window) * self._brightness
        )
        if self._start is self._goal:
            self._steady = place, light
        return light

    def _levels(self, tick: float) -> Field:
        step = max(tick - self._since, 0) / EASE_TICKS
        return self._goal.clip(self._start - step, self._start + step)


class Light(Layer):
    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self._lamps: dict[Ward | None, _Lamp] = {}  # None is the lantern

    def see(self, seen: Observation) -> None:
        lit, first_sight = self.terrain.grid.lit, not self._lamps
        sources: dict[Ward | None, tuple[int, int, float]] = {  # tile, reach and brightness
            None: (tile_at(seen.me.x, seen.me.y), self.numbers.sight_tiles, 1)
        }
        for ward in seen.wards:
            if ward.mine:
                tile = tile_at(ward.x, ward.y)
                sources[ward] = tile, self.numbers.ward_sight_tiles, _WARD_BRIGHTNESS

        for source, (tile, reach, brightness) in sources.items():
            tiles = lit(tile, reach)
            if source not in self._lamps:
                self._lamps[source] = _Lamp(reach, brightness, tiles if first_sight else _NO_TILES)
            self._lamps[source].aim(tiles, seen.tick)
        for source in self._lamps.keys() - sources.keys():
            self._lamps[source].aim(_NO_TILES, seen.tick)
            if not self._lamps[source].window:
                del self._lamps[source]

    def draw(self, pen: Pen, scene: Scene) -> None:
        whole = self._lamps[None].window.unionall([lamp.window for lamp in self._lamps.values()])
        light = lightmap.darkness(whole)
        for ward, lamp in self._lamps.items():
            part = lightmap.part_of(light, whole, lamp.window)
            np.maximum(
                part, lamp.shine((ward.x, ward.y) if ward else scene.me, scene.tick), out=part
            )

        area = pen.area(*(tiles * TILE for tiles in whole))
        lightmap.illuminate(pen.surface, area, light)
        for rest in _around(area, pen.area(0, 0, WIDTH, HEIGHT)):
            pen.surface.fill(lightmap.FOG, rest, special_flags=pygame.BLEND_RGB_MULT)
        flicker = 0.02 * scene.pulse(13) + 0.03 * scene.pulse(47)
        pen.glow(*scene.me, _FLAME_REACH, _FLAME, 0.2 + flicker)


def _window(levels: Field) -> pygame.Rect:
    """The tiles that have any light, with a margin for the soft edge. It is empty if none has."""
    columns, rows = np.flatnonzero(levels.any(axis=1)), np.flatnonzero(levels.any(axis=0))
    if not len(columns):
        return pygame.Rect(0, 0, 0, 0)
    left, top, right, bottom = map(int, (columns[0], rows[0], columns[-1], rows[-1]))
    return pygame.Rect(left, top, right - left + 1, bottom - top + 1).inflate(2, 2).clip(_MAP)


def _around(hole: pygame.Rect, whole: pygame.Rect) -> list[pygame.Rect]:
    return [
        pygame.Rect(whole.left, whole.top, whole.width, hole.top - whole.top),
        pygame.Rect(whole.left, hole.bottom, whole.width, whole.bottom - hole.bottom),
        pygame.Rect(whole.left, hole.top, hole.left - whole.left, hole.height),
        pygame.Rect(hole.right, hole.top, whole.right - hole.right, hole.height),
    ]
