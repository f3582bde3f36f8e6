"""Duel worlds to test on: a hand-made yard, states from real play, and mirror images."""

from functools import cache

from msgspec.structs import replace

from peip.chance import Stream
from peip.profiles.loading import built_in_profiles
from peip_games.duel.host import Duel
from peip_games.duel.rules import Move, Numbers
from peip_games.duel.rules.geometry import (
    COLUMNS,
    DIRECTIONS,
    GRAINS,
    ROWS,
    STEPS,
    Point,
    mirrored,
    tile_at,
    to_grains,
)
from peip_games.duel.rules.terrain import BRUSH, FLOOR, WALL, Terrain, Well
from support.matches import HUMAN_LIKE, OPEN, play

GAME = Duel()
FAIR = frozenset()
PROFILES = [name for name in built_in_profiles() if name != "human-like-shared-sight"]
HEARTHS = Point(84, 84), Point(875, 491)
WELL = Point(300, 132)
WALL_X = 480  # the west face of a wall one tile thick, from y = 240 to 359
THICKET = Point(612, 420)  # the middle of three tiles by three
OTHER_THICKET = Point(708, 420)


def _kind(column, row):
    if column in (0, COLUMNS - 1) or row in (0, ROWS - 1) or (column == 20 and 10 <= row <= 14):
        return WALL
    return BRUSH if column in (24, 25, 26, 28, 29, 30) and 16 <= row <= 18 else FLOOR


class Yard:
    """An open map with no embers due, where the duelists are put by hand."""

    def __init__(self, west=(204, 300), east=(804, 108), privileged=OPEN, **numbers):
        """`privileged` is the west's profile."""
        world = GAME.start("yard", Numbers(**numbers), [privileged.privileges, OPEN.privileges])
        world.terrain = Terrain(
            tiles=tuple("".join(_kind(x, y) for x in range(COLUMNS)) for y in range(ROWS)),
            gates=(Point(60, 276), Point(899, 299)),
            sites=((HEARTHS[0],), (HEARTHS[1],)),
            wells=(Well(WELL.x, WELL.y, True),),
        )
        world.wells, world.spawns = [0], []
        self.world = world
        self.west, self.east = world.duelists
        self.west.hearth, self.east.hearth = HEARTHS
        self._events = []
        self.put(0, *west)
        self.put(1, *east)

    def put(self, seat, x, y):
        duelist = self.world.duelists[seat]
        duelist.x, duelist.y, duelist.tile = to_grains(x), to_grains(y), tile_at(x, y)

    def run(self, ticks=1, west=None, east=None):
        """Play the actions on the first tick. `seen` then reports the events of the whole run."""
        actions = {seat: action for seat, action in enumerate((west, east)) if action}
        self._events = list(GAME.step(self.world, actions))
        for _ in range(ticks - 1):
            self._events += GAME.step(self.world, {})
        return self

    def seen(self, seat=0, grants=FAIR):
        return GAME.observe(self.world, seat, self._events, grants)


copy_of = GAME.disclosure().copy


def twin_of(world, seat, seed="twin", spare=()):
    disclosure, twin = GAME.disclosure(), copy_of(world)
    for part in disclosure.parts:
        if part not in spare:
            disclosure.redraw(twin, part, seat, Stream(seed, part))
    return twin


@cache
def _real_states():
    states = []

    class Sampled(Duel):
        def step(self, world, actions):
            if world.tick % 150 == 0:
                states.append(copy_of(world))
            return super().step(world, actions)

    for seed, rival in enumerate(("scout", "random", "greedy")):
        play(["scout", rival], HUMAN_LIKE, str(seed), Sampled())
    return states


def real_states():
    return [copy_of(world) for world in _real_states()]


def mirror_of_start(world):
    """The world before its first tick, turned half-way round, with the seats exchanged."""
    turned = copy_of(world)
    for duelist, other in zip(turned.duelists, reversed(world.duelists), strict=True):
        duelist.hearth = mirrored(other.hearth)
    turned.spawns = [replace(spawn, well=spawn.well ^ 1) for spawn in world.spawns]
    return turned


def mirror_action(action):
    if isinstance(action, Move):
        east, south = STEPS[action.direction]
        return Move(DIRECTIONS[-east, -south])
    target = mirrored(Point(action.x, action.y))
    return replace(action, x=target.x, y=target.y)


def standing(duelist, turned=False):
    place = Point(duelist.x // GRAINS, duelist.y // GRAINS)
    figures = duelist.health, duelist.carried, duelist.bank, duelist.rooted_until, duelist.raiding
    return mirrored(place) if turned else place, figures, duelist.found_enemy_hearth
