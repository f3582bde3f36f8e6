"""Draw in the view's own units, on a surface of any scale."""

from collections.abc import Iterable
from typing import Literal

import pygame
from pygame.typing import RectLike

from peip_assets import icons, lettering, masks
from peip_assets.canvas import Place
from peip_assets.palette import BLACK, TEXT, WHITE, Colour, mix

Anchor = Literal["center", "midleft", "midright"]


class Pen:
    """Shapes are placed by their centres. `corner` is the place at the surface's top left."""

    def __init__(self, surface: pygame.Surface, scale: float, corner: Place = (0, 0)) -> None:
        self.surface = surface
        self.scale = scale
        self._corner = corner

    def pixel(self, x: float, y: float) -> tuple[int, int]:
        left, top = self._corner
        return round((x - left) * self.scale), round((y - top) * self.scale)

    def area(self, x: float, y: float, width: float, height: float) -> pygame.Rect:
        (left, top), (right, bottom) = self.pixel(x, y), self.pixel(x + width, y + height)
        return pygame.Rect(left, top, right - left, bottom - top)

    def box(self, colour: Colour, pixels: RectLike) -> None:
        # Clipped here, because `fill` moves a box that starts above or left of the surface.
        self.surface.fill(colour, self.surface.get_rect().clip(pixels))

    def stamp(self, sprite: pygame.Surface, x: float, y: float, opacity: float = 1) -> None:
        if opacity < 1:
            sprite = masks.tinted(sprite, WHITE, max(0, opacity))
        self.surface.blit(sprite, sprite.get_rect(center=self.pixel(x, y)))

    def tint(
        self, mask: pygame.Surface, x: float, y: float, colour: Colour, opacity: float = 1
    ) -> None:
        self.stamp(masks.tinted(mask, colour, _clamped(opacity)), x, y)

    def icon(
        self, name: str, x: float, y: float, size: float, colour: Colour, opacity: float = 1
    ) -> None:
        self.tint(icons.icon(name, self.scale * size / icons.SIZE), x, y, colour, opacity)

    def dot(self, x: float, y: float, radius: float, colour: Colour, opacity: float = 1) -> None:
        self.tint(masks.dot(self.length(2 * radius)), x, y, colour, opacity)

    def dots(
        self, places: Iterable[Place], radius: float, colour: Colour, opacity: float = 1
    ) -> None:
        """Many alike, for little more than the cost of one."""
        dot = masks.tinted(masks.dot(self.length(2 * radius)), colour, _clamped(opacity))
        back = dot.width // 2 / self.scale
        self.surface.fblits([(dot, self.pixel(x - back, y - back)) for x, y in places])

    def dial(
        self, x: float, y: float, radius: float, width: float, colour: Colour, share: float
    ) -> None:
        share = min(max(share, 0), 1)  # a rule shift can make a timer outlast its announced length
        self.tint(masks.dial(self.length(radius), self.length(width), share), x, y, colour)

    def streak(
        self, head: Place, tail: Place, radius: float, colour: Colour, opacity: float = 1
    ) -> None:
        (x, y), dx, dy = head, tail[0] - head[0], tail[1] - head[1]
        comet = masks.streak(dx * self.scale, dy * self.scale, radius * self.scale)
        self.tint(comet, x + dx / 2, y + dy / 2, colour, opacity)

    def glow(self, x: float, y: float, radius: float, colour: Colour, strength: float = 1) -> None:
        self._add(masks.tinted(masks.glow(self.length(radius)), _dimmed(colour, strength)), x, y)

    def halo(self, x: float, y: float, radius: float, colour: Colour, strength: float = 1) -> None:
        """A thin ring of light."""
        pixels = self.length(radius)
        sheet = pygame.Surface((2 * pixels + 4, 2 * pixels + 4), 0, 32)
        centre = sheet.get_rect().center
        pygame.draw.aacircle(sheet, _dimmed(colour, strength), centre, pixels, self.length(2))
        self._add(sheet, x, y)

    def plate(
        self, x: float, y: float, width: float, height: float, fill: Colour, edge: Colour
    ) -> None:
        size = self.length(width), self.length(height)
        self.stamp(lettering.plate(size, self.length(min(6, height / 4)), fill, edge), x, y)

    def write(
        self,
        words: str,
        x: float,
        y: float,
        size: float,
        colour: Colour = TEXT,
        anchor: Anchor = "center",
    ) -> None:
        line = lettering.text(words, self.length(size), colour)
        self.surface.blit(line, line.get_rect(**{anchor: self.pixel(x, y)}))

    def label(
        self, words: str, x: float, y: float, size: float, colour: Colour, opacity: float = 1
    ) -> None:
        """Text over the world: it has a dark rim, and shifts aside to stay on the surface."""
        line = lettering.text(words, self.length(size), colour, rim=self.length(1))
        if opacity < 1:
            line = masks.tinted(line, WHITE, max(0, opacity))
        area = line.get_rect(center=self.pixel(x, y))
        self.surface.blit(line, area.clamp(self.surface.get_rect()))

    def width_of(self, words: str, size: float) -> float:
        return lettering.text(words, self.length(size), TEXT).get_width() / self.scale

    def length(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def _add(self, light: pygame.Surface, x: float, y: float) -> None:
        area = light.get_rect(center=self.pixel(x, y))
        self.surface.blit(light, area, special_flags=pygame.BLEND_RGB_ADD)


def _dimmed(colour: Colour, strength: float) -> Colour:
    return mix(BLACK, colour, _clamped(strength))


def _clamped(share: float) -> float:
    return min(max(share, 0), 1)
