"""The start screen's backdrop: a staged fight over a well, close up."""

from math import ceil

import numpy as np
import pygame
from msgspec.structs import replace

from peip.chance import Stream
from peip_app.views.duel import lightmap
from peip_app.views.duel.layers.base import Setting
from peip_app.views.duel.layers.bolts import Bolts
from peip_app.views.duel.layers.duelists import Duelists
from peip_app.views.duel.layers.terrain import plan_of
from peip_app.views.duel.layers.things import Things
from peip_app.views.duel.scene import Scene
from peip_app.views.pen import Pen
from peip_assets import masks, ruins
from peip_assets.palette import AMBER, BACKDROP
from peip_games.duel.rules import Numbers, Observation, Rules
from peip_games.duel.rules.geometry import COLUMNS, ROWS, TILE, tile_at
from peip_games.duel.rules.mapmaking import make_terrain
from peip_games.duel.rules.observation import Bolt, Cooldowns, Embers, Enemy, Hearth, Me
from peip_games.duel.rules.terrain import FLOOR, Terrain, Well

_SEED = "poster 5"
_TILES_SHOWN = 18, 12  # at most
_FOCUS = 0.7, 0.5  # where the well falls: clear of the title, which is on the left
_STAGE_TILES = 7, 5
_LANTERN_TILES = 6
_TICK = 6


def draw_poster(surface: pygame.Surface) -> None:
    terrain = make_terrain(Stream(_SEED, "duel/map"))
    well = max((well for well in terrain.wells if well.central), key=lambda well: well.x)
    rules = Rules(Numbers(), _cleared_around(well, terrain))
    seen = _staged(well)

    width, height = surface.size
    tile = ceil(max(width / _TILES_SHOWN[0], height / _TILES_SHOWN[1]))  # pixels
    window = pygame.Rect(0, 0, ceil(width / tile), ceil(height / tile))
    window.x = well.x // TILE - int(window.width * _FOCUS[0])
    window.y = well.y // TILE - int(window.height * _FOCUS[1])
    window.clamp_ip(0, 0, COLUMNS, ROWS)

    area = pygame.Rect(0, 0, window.width * tile, window.height * tile)
    surface.blit(ruins.paint(plan_of(rules.terrain, 0, window), area.size), area)
    me = seen.me
    lit = lightmap.tile_field(rules.terrain.grid.lit(tile_at(me.x, me.y), _LANTERN_TILES))
    lightmap.illuminate(surface, area, lightmap.shine(lit, (me.x, me.y), _LANTERN_TILES, window))

    pen = Pen(surface, tile / TILE, corner=(window.x * TILE, window.y * TILE))
    pen.glow(me.x, me.y, 3 * TILE, AMBER, 0.25)
    for layer in Things, Bolts, Duelists:
        layer(Setting(rules, 0, {})).draw(pen, Scene(rules, seen, _TICK))
    _vignette(surface)


def _cleared_around(well: Well, terrain: Terrain) -> Terrain:
    """So that the actors have room, whatever becomes of the way that maps are made."""
    stage = pygame.Rect((0, 0), _STAGE_TILES)
    stage.center = well.x // TILE, well.y // TILE
    tiles = (
        "".join(FLOOR if stage.collidepoint(x, y) else kind for x, kind in enumerate(row))
        for y, row in enumerate(terrain.tiles)
    )
    return replace(terrain, tiles=tuple(tiles))


def _staged(well: Well) -> Observation:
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


def _vignette(surface: pygame.Surface) -> None:
    across, down = np.linspace(0, 1, 48)[:, None], np.linspace(0, 1, 32)[None, :]
    distance = np.hypot(across - _FOCUS[0], (down - _FOCUS[1]) * 0.8)
    shade = masks.film(((distance - 0.2) * 1.7).clip(0, 0.75), BACKDROP)
    surface.blit(pygame.transform.smoothscale(shade, surface.size), (0, 0))
