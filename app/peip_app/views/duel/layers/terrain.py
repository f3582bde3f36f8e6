"""The public map, painted once for each size."""

from functools import lru_cache
from itertools import product

import pygame

from peip_app.views.duel.layers.base import Layer, Setting
from peip_app.views.duel.scene import Scene
from peip_app.views.pen import Pen
from peip_assets import ruins
from peip_assets.canvas import Place
from peip_games.duel.rules.geometry import COLUMNS, HEIGHT, ROWS, TILE, WIDTH, Point
from peip_games.duel.rules.terrain import BRUSH, WALL, Terrain, Well

_painted = lru_cache(maxsize=2)(ruins.paint)  # every seek in a replay makes its views anew


class Ground(Layer):
    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self._plan = plan_of(self.terrain, setting.seat, pygame.Rect(0, 0, COLUMNS, ROWS))
        self._picture: pygame.Surface | None = None

    def draw(self, pen: Pen, scene: Scene) -> None:
        area = pen.area(0, 0, WIDTH, HEIGHT)
        if self._picture is None or self._picture.size != area.size:
            self._picture = _painted(self._plan, area.size)
        pen.surface.blit(self._picture, area)


def plan_of(terrain: Terrain, seat: int, window: pygame.Rect) -> ruins.Plan:
    """A window of the map's tiles, in the terms that the art understands."""

    def cells(kind: str) -> frozenset[tuple[int, int]]:
        inside = product(range(window.width), range(window.height))
        return frozenset(
            (x, y) for x, y in inside if terrain.tiles[window.y + y][window.x + x] == kind
        )

    def place(point: Point | Well) -> Place:
        return point.x - window.x * TILE, point.y - window.y * TILE

    courtyard = pygame.Rect(1 - window.x, 1 - window.y, COLUMNS - 2, ROWS - 2)
    walls = cells(WALL)
    return ruins.Plan(
        columns=window.width,
        rows=window.height,
        walls=walls,
        rampart=frozenset(cell for cell in walls if not courtyard.collidepoint(cell)),
        brush=cells(BRUSH),
        wells=tuple((place(well), well.central) for well in terrain.wells),
        sites=tuple(
            (place(site), owner == seat)
            for owner, sites in enumerate(terrain.sites)
            for site in sites
        ),
        gates=tuple((place(gate), owner == seat) for owner, gate in enumerate(terrain.gates)),
    )
