"""Changed and turned copies of a duel's observations."""

from msgspec import Struct
from msgspec.structs import replace

from peip_games.duel.rules.geometry import STEPS, Point, direction_of, mirrored


def variations(value, path=""):
    """The value with each of its leaves changed in turn."""
    if isinstance(value, Struct):
        for name in value.__struct_fields__:
            for where, other in variations(getattr(value, name), f"{path}.{name}"):
                yield where, replace(value, **{name: other})
    elif isinstance(value, tuple) and value:
        yield path, ()
        if isinstance(value[0], Struct):
            yield from ((where, (other,)) for where, other in variations(value[0], path))
    elif isinstance(value, str):
        yield path, "sw" if value in STEPS else {"mid": "far", "enemy": "help"}.get(value, "hit")
    elif isinstance(value, int):
        yield path, not value if isinstance(value, bool) else value + 1


def turned(value, name=""):
    """As it would be if the map were turned half-way round."""
    if isinstance(value, tuple):
        return tuple(turned(each, name) for each in value)
    if isinstance(value, str) and value in STEPS:
        return direction_of(-STEPS[value][0], -STEPS[value][1])
    if name == "aim" and value:  # an offset
        return Point(-value.x, -value.y)
    if not isinstance(value, Struct):
        return value
    fields = {each: turned(getattr(value, each), each) for each in value.__struct_fields__}
    if "x" in fields:
        fields |= {"x": mirrored(value).x, "y": mirrored(value).y}
    if "vx" in fields:
        fields |= {"vx": -value.vx, "vy": -value.vy}
    return replace(value, **fields)
