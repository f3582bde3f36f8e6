"""Scenes as JSON that is small enough to send thirty times a second.

A mark that was in the last scene is its number there. Any other is a list: the number of its kind
in `KINDS`, and then its fields. A ground is named by a hash, and a picture is a PNG.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, get_args

from msgspec import Struct
from msgspec.structs import astuple, replace

from peip import scene as marks
from peip.describer import Picture
from peip.encoding import digest
from peip.scene import Mark, Scene, TileMap

_TYPES: tuple[type[Struct], ...] = (*get_args(Mark), marks.Lamp)
_NUMBERS = {kind: number for number, kind in enumerate(_TYPES)}
_OTHER_FIELDS: dict[type[Struct], tuple[str, ...]] = {
    marks.TileMap: ("area", "ground", "tint"),
    marks.Image: ("area", "png"),
    marks.Frame: ("area", "png"),
}
KINDS = [(kind.__name__, *_OTHER_FIELDS.get(kind, kind.__struct_fields__)) for kind in _TYPES]

OfferGround = Callable[[str, TileMap], object]  # so that the browser can fetch it by that hash


class SceneWriter:
    def __init__(self, offer_ground: OfferGround) -> None:
        self._offer_ground = offer_ground
        self._ground = lru_cache(maxsize=8)(self._name_ground)
        self._last: dict[Mark, int] = {}

    def write(self, scene: Scene) -> list[object]:
        last = self._last
        try:
            self._last = {mark: number for number, mark in enumerate(scene)}
        except TypeError:  # another package's view may give a list for a tuple
            self._last = {}
            return [self._row(mark) for mark in scene]
        return [self._row(mark) if (at := last.get(mark)) is None else at for mark in scene]

    def _row(self, mark: Any) -> list[object]:
        kind = type(mark)
        if kind is TileMap:
            return [_NUMBERS[kind], mark.area, self._ground(mark), mark.tint]
        if kind is marks.Image or kind is marks.Frame:
            return [_NUMBERS[kind], mark.area, Picture(mark.size, mark.rgb).png(level=1)]
        if kind is marks.Group and mark.is_pointer:
            mark = replace(mark, x=0, y=0)
        # To a hundredth, since further digits would be most of the bytes. `round` is slower.
        fields: list[Any] = [
            (v * 100 + 0.5) // 1 / 100 if type(v) is float else v for v in astuple(mark)
        ]
        if kind is marks.Group or kind is marks.Row:
            fields[0] = [self._row(each) for each in fields[0]]
        elif kind is marks.Lamplight:
            fields[2] = [self._row(each) for each in mark.lamps]
        return [_NUMBERS[kind], *fields]

    def _name_ground(self, mark: TileMap) -> str:
        name = digest(plain := replace(mark, tint=None))
        self._offer_ground(name, plain)
        return name
