"""The part of the vector that comes from the public map. It is kept until the tile changes."""

from peip_games.duel.arrays.map_features import AROUND
from peip_games.duel.arrays.packing import NEAR
from peip_games.duel.compiled.embers import CENTRAL
from peip_games.duel.compiled.jit import compiled
from peip_games.duel.compiled.world import FLOOR, SITES, UNREACHED, WALL, WELLS, Record
from peip_games.duel.rules.geometry import COLUMNS, ROWS, TILE


@compiled
def refresh_features(world: Record, seat: int, scratch: Record) -> None:
    me, own, ways = world.duelists[seat], world.seats[seat], scratch.ways
    key = 2 * me.tile + me.found_enemy_hearth
    if own.features_key == key:
        return
    own.features_key, features = key, own.features
    _write(features, 0, _way(world, me, WELLS + me.site))
    raid, first = 0, (1 - seat) * SITES // 2
    for site in range(first, first + SITES // 2):
        if not me.found_enemy_hearth or site == world.duelists[1 - seat].site:
            raid = max(raid, _way(world, me, WELLS + site))
    _write(features, 3, raid)
    for index in range(WELLS):
        way, slot = _way(world, me, index) + (index < CENTRAL), index
        while slot and ways[slot - 1] < way:
            ways[slot] = ways[slot - 1]
            slot -= 1
        ways[slot] = way
    for index in range(WELLS):
        _write(features, 6 + 4 * index, ways[index])
        features[9 + 4 * index] = 2 * (ways[index] & 1) - 1
    _ground_around(world, me, features, 6 + 4 * WELLS)


@compiled
def _way(world: Record, me: Record, landmark: int) -> int:
    """Nearness on foot, and the step east and south, packed so as to sort as their row does."""
    steps, tile, forward = world.steps, me.tile, me.forward
    here, down = steps[tile, landmark], forward * COLUMNS
    east = 2 if steps[tile + forward, landmark] < here else steps[tile - forward, landmark] >= here
    south = 2 if steps[tile + down, landmark] < here else steps[tile - down, landmark] >= here
    return int((UNREACHED - int(here) << 5) + (east << 3) + (south << 1))


@compiled
def _write(features: Record, at: int, way: int) -> None:
    features[at] = NEAR / (NEAR + (UNREACHED - (way >> 5)) * TILE)
    features[at + 1], features[at + 2] = (way >> 3 & 3) - 1, (way >> 1 & 3) - 1


@compiled
def _ground_around(world: Record, me: Record, features: Record, at: int) -> None:
    for south in range(-AROUND, AROUND + 1):
        row = me.tile // COLUMNS + south * me.forward
        for east in range(-AROUND, AROUND + 1):
            column = me.tile % COLUMNS + east * me.forward
            inside = 0 <= row < ROWS and 0 <= column < COLUMNS
            ground = world.ground[row * COLUMNS + column] if inside else WALL
            features[at] = 1 if ground == WALL else 0 if ground == FLOOR else -1
            at += 1
