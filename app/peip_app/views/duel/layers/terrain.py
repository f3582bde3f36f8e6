"""The public map, in the terms of the tile set that paints it."""

from collections.abc import Iterator

from peip.scene import Mark, TileMap
from peip_app.views.duel.layers.base import SIDES, Layer
from peip_app.views.duel.lightmap import Window
from peip_app.views.duel.moment import Moment
from peip_games.duel.rules.geometry import COLUMNS, ROWS, TILE
from peip_games.duel.rules.terrain import BRUSH, WALL, Terrain


class Ground(Layer):
    """In full light."""

    def __init__(self, ground: TileMap) -> None:
        self._ground = ground

    def marks(self, now: Moment) -> Iterator[Mark]:
        yield self._ground


def tile_map(terrain: Terrain, seat: int, window: Window) -> TileMap:
    def tile(x: int, y: int) -> str:
        inside = 0 < x < COLUMNS - 1 and 0 < y < ROWS - 1
        return {WALL: "#" if inside else "=", BRUSH: "*"}.get(terrain.tiles[y][x], ".")

    columns, rows = range(window.left, window.right), range(window.top, window.bottom)
    places = [("well-grand" if well.central else "well", well.x, well.y) for well in terrain.wells]
    for owner, (gate, sites) in enumerate(zip(terrain.gates, terrain.sites, strict=True)):
        side = SIDES[terrain.side(owner) == terrain.side(seat)]
        if sites not in terrain.sites[:owner]:  # partners share theirs
            places += [(f"site-{side}", site.x, site.y) for site in sites]
        places.append((f"gate-{side}", gate.x, gate.y))
    return TileMap(
        "ruins",
        window.area,
        tuple("".join(tile(x, y) for x in columns) for y in rows),
        tuple((name, x / TILE - window.left, y / TILE - window.top) for name, x, y in places),
    )
