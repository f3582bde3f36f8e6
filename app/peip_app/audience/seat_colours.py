"""A view draws its own seat in amber. Side by side, each seat has to keep one colour in all."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec.structs import replace

from peip.game import AnyGame
from peip.scene import Dial, Disc, Glow, Group, Mark, Row, Scene, Sprite, Streak, Text, TileMap
from peip.teams import opponents_of, partners_of
from peip.view import Overlay, View
from peip_assets.palette import COLOURS
from peip_assets.sprites import MAKERS

_Swap = tuple[tuple[str, str], ...]  # each owner, and what the first seat would call it

_AS_PARTNER: _Swap = (("mine", "partner"), ("partner", "mine"))
_AS_OPPONENT: _Swap = (("mine", "theirs"), ("partner", "theirs"), ("theirs", "mine"))
_COLOURS = {str(owner): colour for owner, colour in COLOURS.items()}


def in_first_seats_colours(view_type: type[View], game: AnyGame, seat: int) -> type[View]:
    one_other_side = len(opponents_of(game, 0)) == len(partners_of(game, 0)) + 1
    if seat == 0 or not one_other_side:
        return view_type
    swap = _AS_PARTNER if seat in partners_of(game, 0) else _AS_OPPONENT

    def scene(view: View, tick: float, overlay: Overlay) -> Scene:
        return [_recoloured(mark, swap) for mark in view_type.scene(view, tick, overlay)]

    return type(view_type.__name__, (view_type,), {"scene": scene})


def _recoloured(mark: Mark, swap: _Swap) -> Mark:
    match mark:
        case Sprite():
            name = _renamed(mark.name, swap)
            return replace(mark, name=name) if name != mark.name and name in MAKERS else mark
        case TileMap() if swap == _AS_OPPONENT:  # partners share their landmarks
            return _other_sides_map(mark)
        case Group():
            return replace(mark, marks=tuple(_recoloured(each, swap) for each in mark.marks))
        case Row():
            return replace(mark, items=tuple(_recoloured(each, swap) for each in mark.items))
        case Dial() | Disc() | Glow() | Streak() | Text() if mark.colour in _colours(swap):
            return replace(mark, colour=_colours(swap)[mark.colour])
    return mark


@lru_cache(maxsize=512)
def _renamed(name: str, swap: _Swap) -> str:
    return "-".join(dict(swap).get(part, part) for part in name.split("-"))


@lru_cache(maxsize=4)
def _other_sides_map(ground: TileMap) -> TileMap:
    landmarks = tuple((_renamed(name, _AS_OPPONENT), x, y) for name, x, y in ground.landmarks)
    return replace(ground, landmarks=landmarks)


@lru_cache(maxsize=2)
def _colours(swap: _Swap) -> Mapping[tuple[int, int, int], tuple[int, int, int]]:
    return {_COLOURS[old]: _COLOURS[new] for old, new in swap}
