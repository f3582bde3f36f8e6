"""Text, and the plates that it sits on."""

from functools import lru_cache
from itertools import product

import pygame

from peip_assets.palette import INK, Colour


@lru_cache(maxsize=192)
def text(words: str, pixels: int, colour: Colour, rim: int = 0) -> pygame.Surface:
    """A line of text, with a dark rim of `rim` pixels if it has to stand out from the world."""
    face = _font(pixels).render(words, True, colour)
    if not rim:
        return face
    shadow = _font(pixels).render(words, True, INK)
    line = pygame.Surface(face.get_rect().inflate(2 * rim, 2 * rim).size, pygame.SRCALPHA, 32)
    for offset in product((0, rim, 2 * rim), repeat=2):
        line.blit(shadow, offset)
    line.blit(face, (rim, rim))
    return line


@lru_cache(maxsize=48)
def plate(size: tuple[int, int], rounding: int, fill: Colour, edge: Colour) -> pygame.Surface:
    large = pygame.Surface((size[0] * 2, size[1] * 2), pygame.SRCALPHA, 32)
    large.fill((*edge, 0))
    area = large.get_rect()
    pygame.draw.rect(large, edge, area, border_radius=rounding * 2)
    pygame.draw.rect(large, fill, area.inflate(-4, -4), border_radius=rounding * 2 - 2)
    return pygame.transform.smoothscale(large, size)


@lru_cache(maxsize=24)
def _font(pixels: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(None, pixels)
