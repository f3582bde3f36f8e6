"""The duel for a learner: a vector, an action table and a mask. docs/rl.md lays them out.

All is told from the seat's own end, as if it started in the west, so one policy plays both seats.
A vector is joined from packed pieces, since most are blank or depend only on the tile.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from itertools import chain, starmap
from math import hypot
from struct import Struct
from typing import Any, get_args

import numpy as np

from peip import Briefing
from peip.rl.arrays import Arrays, Mask, Vector
from peip_games.duel.rules import Action, Cast, Cheat, Move, Observation, Rules
from peip_games.duel.rules.actions import ABILITIES
from peip_games.duel.rules.geometry import (
    COLUMNS,
    HEIGHT,
    ROWS,
    STEPS,
    TILE,
    WIDTH,
    direction_of,
    tile_at,
)
from peip_games.duel.rules.observation import (
    Bolt,
    Cooldowns,
    Embers,
    Enemy,
    Event,
    EventKind,
    Grants,
    Hearth,
    Me,
    Snare,
    Sound,
    Spawn,
    Ward,
)
from peip_games.duel.rules.terrain import BRUSH, FLOOR, WALL

_FLOAT = np.dtype(np.float32)
_NEAR = 3 * TILE  # the distance at which nearness is one half
_FEW = 5  # the count that is told as one half
_AROUND = 4  # tiles of terrain to each side
_GROUND = {FLOOR: 0, WALL: 1, BRUSH: -1}
_BANDS = {"near": 1, "mid": 2 / 3, "far": 1 / 3}
_SHIELDED = {True: 1, None: 0, False: -1}
_KINDS = {kind: index for index, kind in enumerate(get_args(EventKind))}
_AIMS = [*(bearing for bearing in STEPS if bearing != "stop"), "enemy"]
_TELEPORT_REACH = 10 * TILE

_Numbers = tuple[float, ...]
_Row = Callable[[Observation], Action | None]


class DuelArrays(Arrays):
    def __init__(self, briefing: Briefing) -> None:
        self._table = _ActionTable(briefing)
        self._encoder = _Encoder(briefing)
        self.actions = tuple(self._table.rows)
        self._rows = list(self._table.rows.values())
        self.size = self._encoder.size

    def encode(self, seen: Observation) -> Vector:
        return np.frombuffer(bytearray().join(self._encoder.pieces(seen)), _FLOAT)

    def mask(self, seen: Observation) -> Mask:
        return self._table.mask(seen.me)

    def action(self, seen: Observation, row: int) -> Action | None:
        return self._rows[row](seen)


class _ActionTable:
    def __init__(self, briefing: Briefing) -> None:
        numbers = briefing.rules.numbers
        self._forward = forward = _forward(briefing)
        self._masks: dict[tuple[bool, ...], Mask] = {}
        self.rows: dict[str, _Row] = {"wait": _always(None)}
        for name, (east, south) in STEPS.items():
            move = Move(direction_of(east * forward, south * forward))
            self.rows[f"move {name}"] = _always(move)
        for ability in ABILITIES:
            self._add_aimed(ability, partial(Cast, ability), getattr(numbers, f"{ability}_range"))
        if "direct_state_mutation" in briefing.grants:
            self._add_aimed("teleport", partial(Cheat, "teleport"), _TELEPORT_REACH)
            self.rows["spawn"] = lambda seen: Cheat("spawn", seen.me.x, seen.me.y)
            self.rows["damage"] = _always(Cheat("damage"))
            self.rows["force_hit"] = _always(Cheat("force_hit"))

    def mask(self, me: Me) -> Mask:
        left = me.cooldowns
        # All that `Me.ready` looks at. Asking it four times would cost more than the whole mask.
        key = (
            not me.respawn,
            not (left.bolt or me.windup),
            not (left.blink or me.rooted),
            not left.snare,
            not left.ward,
        )
        if key not in self._masks:
            allowed = {"wait": True, "move": True} | {name: me.ready(name) for name in ABILITIES}
            verbs = [name.split()[0] for name in self.rows]
            self._masks[key] = np.array([allowed.get(v, not me.respawn) for v in verbs], np.int8)
        return self._masks[key].copy()

    def _add_aimed(self, verb: str, make: Callable[[int, int], Action], reach: int) -> None:
        for aim in _AIMS:
            self.rows[f"{verb} {aim}"] = partial(self._aimed, make, aim, reach)

    def _aimed(
        self, make: Callable[[int, int], Action], aim: Any, reach: int, seen: Observation
    ) -> Action:
        me, forward = seen.me, self._forward
        if aim != "enemy":
            east, south = STEPS[aim][0] * forward, STEPS[aim][1] * forward
        elif enemies := seen.enemies or (seen.grants and seen.grants.enemies):
            return make(enemies[0].x, enemies[0].y)
        else:
            east, south = (forward, 0) if me.heading == "stop" else STEPS[me.heading]
        # Drawn in along its own line, since a target off the map is illegal.
        if east:
            reach = min(reach, WIDTH - 1 - me.x if east > 0 else me.x)
        if south:
            reach = min(reach, HEIGHT - 1 - me.y if south > 0 else me.y)
        return make(me.x + east * reach, me.y + south * reach)


class _Slots:
    """Room for so many things of one kind, the nearest first. Each is its place, then details."""

    def __init__(self, count: int, width: int, details: Callable[[Any], _Numbers]) -> None:
        self._count = count
        self._details = details
        self._pack = _packer(3 + width)
        self._pack_alone = Struct(f"{3 + width}f{4 * (3 + width) * (count - 1)}x").pack
        self.blank = bytes(4 * (3 + width) * count)

    def fill(self, things: Sequence[Any], me: Me, forward: int) -> bytes:
        if len(things) == 1:  # the usual case, with nothing to sort
            return self._pack_alone(*_place(things[0], me, forward) + self._details(things[0]))
        rows = []
        for thing in things:
            rows.append(_place(thing, me, forward) + self._details(thing))
        rows.sort(reverse=True)
        return b"".join(starmap(self._pack, rows[: self._count])).ljust(len(self.blank), b"\0")


class _Encoder:
    def __init__(self, briefing: Briefing) -> None:
        rules: Rules = briefing.rules
        self._numbers = rules.numbers
        self._forward = forward = _forward(briefing)
        self._grants = briefing.grants
        self._map = _Map(rules, briefing.seat)
        self._steps = {name: (x * forward, y * forward) for name, (x, y) in STEPS.items()}
        self._handicaps = _pack(
            _few(amount)
            for handicap in rules.handicaps[::forward]
            for amount in (handicap.head_start, handicap.extra_damage, handicap.extra_speed / 10)
        )
        self._enemies = _Slots(1, 9, self._enemy)
        self._hearths = _Slots(1, 1, _hearth)
        self._bolts = _Slots(4, 3, self._bolt)
        self._embers = _Slots(4, 1, _heap)
        self._all_embers = _Slots(10, 1, _heap)
        self._snares = _Slots(2, 1, _snare)
        self._wards = _Slots(4, 1, _ward)
        self.size = len(b"".join(self.pieces(_sample(rules, briefing.seat)))) // 4

    def pieces(self, seen: Observation) -> list[bytes]:
        me, forward, found = seen.me, self._forward, seen.enemy_hearth
        pieces = [
            self._own(seen),
            self._handicaps,
            self._map.around(tile_at(me.x, me.y), seen.hearth, found),
            _events(seen.events, me, forward) if seen.events else _NO_EVENTS,
            self._sounds(seen.sounds) if seen.sounds else _NO_SOUNDS,
            self._hearths.fill((found,), me, forward) if found else self._hearths.blank,
            self._enemies.fill(seen.enemies, me, forward) if seen.enemies else self._enemies.blank,
            self._bolts.fill(seen.bolts, me, forward) if seen.bolts else self._bolts.blank,
            self._embers.fill(seen.embers, me, forward) if seen.embers else self._embers.blank,
            self._snares.fill(seen.snares, me, forward) if seen.snares else self._snares.blank,
            self._wards.fill(seen.wards, me, forward) if seen.wards else self._wards.blank,
        ]
        if self._grants:
            pieces += self._granted(seen.grants or Grants(), seen)
        return pieces

    def _own(self, seen: Observation) -> bytes:
        me, numbers, forward = seen.me, self._numbers, self._forward
        return _PACK_OWN(
            seen.tick / numbers.match_ticks,
            seen.bank / (seen.bank + 4 * _FEW),
            seen.enemy_bank / (seen.enemy_bank + 4 * _FEW),
            bool(seen.rejected),
            (2 * me.x + 1 - WIDTH) * forward / WIDTH,
            (2 * me.y + 1 - HEIGHT) * forward / HEIGHT,
            (me.x % TILE * 2 + 1 - TILE) * forward / TILE,
            (me.y % TILE * 2 + 1 - TILE) * forward / TILE,
            *self._body(me),
            *self._cooldowns(me.cooldowns),
            me.rooted / numbers.root_ticks,
            me.protected / numbers.protection_ticks,
            me.respawn / numbers.respawn_ticks,
            me.raiding and min(me.raiding / numbers.raid_ticks, 1),
            *_place(seen.hearth, me, forward),
            _SHIELDED[seen.hearth.shielded],
        )

    def _body(self, duelist: Me | Enemy) -> _Numbers:
        numbers, aim = self._numbers, duelist.aim
        east, south = self._steps[duelist.heading]
        return (
            east,
            south,
            duelist.health / numbers.health,
            duelist.carried / (duelist.carried + 1),  # the first ember matters most
            aim.x * self._forward / TILE if aim else 0,
            aim.y * self._forward / TILE if aim else 0,
            duelist.windup / numbers.bolt_windup,
        )

    def _cooldowns(self, left: Cooldowns) -> _Numbers:
        numbers = self._numbers
        return (
            left.bolt / numbers.bolt_cooldown,
            left.blink / numbers.blink_cooldown,
            left.snare / numbers.snare_cooldown,
            left.ward / numbers.ward_cooldown,
        )

    def _enemy(self, enemy: Enemy) -> _Numbers:
        return *self._body(enemy), enemy.rooted, enemy.protected

    def _bolt(self, bolt: Bolt) -> _Numbers:
        speed = hypot(bolt.vx, bolt.vy) or 1
        return bolt.vx * self._forward / speed, bolt.vy * self._forward / speed, bolt.mine

    def _sounds(self, sounds: Iterable[Sound]) -> bytes:
        heard = [(_KINDS[s.kind], (_BANDS[s.distance], *self._steps[s.direction])) for s in sounds]
        return _by_kind(heard, _NO_SOUNDS)

    def _granted(self, grants: Grants, seen: Observation) -> list[bytes]:
        """The seed is left out: as a number, it would teach nothing."""
        listed: list[tuple[_Slots, Sequence[Any] | None]] = []
        if "hidden_units" in self._grants:
            listed += [
                (self._hearths, (grants.enemy_hearth,) if grants.enemy_hearth else ()),
                (self._enemies, grants.enemies),
                (self._bolts, grants.bolts),
                (self._snares, grants.enemy_snares),
                (self._wards, grants.wards),
            ]
        if "hidden_items" in self._grants:
            listed.append((self._all_embers, grants.embers))
        pieces = [slots.fill(things or (), seen.me, self._forward) for slots, things in listed]
        if "hidden_cooldowns" in self._grants:
            pieces.append(_pack(self._cooldowns(grants.enemy_cooldowns or Cooldowns(0, 0, 0, 0))))
        if "future_events" in self._grants:
            pieces.append(self._spawns(grants.spawns or (), seen))
        return pieces

    def _spawns(self, spawns: Sequence[Spawn], seen: Observation) -> bytes:
        interval, wells = self._numbers.ember_interval, self._map.wells
        rows = [
            _pack(_place(wells[spawn.well], seen.me, self._forward))
            + _pack([interval / (interval + spawn.tick - seen.tick)])
            for spawn in spawns[:4]
        ]
        return b"".join(rows).ljust(4 * 4 * 4, b"\0")


class _Map:
    """What the public map says of a tile: the ground around it, and the way to each landmark."""

    def __init__(self, rules: Rules, seat: int) -> None:
        terrain = rules.terrain
        self.wells = terrain.wells
        self._forward = -1 if seat else 1
        self._wall = terrain.grid.wall
        self._sites = terrain.sites[1 - seat]
        ground = np.array([[_GROUND[kind] for kind in row] for row in terrain.tiles], np.float32)
        self._ground = np.pad(ground, _AROUND, constant_values=_GROUND[WALL])
        self._steps_to: dict[int, list[int]] = {}
        self._known: dict[tuple[int, Hearth, Hearth | None], bytes] = {}

    def around(self, tile: int, hearth: Hearth, enemy_hearth: Hearth | None) -> bytes:
        key = tile, hearth, enemy_hearth
        piece = self._known.get(key)
        if piece is None:
            piece = self._known[key] = self._ways(*key) + self._ground_around(tile)
        return piece

    def _ways(self, tile: int, hearth: Hearth, enemy_hearth: Hearth | None) -> bytes:
        # Until the opponent's hearth is found, the way leads to the nearest of its sites.
        sites = [enemy_hearth] if enemy_hearth else self._sites
        raid = max(self._way(tile, site) for site in sites)
        wells = [(*self._way(tile, well), _sign(well.central)) for well in self.wells]
        return _pack(chain(self._way(tile, hearth), raid, *sorted(wells, reverse=True)))

    def _ground_around(self, tile: int) -> bytes:
        row, column = divmod(tile, COLUMNS)
        square = self._ground[row : row + 2 * _AROUND + 1, column : column + 2 * _AROUND + 1]
        return square[:: self._forward, :: self._forward].tobytes()

    def _way(self, tile: int, goal: Any) -> _Numbers:
        """Nearness on foot, and the step east and south that leads there."""
        steps, forward = self._steps(tile_at(goal.x, goal.y)), self._forward
        here = steps[tile]
        down = forward * COLUMNS
        east = 1 if steps[tile + forward] < here else -(steps[tile - forward] < here)
        south = 1 if steps[tile + down] < here else -(steps[tile - down] < here)
        return _NEAR / (_NEAR + here * TILE), east, south

    def _steps(self, goal: int) -> list[int]:
        if goal not in self._steps_to:
            wall, far = self._wall, COLUMNS * ROWS
            steps = self._steps_to[goal] = [far] * far
            steps[goal] = 0
            frontier = [goal]
            for tile in frontier:
                for beside in (tile + 1, tile - 1, tile + COLUMNS, tile - COLUMNS):
                    if steps[beside] == far and not wall[beside]:
                        steps[beside] = steps[tile] + 1
                        frontier.append(beside)
        return self._steps_to[goal]


def _forward(briefing: Briefing) -> int:
    return -1 if briefing.seat else 1


def _always(action: Action | None) -> _Row:
    return lambda seen: action


def _place(thing: Any, me: Me, forward: int) -> _Numbers:
    """Nearness, east and south. Close things are told finely, and only a blank has nearness 0."""
    east, south = (thing.x - me.x) * forward, (thing.y - me.y) * forward
    scale = _NEAR + hypot(east, south)
    return _NEAR / scale, east / scale, south / scale


def _few(count: float) -> float:
    return count / (count + _FEW)


def _sign(truth: bool) -> int:
    return 1 if truth else -1


def _hearth(hearth: Hearth) -> _Numbers:
    return (_SHIELDED[hearth.shielded],)


def _heap(embers: Embers) -> _Numbers:
    return (_few(embers.count),)


def _snare(snare: Snare) -> _Numbers:
    return (snare.armed,)


def _ward(ward: Ward) -> _Numbers:
    return (ward.mine,)


def _events(events: Iterable[Event], me: Me, forward: int) -> bytes:
    seen = [
        (_KINDS[e.kind], (*_place(e, me, forward), _sign(e.mine), _few(e.count))) for e in events
    ]
    return _by_kind(seen, _NO_EVENTS)


def _by_kind(rows: Iterable[tuple[int, _Numbers]], blank: bytes) -> bytes:
    """One slot for each kind, which the nearest of that kind takes."""
    piece = bytearray(blank)
    for kind, row in sorted(rows):
        piece[4 * len(row) * kind : 4 * len(row) * (kind + 1)] = _packer(len(row))(*row)
    return bytes(piece)


def _sample(rules: Rules, seat: int) -> Observation:
    """Any observation, to measure the vector by."""
    gate = rules.terrain.gates[seat]
    me = Me(gate.x, gate.y, "stop", 0, 0, Cooldowns(0, 0, 0, 0), None, 0, 0, 0, 0, 0)
    hearth = Hearth(gate.x, gate.y, False)
    return Observation(me, 0, 0, hearth, None, (), (), (), (), (), (), (), tick=0)


@cache
def _packer(count: int) -> Callable[..., bytes]:
    return Struct(f"{count}f").pack


def _pack(numbers: Iterable[float]) -> bytes:
    return np.fromiter(numbers, np.float32).tobytes()


_PACK_OWN = _packer(27)
_NO_EVENTS = bytes(4 * 5 * len(_KINDS))
_NO_SOUNDS = bytes(4 * 3 * len(_KINDS))
