"""The start screen's backdrop: a staged fight over a well, close up."""

from collections.abc import Callable, Sequence
from math import ceil

import numpy as np
from msgspec.structs import replace

from peip.chance import Stream
from peip.scene import Glow, Group, Haze, Mark, Scene
from peip.view import ViewSettings
from peip_app.views.duel import lightmap
from peip_app.views.duel.layers.base import Layer
from peip_app.views.duel.layers.bolts import Bolts
from peip_app.views.duel.layers.duelists import Duelists
from peip_app.views.duel.layers.terrain import tile_map
from peip_app.views.duel.layers.things import Things
from peip_app.views.duel.moment import Moment
from peip_app.views.duel.owners import Owners
from peip_assets.palette import AMBER, BACKDROP
from peip_games.duel.rules import Numbers, Observation, Rules
from peip_games.duel.rules.geometry import COLUMNS, ROWS, TILE, tile_at
from peip_games.duel.rules.mapmaking import make_terrain
from peip_games.duel.rules.observation import Bolt, Cooldowns, Embers, Enemy, Hearth, Me
from peip_games.duel.rules.terrain import FLOOR, Terrain, Well

_SEED = "poster 5"
_TILES_SHOWN = 18, 12  # at most
_FOCUS = 0.7, 0.5  # where the well falls: clear of the title, which is on the left
_STAGE_REACH = 3, 2  # tiles, to each side of the well
_LANTERN_TILES = 6
_TICK = 6


def poster(width: int, height: int) -> Scene:
    owners = Owners()
    return staged(
        width, height, Numbers(), fight, [Things(owners), Bolts(owners), Duelists(owners)]
    )


def staged(
    width: int,
    height: int,
    numbers: Numbers,
    moment_at: Callable[[Well], Observation],
    layers: Sequence[Layer],
) -> Scene:
    terrain = make_terrain(Stream(_SEED, "duel/map"))
    well = max((well for well in terrain.wells if well.central), key=lambda well: well.x)
    rules = Rules(numbers, _cleared_around(well, terrain))
    seen = moment_at(well)

    tile = ceil(max(width / _TILES_SHOWN[0], height / _TILES_SHOWN[1]))  # pixels
    columns, rows = ceil(width / tile), ceil(height / tile)
    left = min(max(well.x // TILE - int(columns * _FOCUS[0]), 0), COLUMNS - columns)
    top = min(max(well.y // TILE - int(rows * _FOCUS[1]), 0), ROWS - rows)
    window = lightmap.Window(left, top, left + columns, top + rows)

    me, now = seen.me, Moment(rules, seen, _TICK, ViewSettings())
    lit = lightmap.tile_field(rules.terrain.grid.lit(tile_at(me.x, me.y), _LANTERN_TILES))
    lantern = lightmap.lamp((me.x, me.y), _LANTERN_TILES, window, lightmap.levels_in(window, lit))
    world: list[Mark] = [
        tile_map(rules.terrain, 0, window),
        lightmap.lamplight(window, [lantern]),
        Glow(me.x, me.y, 3 * TILE, AMBER, 0.25),
    ]
    for layer in layers:
        layer.see(seen)
        world += layer.marks(now)
    return Group(tuple(world), -left * tile, -top * tile, tile / TILE), _vignette(width, height)


def _cleared_around(well: Well, terrain: Terrain) -> Terrain:
    """So that the actors have room, whatever becomes of the way that maps are made."""

    def on_stage(x: int, y: int) -> bool:
        across, down = _STAGE_REACH
        return abs(x - well.x // TILE) <= across and abs(y - well.y // TILE) <= down

    tiles = (
        "".join(FLOOR if on_stage(x, y) else kind for x, kind in enumerate(row))
        for y, row in enumerate(terrain.tiles)
    )
    return replace(terrain, tiles=tuple(tiles))


def fight(well: Well) -> Observation:
    x, y = well.x, well.y
    me = Me(x - 60, y + 26, "e", 3, 2, Cooldowns(0, 0, 0, 0), None, 0, 0, 0, 0, 0)
    enemy = Enemy(x + 66, y - 30, "sw", 2, 0, None, 0, rooted=False, protected=False)
    return Observation(
        me=me,
        bank=0,
        enemy_bank=0,
        hearth=Hearth(-10 * TILE, 0, shielded=False),  # out of the picture
        enemy_hearth=None,
        enemies=(enemy,),
        bolts=(
            Bolt(x + 14, y - 42, 220, -200, mine=True),
            Bolt(x + 16, y + 44, -170, 250, mine=False),
        ),
        embers=(Embers(x, y, 3),),
        snares=(),
        wards=(),
        events=(),
        sounds=(),
        tick=_TICK,
    )


def _vignette(width: int, height: int) -> Haze:
    across, down = np.linspace(0, 1, 48), np.linspace(0, 1, 32)[:, None]
    distance = np.hypot(across - _FOCUS[0], (down - _FOCUS[1]) * 0.8)
    shade = (((distance - 0.2) * 1.7).clip(0, 0.75) * 255).astype(np.uint8)
    return Haze((0, 0, width, height), (len(across), len(down)), shade.tobytes(), BACKDROP)
