"""The map in fog, but for the tiles that the rules say my lantern and wards light."""

from collections.abc import Iterator

from msgspec.structs import replace

from peip.scene import Colour, Glow, Group, Lamp, Mark, TileMap
from peip_app.views.duel import lightmap
from peip_app.views.duel.layers.base import Layer
from peip_app.views.duel.lightmap import Field, Window
from peip_app.views.duel.moment import Moment
from peip_app.views.duel.owners import Owners
from peip_assets.geometry import Place
from peip_games.duel.rules import Observation, Rules
from peip_games.duel.rules.geometry import TILE, tile_at
from peip_games.duel.rules.observation import Me, Ward

EASE_TICKS = 6

_WARD_BRIGHTNESS = 0.85
_FLAME: Colour = (255, 170, 80)
_FLAME_REACH = 2.5 * TILE
_NO_TILES: frozenset[int] = frozenset()


class _Lamp:
    """One source of light. Its tiles ease from how bright they were to how bright they are due."""

    def __init__(self, reach: int, brightness: float, tiles: frozenset[int]) -> None:
        self._reach, self._brightness = reach, brightness
        self._tiles = tiles
        self._start = self._goal = lightmap.tile_field(tiles)
        self._since = 0
        self._steady: bytes | None = None  # its levels, while nothing is easing
        self.window = lightmap.lit_window(self._goal)

    def aim(self, tiles: frozenset[int], tick: int) -> None:
        settled = tick - self._since >= EASE_TICKS
        if tiles == self._tiles and (self._start is self._goal or not settled):
            return
        if tiles == self._tiles:
            self._start = self._goal
        else:
            self._start, self._since = self._levels(tick), tick
            self._tiles, self._goal = tiles, lightmap.tile_field(tiles)
        self._steady = None
        self.window = lightmap.lit_window(self._start + self._goal)

    def at(self, place: Place, tick: float, window: Window) -> Lamp:
        lit = self._steady or lightmap.levels_in(window, self._levels(tick))
        if self._start is self._goal:
            self._steady = lit
        return lightmap.lamp(place, self._reach, window, lit, self._brightness)

    def _levels(self, tick: float) -> Field:
        step = max(tick - self._since, 0) / EASE_TICKS
        return self._goal.clip(self._start - step, self._start + step)


class Light(Layer):
    def __init__(self, rules: Rules, ground: TileMap, owners: Owners) -> None:
        self._owners = owners
        self._grid, self._numbers = rules.terrain.grid, rules.numbers
        self._ground, self._fogged = ground, replace(ground, tint=lightmap.FOG)
        self._lamps: dict[Ward | int, _Lamp] = {}  # a lantern goes by the index of its viewer
        self._holders: dict[int, Me] = {}

    def see(self, seen: Observation) -> None:
        first_sight = not self._lamps
        sources: dict[Ward | int, tuple[int, int, float]] = {}  # tile, reach and brightness
        for index, viewer in enumerate(self._owners.viewers(seen)):
            self._holders[index] = me = viewer.me
            sources[index] = tile_at(me.x, me.y), self._numbers.sight_tiles, 1
            for ward in viewer.wards:
                if ward.mine:
                    tile = tile_at(ward.x, ward.y)
                    sources[ward] = tile, self._numbers.ward_sight_tiles, _WARD_BRIGHTNESS

        for source, (tile, reach, brightness) in sources.items():
            tiles = self._grid.lit(tile, reach)
            if source not in self._lamps:
                self._lamps[source] = _Lamp(reach, brightness, tiles if first_sight else _NO_TILES)
            self._lamps[source].aim(tiles, seen.tick)
        for source in self._lamps.keys() - sources.keys():
            self._lamps[source].aim(_NO_TILES, seen.tick)
            if not self._lamps[source].window:
                del self._lamps[source]

    def marks(self, now: Moment) -> Iterator[Mark]:
        lamps = [
            (window, lamp.at(self._place(source, now), now.tick, window))
            for source, lamp in self._lamps.items()
            if (window := lamp.window)
        ]
        lit = lightmap.around([window for window, _ in lamps])
        light = lightmap.lamplight(lit, [lamp for _, lamp in lamps])
        yield self._fogged
        yield Group((self._ground, light), clip=light.area)
        flicker = 0.02 * now.pulse(13) + 0.03 * now.pulse(47)
        yield Glow(*now.me, _FLAME_REACH, _FLAME, 0.2 + flicker)

    def _place(self, source: Ward | int, now: Moment) -> Place:
        if isinstance(source, Ward):
            return source.x, source.y
        return now.place_of(self._holders[source])
