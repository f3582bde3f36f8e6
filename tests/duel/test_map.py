from hypothesis import given
from hypothesis import strategies as st

from peip.chance import Stream
from peip_games.duel.rules import Numbers
from peip_games.duel.rules.geometry import COLUMNS, ROWS, divide, length, mirrored, tile_at
from peip_games.duel.rules.mapmaking import make_terrain
from peip_games.duel.rules.terrain import BRUSH, WALL
from peip_games.duel.rules.world import new_world
from support.strategies import seeds

terrains = seeds.map(lambda seed: make_terrain(Stream(seed, "duel/map")))


def distances(terrain, start):
    found = {tile_at(start.x, start.y): 0}
    frontier = list(found)
    for tile in frontier:
        for step in (tile + 1, tile - 1, tile + COLUMNS, tile - COLUMNS):
            if step not in found and not terrain.grid.wall[step]:
                found[step] = found[tile] + 1
                frontier.append(step)
    return found


@given(terrains)
def test_every_map_is_point_symmetric_and_connected_with_walls_and_brush(terrain):
    tiles = "".join(terrain.tiles)
    assert (len(tiles), tiles) == (COLUMNS * ROWS, tiles[::-1])
    assert len(distances(terrain, terrain.gates[0])) == len(tiles) - tiles.count(WALL)
    assert tiles.count(BRUSH) >= 20
    assert tiles.count(WALL) >= 2 * (COLUMNS + ROWS) + 30


@given(terrains)
def test_both_sides_have_the_same_way_to_the_wells(terrain):
    def ways(start):
        found = distances(terrain, start)
        return sorted(found[tile_at(well.x, well.y)] for well in terrain.wells)

    west, east = ([terrain.gates[seat], *terrain.sites[seat]] for seat in (0, 1))
    assert list(map(mirrored, west)) == east
    assert list(map(ways, west)) == list(map(ways, east))
    assert len(set(west)) == 5


@given(terrains)
def test_the_players_start_out_of_sight_and_hearing(terrain):
    west, east = terrain.gates
    assert length(east.x - west.x, east.y - west.y) > Numbers().hearing > Numbers().sight_tiles * 24


@given(terrains, st.integers(0, COLUMNS * ROWS - 1))
def test_sight_is_mutual_and_the_same_from_either_end(terrain, tile):
    last, lit = COLUMNS * ROWS - 1, terrain.grid.lit
    assert all(tile in lit(other, 7) for other in lit(tile, 7))
    assert {last - other for other in lit(tile, 7)} == lit(last - tile, 7)


@given(st.integers(), st.integers(1, 10**6))
def test_division_rounds_alike_on_both_sides_of_zero(number, by):
    assert divide(-number, by) == -divide(number, by)
    assert abs(divide(number, by) * by - number) * 2 <= by


def test_hearths_are_drawn_independently_and_most_embers_come_to_the_centre():
    worlds = [new_world(str(seed), Numbers()) for seed in range(120)]
    pairs = {tuple(w.terrain.sites[d.seat].index(d.hearth) for d in w.duelists) for w in worlds}
    central = [w.terrain.wells[spawn.well].central for w in worlds for spawn in w.spawns]
    assert len(pairs) == 16
    assert 0.7 < sum(central) / len(central) < 0.8
