"""Twin worlds: the same to one seat, and different in all that it should not know.

What is in sight is worked out here from the rule book, by other means than the game uses, so that
a fault in the game's sight cannot hide itself.
"""

from fractions import Fraction
from itertools import pairwise
from math import floor

from msgspec.structs import replace

from peip.chance import Stream
from peip_games.duel.rules.actions import ABILITIES
from peip_games.duel.rules.geometry import COLUMNS, GRAINS, ROWS, STEPS, TILE_GRAINS, Point
from peip_games.duel.rules.movement import turn
from peip_games.duel.rules.terrain import BRUSH, WALL
from peip_games.duel.rules.world import Bolt, Duelist, Heap, Snare, Ward, World, draw_spawns

Cell = tuple[int, int]


def twin(world: World, seat: int, chance: Stream) -> World:
    fog = _Fog(world, world.duelists[seat], chance)
    numbers, tick = world.numbers, world.tick
    me = replace(world.duelists[seat], ready_at=dict(world.duelists[seat].ready_at))
    enemy = _redrawn(world, world.duelists[1 - seat], me, fog, chance)
    stray = Bolt(
        enemy.seat, *fog.spot(), chance.between(-60, 60), chance.between(-60, 60), tick + 9
    )
    return replace(
        world,
        duelists=(me, enemy) if seat == 0 else (enemy, me),
        wells=[
            chance.between(0, numbers.well_capacity) if fog.covers_pixel(well.x, well.y) else count
            for well, count in zip(world.terrain.wells, world.wells, strict=True)
        ],
        spawns=draw_spawns(tick, world.terrain, numbers, chance),
        bolts=[stray, *(replace(b) for b in world.bolts if not fog.covers(b.x, b.y))],
        heaps=[
            Heap(*fog.spot(), 2),
            *(replace(h) for h in world.heaps if not fog.covers(h.x, h.y)),
        ],
    )


def _redrawn(world: World, real: Duelist, me: Duelist, fog: "_Fog", chance: Stream) -> Duelist:
    numbers, tick = world.numbers, world.tick
    enemy = replace(
        real,
        ready_at={ability: tick + chance.below(600) for ability in ABILITIES},
        found_enemy_hearth=bool(chance.below(2)),
        snares=(Snare(*fog.spot(anywhere=True), tick),),
        wards=(
            *(ward for ward in real.wards if not fog.covers(ward.x, ward.y)),
            Ward(*fog.spot(), tick + numbers.ward_ticks),
        ),
    )
    if not me.found_enemy_hearth:
        sites = world.terrain.sites[enemy.seat]
        enemy.hearth = chance.choice([site for site in sites if fog.covers_pixel(site.x, site.y)])
    if fog.covers_pixel(enemy.hearth.x, enemy.hearth.y):
        enemy.shielded_until = tick + chance.below(2) * numbers.raid_cooldown
    if not real.health or fog.conceals(real.x, real.y):
        _move_in_secret(world, enemy, fog, chance)
    return enemy


def _move_in_secret(world: World, enemy: Duelist, fog: "_Fog", chance: Stream) -> None:
    enemy.x, enemy.y = fog.hiding_place()
    enemy.tile = enemy.y // TILE_GRAINS * COLUMNS + enemy.x // TILE_GRAINS
    enemy.health = chance.between(1, world.numbers.health)
    enemy.carried = chance.between(0, world.numbers.carry_limit)
    enemy.raiding = enemy.rooted_until = 0
    enemy.protected_until = world.tick + chance.below(2) * world.numbers.protection_ticks
    turn(world, enemy, chance.choice(list(STEPS)))
    x, y = fog.spot(anywhere=True)
    enemy.target, enemy.fires_at = chance.choice(
        [(None, 0), (Point(x // GRAINS, y // GRAINS), world.tick + world.numbers.bolt_windup)]
    )


class _Fog:
    """What one duelist cannot see."""

    def __init__(self, world: World, viewer: Duelist, chance: Stream) -> None:
        self._tiles = world.terrain.tiles
        self._chance = chance
        self._eyes = [(_cell(viewer.x, viewer.y), world.numbers.sight_tiles)]
        self._eyes += [(_cell(w.x, w.y), world.numbers.ward_sight_tiles) for w in viewer.wards]

    def covers(self, x: int, y: int) -> bool:
        return not any(self._reaches(eye, radius, _cell(x, y)) for eye, radius in self._eyes)

    def covers_pixel(self, x: int, y: int) -> bool:
        return self.covers(x * GRAINS, y * GRAINS)

    def conceals(self, x: int, y: int) -> bool:
        """Whether a person here is unseen, be it by fog or by brush."""
        cell = _cell(x, y)
        thicket = self._thicket(cell)
        return not any(
            self._reaches(eye, radius, cell) and (not thicket or eye in thicket)
            for eye, radius in self._eyes
        )

    def spot(self, anywhere: bool = False) -> tuple[int, int]:
        """The middle of a free tile, in the fog unless anywhere will do."""
        while True:
            column, row = self._chance.below(COLUMNS), self._chance.below(ROWS)
            x, y = (column * TILE_GRAINS + TILE_GRAINS // 2, row * TILE_GRAINS + TILE_GRAINS // 2)
            if self._tiles[row][column] != WALL and (anywhere or self.covers(x, y)):
                return x, y

    def hiding_place(self) -> tuple[int, int]:
        while not self.conceals(*(spot := self.spot(anywhere=True))):
            pass
        return spot

    def _reaches(self, eye: Cell, radius: int, cell: Cell) -> bool:
        dx, dy = cell[0] - eye[0], cell[1] - eye[1]
        if dx * dx + dy * dy > radius * (radius + 1):
            return False
        # Cut the line where it crosses the grid: the middle of each piece lies inside one tile.
        crossings = {Fraction(2 * k + 1, 2 * abs(d)) for d in (dx, dy) for k in range(abs(d))}
        for before, after in pairwise(sorted(crossings)):
            along = (before + after) / 2
            column, row = (
                floor(start + d * along + 0.5) for start, d in zip(eye, (dx, dy), strict=True)
            )
            if self._tiles[row][column] == WALL:
                return False
        return True

    def _thicket(self, cell: Cell) -> set[Cell]:
        found: set[Cell] = set()
        frontier = [cell]
        while frontier:
            column, row = here = frontier.pop()
            if self._tiles[row][column] == BRUSH and here not in found:
                found.add(here)
                frontier += [(column + dx, row + dy) for dx, dy in STEPS.values()]
        return found


def _cell(x: int, y: int) -> Cell:
    return x // TILE_GRAINS, y // TILE_GRAINS
