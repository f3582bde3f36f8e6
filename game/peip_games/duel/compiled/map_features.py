"""The part of the vector that comes from the public map. It is kept until the tile changes."""

from peip_games.duel.arrays.map_features import AROUND
from peip_games.duel.arrays.packing import NEAR
from peip_games.duel.compiled.embers import CENTRAL
from peip_games.duel.compiled.jit import compiled, inlined
from peip_games.duel.compiled.world import FLOOR, SITES, TILES, UNREACHED, WALL, WELLS, Record
from peip_games.duel.rules.geometry import COLUMNS, ROWS, TILE


@compiled
def refresh_features(world: Record, seat: int, scratch: Record) -> None:
    me, own, ways = world.duelists[seat], world.seats[seat], scratch.ways
    key = 2 * me.tile + me.found_enemy_hearth
    if own.features_key == key:
        return
    own.features_key, features = key, world.features[seat]
    _write(features, 0, _way_to_site(world, me, me.site))
    raid, first = 0, (1 - seat) * SITES // 2
    for site in range(first, first + SITES // 2):
        if not me.found_enemy_hearth or site == world.duelists[1 - seat].site:
            raid = max(raid, _way_to_site(world, me, site))
    _write(features, 3, raid)
    for index in range(WELLS):
        way = _way(world, me, index // 2, index % 2) + (index < CENTRAL)
        for slot in range(index):  # an insertion sort, with no branch to guess wrong
            ways[slot], way = max(ways[slot], way), min(ways[slot], way)
        ways[index] = way
    for index in range(WELLS):
        _write(features, 6 + 4 * index, ways[index])
        features[9 + 4 * index] = 2 * (ways[index] & 1) - 1
    _ground_around(world, me, features, 6 + 4 * WELLS)


@inlined
def _way_to_site(world: Record, me: Record, site: int) -> int:
    return _way(world, me, WELLS // 2 + site % (SITES // 2), site // (SITES // 2))


@inlined
def _way(world: Record, me: Record, landmark: int, eastern: int) -> int:
    """Nearness on foot, and the step east and south, packed so as to sort as their row does."""
    steps, tile = world.steps, TILES - 1 - me.tile if eastern else me.tile
    forward = -me.forward if eastern else me.forward
    here, down = steps[tile, landmark], forward * COLUMNS
    east = _slope(steps[tile + forward, landmark], here, steps[tile - forward, landmark])
    south = _slope(steps[tile + down, landmark], here, steps[tile - down, landmark])
    return (UNREACHED - int(here) << 5) + (east << 3) + (south << 1)


@inlined
def _slope(ahead: int, here: int, behind: int) -> int:
    """2 if the way leads ahead, 0 if it leads back, and otherwise 1."""
    return max(2 * (ahead < here), int(behind >= here))


@inlined
def _write(features: Record, at: int, way: int) -> None:
    features[at] = NEAR / (NEAR + (UNREACHED - (way >> 5)) * TILE)
    features[at + 1], features[at + 2] = (way >> 3 & 3) - 1, (way >> 1 & 3) - 1


@compiled
def _ground_around(world: Record, me: Record, features: Record, at: int) -> None:
    middle, column, forward = me.tile // COLUMNS, me.tile % COLUMNS, me.forward
    for south in range(-AROUND, AROUND + 1):
        row = middle + south * forward
        start = min(max(row, 0), ROWS - 1) * COLUMNS  # beyond the ring of wall is more of it
        for east in range(-AROUND, AROUND + 1):
            ground = world.ground[start + min(max(column + east * forward, 0), COLUMNS - 1)]
            features[at] = 2 * (ground == WALL) - (ground != FLOOR)
            at += 1
