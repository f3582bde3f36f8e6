"""Paints scenes with pygame, on a surface of any scale. It needs no window."""

from collections.abc import Callable
from functools import lru_cache
from math import ceil
from typing import Any

import pygame
from pygame import Rect, Surface
from pygame.transform import smoothscale

from peip import scene as marks
from peip.scene import Align, Area, Mark, Scene, Size
from peip.view import Overlay, View
from peip_app.views import lamplight
from peip_app.views.typewriter import typed
from peip_assets import lettering, masks, sprites
from peip_assets.palette import BACKDROP, BAD, BLACK, mix

_NO_OVERLAY = Overlay()
_ANCHORS = {"centre": "center", "left": "midleft", "right": "midright"}
_LINE_SPACING = 1.2
_NEARLY_FULL = 0.92  # of the room, for a whole multiple of a picture's size to be good enough
_tinted = lru_cache(maxsize=384)(masks.tinted)  # most tints last from one frame to the next
_tinted_ground = lru_cache(maxsize=6)(masks.tinted)  # apart, since each is as large as a window


def draw(surface: Surface, view: View, tick: float, overlay: Overlay = _NO_OVERLAY) -> None:
    if scene := view.scene(tick, overlay):
        paint(surface, scene, surface.width / view.size[0])
    else:
        surface.fill(BACKDROP)


def paint(surface: Surface, scene: Scene, scale: float) -> None:
    _Pen(surface, scale).paint(scene)


class Offscreen:
    """The `Painter` behind pixel observations."""

    def __init__(self, size: Size) -> None:
        self.surface = Surface(size, 0, 32)

    def paint(self, scene: Scene) -> None:
        self.surface.fill(BACKDROP)
        paint(self.surface, scene, 1)

    def rgb(self, size: Size) -> bytes:
        fitted = self.surface if size == self.surface.size else smoothscale(self.surface, size)
        return pygame.image.tobytes(fitted, "RGB")


class _Pen:
    """It has a method for each kind of mark. `origin` is the pixel that places count from."""

    def __init__(self, surface: Surface, scale: float, origin: tuple[float, float] = (0, 0)):
        self._surface = surface
        self._scale = scale
        self._left, self._top = origin

    def paint(self, scene: Scene) -> None:
        for mark in scene:
            _METHODS[type(mark)](self, mark)

    def sprite(self, mark: marks.Sprite) -> None:
        picture = _picture(mark, self._scale)
        area = picture.get_rect(center=self._pixel(mark.x, mark.y))
        if mark.tint:
            self._surface.blit(_tinted(picture, mark.tint, _clamped(mark.opacity)), area)
        else:
            self._blend(picture, area, mark.opacity)

    def tile_map(self, mark: marks.TileMap) -> None:
        if area := self._area(mark.area):
            ground = sprites.ground(mark.tile_set, mark.rows, mark.landmarks, area.size)
            self._surface.blit(_tinted_ground(ground, mark.tint) if mark.tint else ground, area)

    def box(self, mark: marks.Box) -> None:
        self._plate(self._area(mark.area), mark)

    def disc(self, mark: marks.Disc) -> None:
        dot = masks.dot(_length(2 * mark.radius, self._scale))
        self._stamp(_tinted(dot, mark.colour, _clamped(mark.opacity)), mark.x, mark.y)

    def dial(self, mark: marks.Dial) -> None:
        radius, thickness = _length(mark.radius, self._scale), _length(mark.thickness, self._scale)
        dial = masks.dial(radius, thickness, _clamped(mark.share))
        self._stamp(_tinted(dial, mark.colour), mark.x, mark.y)

    def streak(self, mark: marks.Streak) -> None:
        (x, y), scale = mark.head, self._scale
        dx, dy = mark.tail[0] - x, mark.tail[1] - y
        comet = masks.streak(dx * scale, dy * scale, mark.radius * scale)
        comet = masks.tinted(comet, mark.colour, _clamped(mark.opacity))
        self._stamp(comet, x + dx / 2, y + dy / 2)

    def glow(self, mark: marks.Glow) -> None:
        radius = _length(mark.radius, self._scale)
        colour = mix(BLACK, mark.colour, _clamped(mark.strength))
        if mark.ring:
            light = masks.halo(radius, _length(2, self._scale), colour)
        else:
            light = _tinted(masks.glow(radius), colour)
        self._stamp(light, mark.x, mark.y, pygame.BLEND_RGB_ADD)

    def text(self, mark: marks.Text) -> None:
        lines = _lines(mark, self._scale)
        for number, line in enumerate(lines):
            y = mark.y + (number - (len(lines) - 1) / 2) * mark.size * _LINE_SPACING
            area = self._placed(line.size, mark.x, y, mark.align)
            if mark.outlined:
                area.clamp_ip(self._surface.get_rect())
            self._blend(line, area, mark.opacity)

    def mono(self, mark: marks.Mono) -> None:
        if area := self._area(mark.area):
            block = typed(mark.text, _length(mark.size, self._scale), mark.colour, area.size)
            self._surface.blit(block, block.get_rect(center=area.center))

    def row(self, mark: marks.Row) -> None:
        """In whole pixels, so that equal items stay equal and do not shimmer on the move."""
        size, places = _layout(mark.items, mark.height, mark.padding, mark.gap, self._scale)
        area = self._placed(size, mark.x, mark.y, mark.align)
        self._plate(area, mark)
        for item, inside in zip(mark.items, places, strict=True):
            place = inside.move(area.midleft)
            if isinstance(item, marks.Box):
                self._plate(place, item)
            else:
                _Pen(self._surface, self._scale, place.center).paint([item])

    def image(self, mark: marks.Image) -> None:
        if area := self._area(mark.area):
            pixels = pygame.image.frombuffer(mark.rgb, mark.size, "RGB")
            self._surface.blit(pygame.transform.scale(pixels, area.size), area)

    def frame(self, mark: marks.Frame) -> None:
        if area := self._area(mark.area):
            picture = _fitted(mark.rgb, mark.size, area.size)
            self._surface.blit(picture, picture.get_rect(center=area.center))

    def light_grid(self, mark: marks.LightGrid) -> None:
        if area := self._area(mark.area):
            grid = Surface(mark.size, 0, 32)  # which scales much faster than one of 24 bits
            grid.blit(pygame.image.frombuffer(mark.rgb, mark.size, "RGB"))
            self._surface.blit(smoothscale(grid, area.size), area, None, pygame.BLEND_RGB_MULT)

    def lamplight(self, mark: marks.Lamplight) -> None:
        self.light_grid(lamplight.light_grid(mark))

    def haze(self, mark: marks.Haze) -> None:
        if area := self._area(mark.area):
            haze = masks.haze(mark.opacities, mark.size, mark.colour, area.size)
            self._blend(haze, area, mark.opacity)

    def group(self, mark: marks.Group) -> None:
        outer_clip = self._surface.get_clip()
        if mark.clip:
            self._surface.set_clip(outer_clip.clip(self._area(mark.clip)))
        origin = self._left + mark.x * self._scale, self._top + mark.y * self._scale
        try:
            _Pen(self._surface, self._scale * mark.scale, origin).paint(mark.marks)
        finally:
            self._surface.set_clip(outer_clip)

    def _plate(self, area: Rect, mark: marks.Box | marks.Row) -> None:
        if area.width <= 0 or area.height <= 0:
            return
        if mark.edge:
            rounding = max(1, round(min(6 * self._scale, area.height / 4)))
            plate = lettering.plate(area.size, rounding, mark.colour, mark.edge)
            self._blend(plate, area, mark.opacity)
        elif mark.opacity < 1:
            sheet = Surface(area.size, pygame.SRCALPHA, 32)
            sheet.fill(mark.colour)
            self._blend(sheet, area, mark.opacity)
        else:
            # Clipped here, because `fill` moves a box that starts above or left of the surface.
            self._surface.fill(mark.colour, self._surface.get_rect().clip(area))

    def _stamp(self, picture: Surface, x: float, y: float, flags: int = 0) -> None:
        self._surface.blit(picture, picture.get_rect(center=self._pixel(x, y)), None, flags)

    def _blend(self, picture: Surface, area: Rect, opacity: float) -> None:
        if opacity >= 1:
            self._surface.blit(picture, area)
        elif opacity > 0:
            picture.set_alpha(round(255 * opacity))
            self._surface.blit(picture, area)
            picture.set_alpha(255)  # it is shared, so it is left as it was found

    def _placed(self, size: Size, x: float, y: float, align: Align) -> Rect:
        return Rect((0, 0), size).move_to(**{_ANCHORS[align]: self._pixel(x, y)})

    def _area(self, area: Area) -> Rect:
        x, y, width, height = area
        (left, top), (right, bottom) = self._pixel(x, y), self._pixel(x + width, y + height)
        return Rect(left, top, max(right - left, 0), max(bottom - top, 0))

    def _pixel(self, x: float, y: float) -> tuple[int, int]:
        return round(self._left + x * self._scale), round(self._top + y * self._scale)


_METHODS: dict[type[Mark], Callable[[_Pen, Any], None]] = {
    marks.Sprite: _Pen.sprite,
    marks.TileMap: _Pen.tile_map,
    marks.Box: _Pen.box,
    marks.Disc: _Pen.disc,
    marks.Dial: _Pen.dial,
    marks.Streak: _Pen.streak,
    marks.Glow: _Pen.glow,
    marks.Text: _Pen.text,
    marks.Mono: _Pen.mono,
    marks.Row: _Pen.row,
    marks.Image: _Pen.image,
    marks.Frame: _Pen.frame,
    marks.LightGrid: _Pen.light_grid,
    marks.Lamplight: _Pen.lamplight,
    marks.Haze: _Pen.haze,
    marks.Group: _Pen.group,
}


@lru_cache(maxsize=2)  # a slow game shows one picture for many frames, and two may be side by side
def _fitted(rgb: bytes, size: Size, room: Size) -> Surface:
    picture = Surface(size, 0, 32)  # which scales much faster than one of 24 bits
    picture.blit(pygame.image.frombuffer(rgb, size, "RGB"))
    (width, height), (across, down) = size, room
    whole = across - across % width, down - down % height
    if whole[0] >= _NEARLY_FULL * across and whole[1] >= _NEARLY_FULL * down:
        return pygame.transform.scale(picture, whole)
    if across >= 2 * width:
        # Past the size and back, so that only the seam between two pixels is blended.
        beyond = width * ceil(across / width), height * ceil(down / height)
        picture = pygame.transform.scale(picture, beyond)
    return smoothscale(picture, room)


@lru_cache(maxsize=64)
def _layout(
    items: tuple[Mark, ...], height: float | None, padding: float, gap: float, scale: float
) -> tuple[Size, list[Rect]]:
    """A row's size, and the place of each item, counted from the middle of its left edge."""
    margin, between = (_length(units, scale) if units else 0 for units in (padding, gap))
    places: list[Rect] = []
    for item in items:
        left = places[-1].right + between if places else margin
        places.append(Rect((0, 0), _size(item, scale)).move_to(midleft=(left, 0)))
    whole = Rect(margin, 0, 0, 0).unionall(places).inflate(2 * margin, 2 * margin)
    return (whole.width, _length(height, scale) if height else whole.height), places


def _size(mark: Mark, scale: float) -> Size:
    """The room that it takes in a row."""
    match mark:
        case marks.Text():
            lines = _lines(mark, scale)
            height = _length(len(lines) * mark.size * _LINE_SPACING, scale)
            return max(line.width for line in lines), height
        case marks.Sprite():
            return _picture(mark, scale).size
        case marks.Box(area=(_, _, across, down)):
            return _length(across, scale), _length(down, scale)
        case marks.Row():
            return _layout(mark.items, mark.height, mark.padding, mark.gap, scale)[0]
    return 0, 0


def _picture(mark: marks.Sprite, scale: float) -> Surface:
    if make := sprites.MAKERS.get(mark.name):
        return make(scale * mark.scale)
    return lettering.text("?", _length(24, scale), BAD)  # so that its author sees what is amiss


def _lines(mark: marks.Text, scale: float) -> list[Surface]:
    pixels, rim = _length(mark.size, scale), _length(1, scale) if mark.outlined else 0
    lines = mark.text.split("\n")
    if mark.max_width is not None:
        lines = [lettering.cut(line, pixels, _length(mark.max_width, scale)) for line in lines]
    return [lettering.text(line, pixels, mark.colour, rim) for line in lines]


@lru_cache(maxsize=512)
def _length(units: float, scale: float) -> int:
    return max(1, round(units * scale))


def _clamped(share: float) -> float:
    return 0 if share < 0 else 1 if share > 1 else share
