"""An observation as a vector. It is joined from pieces, most of them blank or known by tile."""

from collections.abc import Iterable, Sequence
from math import hypot
from typing import Any, ClassVar, get_args

from peip import Briefing
from peip_games.duel.arrays.map_features import MapFeatures
from peip_games.duel.arrays.packing import FEW, Row, Slots, by_kind, few, pack, packer, place, sign
from peip_games.duel.rules import Observation, Rules
from peip_games.duel.rules.geometry import HEIGHT, STEPS, TILE, WIDTH, tile_at
from peip_games.duel.rules.observation import (
    Bolt,
    Cooldowns,
    Event,
    EventKind,
    Figure,
    Grants,
    Hearth,
    Me,
    Sound,
    Spawn,
)

_BANDS = {"near": 1, "mid": 2 / 3, "far": 1 / 3}
_SHIELDED = {True: 1, None: 0, False: -1}
_PACK_OWN = packer(27)
NO_COOLDOWNS = Cooldowns(0, 0, 0, 0)


class Encoder:
    kinds: ClassVar[Sequence[str]] = get_args(EventKind)  # of events and sounds

    def __init__(self, briefing: Briefing) -> None:
        rules: Rules = briefing.rules
        seat, a_side = briefing.seat, len(rules.terrain.gates) // 2
        self._gate = rules.terrain.gates[seat]
        self._numbers = rules.numbers
        self._forward = forward = rules.terrain.forward(seat)
        self._grants = briefing.grants
        self._map = MapFeatures(rules, seat)
        self._steps = {name: (x * forward, y * forward) for name, (x, y) in STEPS.items()}
        self._handicaps = handicaps(rules, seat)
        self._kinds = {kind: index for index, kind in enumerate(self.kinds)}
        self._no_events = bytes(4 * 5 * len(self.kinds))
        self._no_sounds = bytes(4 * 3 * len(self.kinds))
        self._enemies = Slots(a_side, 9, self._figure)
        self._hearths = Slots(1, 1, lambda hearth: (_SHIELDED[hearth.shielded],))
        self._bolts = Slots(4, 3, self._bolt)
        self._embers = Slots(4, 1, lambda heap: (few(heap.count),))
        self._all_embers = Slots(10, 1, lambda heap: (few(heap.count),))
        self._snares = Slots(2, 1, lambda snare: (snare.armed,))
        self._wards = Slots(4, 1, lambda ward: (ward.mine,))

    def sample(self) -> Observation:
        """Any observation, to measure the vector by."""
        x, y = self._gate.x, self._gate.y
        me = Me(x, y, "stop", 0, 0, NO_COOLDOWNS, None, 0, 0, 0, 0, 0)
        return Observation(me, 0, 0, Hearth(x, y, False), None, (), (), (), (), (), (), (), tick=0)

    def pieces(self, seen: Any) -> list[bytes]:
        """Those that a fair seat has."""
        me, forward, found = seen.me, self._forward, seen.enemy_hearth
        return [
            self._own(seen),
            self._handicaps,
            self._map.around(tile_at(me.x, me.y), seen.hearth, found),
            self._events(seen.events, me) if seen.events else self._no_events,
            self._sounds(seen.sounds) if seen.sounds else self._no_sounds,
            self._hearths.fill((found,), me, forward) if found else self._hearths.blank,
            self._enemies.fill(seen.enemies, me, forward) if seen.enemies else self._enemies.blank,
            self._bolts.fill(seen.bolts, me, forward) if seen.bolts else self._bolts.blank,
            self._embers.fill(seen.embers, me, forward) if seen.embers else self._embers.blank,
            self._snares.fill(seen.snares, me, forward) if seen.snares else self._snares.blank,
            self._wards.fill(seen.wards, me, forward) if seen.wards else self._wards.blank,
        ]

    def granted(self, seen: Any) -> list[bytes]:
        """Those that follow them. The seed is left out: as a number, it would teach nothing."""
        grants: Grants = seen.grants or Grants()
        listed: list[tuple[Slots, Sequence[Any] | None]] = []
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
            pieces += [pack(self._cooldowns(each)) for each in self._others_cooldowns(seen)]
        if "future_events" in self._grants:
            pieces.append(self._spawns(grants.spawns or (), self._numbers.ember_interval, seen))
        return pieces

    def _own(self, seen: Observation) -> bytes:
        me, numbers, forward = seen.me, self._numbers, self._forward
        return _PACK_OWN(
            seen.tick / numbers.match_ticks,
            seen.bank / (seen.bank + 4 * FEW),
            seen.enemy_bank / (seen.enemy_bank + 4 * FEW),
            bool(seen.rejected),
            (2 * me.x + 1 - WIDTH) * forward / WIDTH,
            (2 * me.y + 1 - HEIGHT) * forward / HEIGHT,
            (me.x % TILE * 2 + 1 - TILE) * forward / TILE,
            (me.y % TILE * 2 + 1 - TILE) * forward / TILE,
            *self._body(me),
            *self._cooldowns(me.cooldowns),
            me.rooted / numbers.root_ticks,
            me.protected / numbers.protection_ticks,
            me.respawn and min(me.respawn / numbers.respawn_ticks, 1),
            me.raiding and min(me.raiding / numbers.raid_ticks, 1),
            *place(seen.hearth, me, forward),
            _SHIELDED[seen.hearth.shielded],
        )

    def _body(self, duelist: Me | Figure) -> Row:
        numbers, aim = self._numbers, duelist.aim
        east, south = self._steps[duelist.heading]
        return (
            east,
            south,
            duelist.health / numbers.health,
            duelist.carried / (duelist.carried + 1),  # the first ember matters most
            aim.x * self._forward / TILE if aim else 0,
            aim.y * self._forward / TILE if aim else 0,
            duelist.windup and min(duelist.windup / numbers.bolt_windup, 1),
        )

    def _cooldowns(self, left: Cooldowns) -> Row:
        numbers = self._numbers
        return (
            min(left.bolt / numbers.bolt_cooldown, 1),  # a rule shift can lengthen it
            min(left.blink / numbers.blink_cooldown, 1),
            left.snare / numbers.snare_cooldown,
            left.ward / numbers.ward_cooldown,
        )

    def _others_cooldowns(self, seen: Any) -> Sequence[Cooldowns]:
        return ((seen.grants and seen.grants.enemy_cooldowns) or NO_COOLDOWNS,)

    def _figure(self, figure: Figure) -> Row:
        return *self._body(figure), figure.rooted, figure.protected

    def _bolt(self, bolt: Bolt) -> Row:
        speed = hypot(bolt.vx, bolt.vy) or 1
        return bolt.vx * self._forward / speed, bolt.vy * self._forward / speed, bolt.mine

    def _events(self, events: Iterable[Event], me: Me) -> bytes:
        kinds, forward = self._kinds, self._forward
        seen = [
            (kinds[e.kind], (*place(e, me, forward), sign(e.mine), few(e.count))) for e in events
        ]
        return by_kind(seen, self._no_events)

    def _sounds(self, sounds: Iterable[Sound]) -> bytes:
        kinds, steps = self._kinds, self._steps
        heard = [(kinds[s.kind], (_BANDS[s.distance], *steps[s.direction])) for s in sounds]
        return by_kind(heard, self._no_sounds)

    def _spawns(self, spawns: Sequence[Spawn], interval: int, seen: Observation) -> bytes:
        rows = [
            pack(place(self._map.wells[spawn.well], seen.me, self._forward))
            + pack([interval / (interval + spawn.tick - seen.tick)])
            for spawn in spawns[:4]
        ]
        return b"".join(rows).ljust(4 * 4 * 4, b"\0")


def handicaps(rules: Rules, seat: int) -> bytes:
    """The seat's, and that of the opponent who starts opposite."""
    return pack(
        few(amount)
        for handicap in (rules.handicaps[seat], rules.handicaps[rules.terrain.opposite(seat)])
        for amount in (handicap.head_start, handicap.extra_damage, handicap.extra_speed / 10)
    )
