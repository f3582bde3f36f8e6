"""Smooth shapes at any scale: draw large, then shrink."""

from collections.abc import Iterable
from math import ceil

import pygame

from peip_assets.geometry import Place
from peip_assets.palette import INK, Colour

Paint = Colour | tuple[int, int, int, int]

CLEAR: Paint = (*INK, 0)


class Canvas:
    """Draws on a surface in units of `zoom` pixels, counted from `origin`."""

    def __init__(self, surface: pygame.Surface, zoom: float, origin: Place = (0, 0)) -> None:
        self.surface = surface
        self._zoom = zoom
        self._origin = origin

    def at(self, x: float, y: float) -> "Canvas":
        """The same surface, counted from another place."""
        return Canvas(self.surface, self._zoom, self._pixels([(x, y)])[0])

    def polygon(self, paint: Paint, corners: Iterable[Place]) -> None:
        pygame.draw.polygon(self.surface, paint, self._pixels(corners))

    def box(
        self, paint: Paint, x: float, y: float, width: float, height: float, rounding: float = 0
    ) -> None:
        area = self._rect(x, y, x + width, y + height)
        pygame.draw.rect(self.surface, paint, area, border_radius=round(rounding * self._zoom))

    def oval(self, paint: Paint, x: float, y: float, across: float, down: float) -> None:
        area = self._rect(x - across, y - down, x + across, y + down)
        pygame.draw.ellipse(self.surface, paint, area)

    def disc(self, paint: Paint, x: float, y: float, radius: float) -> None:
        self.oval(paint, x, y, radius, radius)

    def hairline(self, paint: Paint, places: Iterable[Place], width: float) -> None:
        """Quick, but too rough at the joints for anything thick."""
        pixels = max(1, round(width * self._zoom))
        pygame.draw.lines(self.surface, paint, False, self._pixels(places), pixels)

    def stroke(self, paint: Paint, places: Iterable[Place], width: float) -> None:
        """A line with round ends and joints."""
        previous = None
        for place in map(pygame.Vector2, places):
            self.disc(paint, place.x, place.y, width / 2)
            if previous is not None and previous != place:
                aside = (place - previous).normalize().rotate(90) * width / 2
                corners = previous + aside, place + aside, place - aside, previous - aside
                self.polygon(paint, [(corner.x, corner.y) for corner in corners])
            previous = place

    def outlined(self, paint: Paint, corners: list[Place], rim: float = 1) -> None:
        """A polygon with a dark rim, so that it stands out from any ground."""
        self.stroke(INK, [*corners, corners[0]], 2 * rim)
        self.polygon(paint, corners)

    def _pixels(self, places: Iterable[Place]) -> list[Place]:
        (left, top), zoom = self._origin, self._zoom
        return [(left + x * zoom, top + y * zoom) for x, y in places]

    def _rect(self, *edges: float) -> pygame.Rect:
        (left, top), (right, bottom) = self._pixels([(edges[0], edges[1]), (edges[2], edges[3])])
        x, y = round(left), round(top)
        return pygame.Rect(x, y, round(right) - x, round(bottom) - y)


class Sprite(Canvas):
    """A clear canvas, counted from its centre."""

    def __init__(self, width: float, height: float, scale: float, oversampling: int = 4) -> None:
        self._size = 2 * ceil(width * scale / 2), 2 * ceil(height * scale / 2)
        large = pygame.Surface([n * oversampling for n in self._size], pygame.SRCALPHA, 32)
        large.fill(CLEAR)
        super().__init__(large, scale * oversampling, large.get_rect().center)

    def finish(self) -> pygame.Surface:
        return pygame.transform.smoothscale(self.surface, self._size)
