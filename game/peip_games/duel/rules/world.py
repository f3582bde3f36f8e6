"""The whole state of a duel. Places are grains, and a time is the tick at which something ends.

A field with a default is hashed only while it differs from it, so adding one keeps old replays
valid. All chance is drawn before the first tick: stepping a world needs no generator.
"""

from collections.abc import Sequence

from msgspec import Struct

from peip.chance import Stream
from peip_games.duel.rules.actions import Ability
from peip_games.duel.rules.geometry import Direction, Point, tile_at, to_grains
from peip_games.duel.rules.mapmaking import MAP_STREAM, make_terrain
from peip_games.duel.rules.numbers import Handicap, Numbers
from peip_games.duel.rules.observation import Kind, Spawn
from peip_games.duel.rules.terrain import Terrain


class Snare(Struct, frozen=True, gc=False):
    x: int
    y: int
    armed_at: int


class Ward(Struct, frozen=True, gc=False):
    x: int
    y: int
    until: int


class Bolt(Struct, gc=False):
    seat: int
    x: int
    y: int
    vx: int
    vy: int
    until: int


class Heap(Struct, gc=False):
    """Embers dropped in a knock-out."""

    x: int
    y: int
    count: int


class Happening(Struct, frozen=True, gc=False):
    """An event as it really was, before anyone has seen or heard it."""

    kind: Kind
    seat: int
    x: int
    y: int
    count: int = 0
    by: int | None = None  # for "hit", "knockout" and "sprung", where `seat` is the victim's


class Shift(Struct, frozen=True, gc=False):
    """From this tick on, the number of this name has this value."""

    tick: int
    name: str
    value: int


class Edge(Struct, frozen=True, omit_defaults=True):
    """How privilege bends the rules for one duelist."""

    handicap: Handicap = Handicap()
    bypass_cooldown: bool = False
    bypass_animation: bool = False
    ignore_walls: bool = False
    ignore_carry_limit: bool = False


class Duelist(Struct, kw_only=True, omit_defaults=True):
    seat: int
    x: int
    y: int
    tile: int
    health: int  # 0 while knocked out
    hearth: Point  # in pixels, like the site that it stands on
    ready_at: dict[Ability, int]
    edge: Edge
    heading: Direction = "stop"
    vx: int = 0  # grains a tick, along the heading
    vy: int = 0
    carried: int = 0
    bank: int = 0
    target: Point | None = None  # of the bolt being wound up, in pixels
    fires_at: int = 0
    rooted_until: int = 0
    protected_until: int = 0
    respawn_at: int = 0
    raiding: int = 0
    shielded_until: int = 0
    found_enemy_hearth: bool = False
    snares: tuple[Snare, ...] = ()
    wards: tuple[Ward, ...] = ()


class World(Struct, kw_only=True, omit_defaults=True):
    seed: str
    numbers: Numbers  # those in force
    terrain: Terrain
    duelists: tuple[Duelist, ...]  # the west's, and then as many of the east's
    wells: list[int]  # the embers in each
    spawns: list[Spawn]  # still to come, the next one last
    bolts: list[Bolt]
    heaps: list[Heap]
    tick: int = 0
    shift: Shift | None = None
    announced: Numbers | None = None  # what the players were told, if there is a shift

    def side(self, seat: int) -> tuple[Duelist, ...]:
        """All who play for this seat's side. The first holds its bank and its hearth's shield."""
        half = len(self.duelists) // 2
        return self.duelists[:half] if seat < half else self.duelists[half:]

    def opponents(self, seat: int) -> tuple[Duelist, ...]:
        """The other side, in the same way."""
        half = len(self.duelists) // 2
        return self.duelists[half:] if seat < half else self.duelists[:half]

    def opponent(self, seat: int) -> Duelist:
        """The one who holds the other side's bank, and in a duel of two the only one."""
        half = len(self.duelists) // 2
        return self.duelists[half if seat < half else 0]


def new_world(seed: str, numbers: Numbers, edges: Sequence[Edge] = (Edge(), Edge())) -> World:
    terrain = make_terrain(Stream(seed, MAP_STREAM), len(edges) // 2)
    world = World(
        seed=seed,
        numbers=numbers,
        terrain=terrain,
        duelists=tuple(
            _new_duelist(seat, terrain, numbers, edge, seed) for seat, edge in enumerate(edges)
        ),
        wells=[int(well.central) for well in terrain.wells],
        spawns=draw_spawns(0, terrain, numbers, Stream(seed, "duel/embers")),
        bolts=[],
        heaps=[],
    )
    for seat, edge in enumerate(edges):
        world.side(seat)[0].bank += edge.handicap.head_start
    return world


def draw_spawns(after: int, terrain: Terrain, numbers: Numbers, chance: Stream) -> list[Spawn]:
    central = [index for index, well in enumerate(terrain.wells) if well.central]
    outer = [index for index, well in enumerate(terrain.wells) if not well.central]
    shortest, longest = (numbers.ember_interval + 1) // 2, numbers.ember_interval * 3 // 2
    spawns = []
    tick = after
    while (tick := tick + chance.between(shortest, longest)) < numbers.match_ticks:
        wells = central if chance.below(100) < numbers.central_percent else outer
        spawns.append(Spawn(tick, chance.choice(wells)))
    return spawns[::-1]


def _new_duelist(seat: int, terrain: Terrain, numbers: Numbers, edge: Edge, seed: str) -> Duelist:
    gate, chance = terrain.gates[seat], Stream(seed, f"duel/hearth/{terrain.side(seat)}")
    return Duelist(
        seat=seat,
        x=to_grains(gate.x),
        y=to_grains(gate.y),
        tile=tile_at(gate.x, gate.y),
        health=numbers.health,
        hearth=chance.choice(terrain.sites[seat]),
        ready_at={"bolt": 0, "blink": 0, "snare": 0, "ward": 0},
        edge=edge,
    )
