"""Lay out a ruin, and index it."""

import numpy as np

from peip_games.duel.compiled.chance import below, between
from peip_games.duel.compiled.jit import compiled
from peip_games.duel.compiled.world import FLOOR, MAP, SITES, TILES, UNREACHED, WALL, WELLS, Record
from peip_games.duel.rules import mapmaking
from peip_games.duel.rules.geometry import COLUMNS, ROWS, TILE
from peip_games.duel.rules.mapmaking import THICKET_PAIRS, TRIES
from peip_games.duel.rules.terrain import AROUND

_BRUSH = 254  # until the thickets are numbered
_LAST = TILES - 1  # less a tile, it is that tile's mirror image
_ZONES = np.array(mapmaking.ZONES)
_SIDES = np.array([1, -1, COLUMNS, -COLUMNS])

_SHAPES = (*mapmaking.LARGE_RUINS, *mapmaking.THICKETS, *mapmaking.SMALL_RUINS)
_FIRST_THICKET = len(mapmaking.LARGE_RUINS)
_FIRST_SMALL, _SHAPE_COUNT = _FIRST_THICKET + len(mapmaking.THICKETS), len(_SHAPES)
_SIZES = np.array([len(mapmaking.turned(shape, 0, 0)) for shape in _SHAPES])
_OUTLINES = np.zeros((len(_SHAPES), 8, _SIZES.max()), np.int64)  # by shape and orientation: offsets
for _shape, _turn in np.ndindex(_OUTLINES.shape[:2]):
    _cells = mapmaking.turned(_SHAPES[_shape], *divmod(_turn, 2))
    _OUTLINES[_shape, _turn, : len(_cells)] = [y * COLUMNS + x for x, y in _cells]
_DEPTHS = _OUTLINES.max(axis=2) // COLUMNS


@compiled
def make_terrain(world: Record, scratch: Record) -> None:
    for tile in range(TILES):
        world.ground[tile] = FLOOR
        scratch.barred[0, tile] = scratch.barred[1, tile] = 0
    _draw_landmarks(world, scratch)
    for shape in range(_FIRST_THICKET):
        _scatter(world, scratch, shape, WALL)
    for _ in range(THICKET_PAIRS):
        shape = _FIRST_THICKET + below(world, MAP, _FIRST_SMALL - _FIRST_THICKET)
        _scatter(world, scratch, shape, _BRUSH)
    for shape in range(_FIRST_SMALL, _SHAPE_COUNT):
        _scatter(world, scratch, shape, WALL)
    for tile in range(TILES):
        if not (0 < tile // COLUMNS < ROWS - 1 and 0 < tile % COLUMNS < COLUMNS - 1):
            world.ground[tile] = WALL
    _number_thickets(world, scratch)
    for index in range(WELLS // 2):
        _walk_from(world, scratch, world.well_places[2 * index].tile, index)
    for index in range(SITES // 2):
        _walk_from(world, scratch, world.sites[index].tile, WELLS // 2 + index)


@compiled
def _draw_landmarks(world: Record, scratch: Record) -> None:
    for index in range(len(_ZONES)):
        column = between(world, MAP, _ZONES[index, 0], _ZONES[index, 1])
        west = between(world, MAP, _ZONES[index, 2], _ZONES[index, 3]) * COLUMNS + column
        for side in range(2):
            tile = _LAST - west if side else west
            # The mirror image of a tile's centre is one pixel short of the other's.
            x, y = (
                tile % COLUMNS * TILE + TILE // 2 - side,
                tile // COLUMNS * TILE + TILE // 2 - side,
            )
            _grow(scratch.barred[0], tile, 1, 1)
            _grow(scratch.barred[1], tile, 1, 1)
            if index == 0:
                world.gates[side].x, world.gates[side].y = x, y
            elif index <= SITES // 2:
                site = world.sites[side * SITES // 2 + index - 1]
                site.x, site.y, site.tile = x, y, tile
            else:
                well = world.well_places[2 * (index - 1 - SITES // 2) + side]
                well.x, well.y, well.tile = x, y, tile
                _grow(world.ground, tile, 1, _BRUSH)
                _grow(scratch.barred[1], tile, 2, 1)


@compiled
def _scatter(world: Record, scratch: Record, shape: int, kind: int) -> None:
    own = int(kind == _BRUSH)
    margin, spacing = (1, 1) if own else (3, 2)
    for _ in range(TRIES):
        turn = 2 * below(world, MAP, 4) + below(world, MAP, 2)
        left = between(world, MAP, margin, COLUMNS // 2 - 1)
        corner = (
            between(world, MAP, margin, ROWS - margin - 1 - _DEPTHS[shape, turn]) * COLUMNS + left
        )
        for tile in range(TILES):
            scratch.near[tile] = 0
        for cell in range(_SIZES[shape]):
            _grow(scratch.near, corner + _OUTLINES[shape, turn, cell], spacing, 1)
        clashes = 0
        for cell in range(_SIZES[shape]):
            tile = corner + _OUTLINES[shape, turn, cell]
            clashes += scratch.barred[own, tile] + scratch.near[_LAST - tile]
        if not clashes:
            for cell in range(_SIZES[shape]):
                west = corner + _OUTLINES[shape, turn, cell]
                for tile in (west, _LAST - west):
                    world.ground[tile], scratch.barred[1 - own, tile] = kind, 1
                    _grow(scratch.barred[own], tile, spacing, 1)
            return


@compiled
def _grow(grid: Record, tile: int, by: int, value: int) -> None:
    row, column = tile // COLUMNS, tile % COLUMNS
    for y in range(max(row - by, 0), min(row + by + 1, ROWS)):
        for x in range(max(column - by, 0), min(column + by + 1, COLUMNS)):
            grid[y * COLUMNS + x] = value


@compiled
def _number_thickets(world: Record, scratch: Record) -> None:
    number = 0
    for first in range(TILES):
        if world.ground[first] == _BRUSH:
            number += 1
            world.ground[first], scratch.frontier[0], count = number, first, 1
            while count:
                count -= 1
                tile = scratch.frontier[count]
                for offset in AROUND:
                    if world.ground[tile + offset] == _BRUSH:
                        world.ground[tile + offset], scratch.frontier[count] = number, tile + offset
                        count += 1


@compiled
def _walk_from(world: Record, scratch: Record, goal: int, landmark: int) -> None:
    """It has no branch on the map, which a processor could not guess."""
    steps, frontier, unvisited = world.steps, scratch.frontier, scratch.near
    for tile in range(TILES):
        steps[tile, landmark], unvisited[tile] = UNREACHED, world.ground[tile] != WALL
    frontier[0], unvisited[goal], done, count = goal, 0, 0, 1
    for distance in range(UNREACHED):
        first, done = done, count
        for index in range(first, done):
            tile = frontier[index]
            steps[tile, landmark] = distance
            for side in _SIDES:
                frontier[count] = tile + side
                count += unvisited[tile + side]
                unvisited[tile + side] = 0
