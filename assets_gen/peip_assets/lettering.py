"""Text, and the plates that it sits on."""

from bisect import bisect_right
from functools import lru_cache
from itertools import product
from math import ceil

import pygame

from peip_assets.masks import tinted
from peip_assets.palette import INK, WHITE, Colour

_EVEN_FROM = 44  # pixels
_CHINESE_FONTS = (
    *("wenquanyimicrohei", "notosanscjksc", "notosanscjktc", "notosanscjkjp", "wenquanyizenhei"),
    *("microsoftyahei", "microsoftjhenghei", "pingfangsc", "pingfangtc", "hiraginosansgb"),
)
_BUILT_IN_SIZE = 0.6875  # pygame shrinks its own font by this, and no other
_font_file: str | None = None


def use_chinese_font() -> bool:
    """Returns whether the system has one."""
    global _font_file
    _font_file = pygame.font.match_font(_CHINESE_FONTS)
    _font.cache_clear()
    text.cache_clear()
    cut.cache_clear()
    return _font_file is not None


@lru_cache(maxsize=192)
def text(words: str, pixels: int, colour: Colour, rim: int = 0) -> pygame.Surface:
    """A line of text, with a dark rim of `rim` pixels if it has to stand out from the world."""
    face = tinted(_glyphs(words, pixels), colour)
    if not rim:
        return face
    shadow = tinted(face, INK)
    line = pygame.Surface(face.get_rect().inflate(2 * rim, 2 * rim).size, pygame.SRCALPHA, 32)
    for offset in product((0, rim, 2 * rim), repeat=2):
        line.blit(shadow, offset)
    line.blit(face, (rim, rim))
    return line


@lru_cache(maxsize=192)
def cut(words: str, pixels: int, width: int) -> str:
    """As much of a line as fits in `width` pixels, with an ellipsis if that is not all."""
    factor = ceil(_EVEN_FROM / pixels)

    def width_of(length: int) -> int:
        return _font(pixels * factor).size(_legible(words[:length]))[0] // factor

    if width_of(len(words)) <= width:
        return words
    fitting = bisect_right(range(1, len(words)), width - pixels, key=width_of)
    return f"{words[:fitting]}…"


@lru_cache(maxsize=48)
def plate(size: tuple[int, int], rounding: int, fill: Colour, edge: Colour) -> pygame.Surface:
    large = pygame.Surface((size[0] * 2, size[1] * 2), pygame.SRCALPHA, 32)
    large.fill((*edge, 0))
    area = large.get_rect()
    pygame.draw.rect(large, edge, area, border_radius=rounding * 2)
    pygame.draw.rect(large, fill, area.inflate(-4, -4), border_radius=rounding * 2 - 2)
    return pygame.transform.smoothscale(large, size)


def _glyphs(words: str, pixels: int) -> pygame.Surface:
    """Set large and then shrunk, because hinting spaces small letters unevenly."""
    factor = ceil(_EVEN_FROM / pixels)
    large = _font(pixels * factor).render(_legible(words), True, WHITE)
    return pygame.transform.smoothscale(large, [ceil(length / factor) for length in large.size])


def _legible(words: str) -> str:
    """A font refuses a null character, and half of a surrogate pair."""
    return words.replace("\0", " ").encode(errors="replace").decode()


@lru_cache(maxsize=24)
def _font(pixels: int) -> pygame.font.Font:
    pygame.font.init()
    pygame.register_quit(_font.cache_clear)  # other libraries' games quit it when they close
    return pygame.font.Font(_font_file, round(pixels * _BUILT_IN_SIZE) if _font_file else pixels)
