"""Build a seat's observation, field by field. Nothing is copied from the world and then deleted."""

from collections.abc import Container, Iterable, Sequence
from typing import TypeVar

from msgspec import UNSET

from peip.encoding import encode
from peip_games.duel.host.senses import Witnessed
from peip_games.duel.rules.bolts import aim
from peip_games.duel.rules.geometry import (
    COLUMNS,
    GRAINS,
    ROWS,
    TICK_RATE,
    TILE,
    Point,
    divide,
    tile_at,
    tile_under,
)
from peip_games.duel.rules.observation import (
    Bolt,
    Cooldowns,
    Embers,
    Enemy,
    Event,
    Figure,
    Grants,
    Hearth,
    Me,
    Observation,
    Snare,
    Sound,
    Ward,
)
from peip_games.duel.rules.sight import lit_for, spots
from peip_games.duel.rules.world import Duelist, World

EVERYWHERE = range(COLUMNS * ROWS)
AnyFigure = TypeVar("AnyFigure", bound=Figure)


def observe(
    world: World, seat: int, events: Sequence[Witnessed], grants: frozenset[str]
) -> Observation:
    """Of the seat and its opponents. `events` has none of a partner's."""
    me, opponents, tick = world.duelists[seat], world.opponents(seat), world.tick
    theirs, lit = opponents[0], lit_for(world, me)
    own = world.duelists[0 if theirs.seat else len(opponents)]
    in_sight, any_wards = [], me.wards
    for each in opponents:
        any_wards = any_wards or each.wards
        if each.tile in lit and each.health and spots(world, me, each.tile):
            in_sight.append(each)
    witnessed, heard = noticed(events, seat) if events else ((), ())
    return Observation(
        _me(me, tick),
        own.bank,
        theirs.bank,
        Hearth(me.hearth.x, me.hearth.y, own.shielded_until > tick),
        _hearth(theirs, tick, lit) if me.found_enemy_hearth else None,
        _enemies(in_sight, tick) if in_sight else (),
        bolts(world, me, (me, *opponents), lit) if world.bolts else (),
        _embers(world, lit),
        _snares(me, tick) if me.snares else (),
        wards(me, (me, *opponents), lit) if any_wards else (),
        witnessed,
        heard,
        _granted(world, me, grants) if grants else UNSET,
        tick=tick,
    )


def _granted(world: World, me: Duelist, grants: frozenset[str]) -> Grants:
    tick, units, opponents = world.tick, "hidden_units" in grants, world.opponents(me.seat)
    first, owners = opponents[0], (me, *opponents)
    return Grants(
        enemies=_enemies([each for each in opponents if each.health], tick) if units else None,
        bolts=bolts(world, me, owners, EVERYWHERE) if units else None,
        enemy_hearth=_hearth(first, tick, EVERYWHERE) if units else None,
        enemy_snares=tuple(s for each in opponents for s in _snares(each, tick)) if units else None,
        wards=wards(me, owners, EVERYWHERE) if units else None,
        enemy_cooldowns=cooldowns(first, tick) if "hidden_cooldowns" in grants else None,
        embers=_embers(world, EVERYWHERE) if "hidden_items" in grants else None,
        spawns=tuple(reversed(world.spawns)) if "future_events" in grants else None,
        seed=world.seed if "rng_seed" in grants else None,
    )


def _me(me: Duelist, tick: int) -> Me:
    return Me(
        me.x // GRAINS,
        me.y // GRAINS,
        me.heading,
        me.health,
        me.carried,
        cooldowns(me, tick),
        Point(*aim(me, TILE)) if me.fires_at else None,
        me.fires_at and me.fires_at - tick,
        me.rooted_until - tick if me.rooted_until > tick else 0,
        me.protected_until - tick if me.protected_until > tick else 0,
        0 if me.health else me.respawn_at - tick,
        me.raiding,
    )


def cooldowns(duelist: Duelist, tick: int) -> Cooldowns:
    bolt, blink, snare, ward = duelist.ready_at.values()
    return Cooldowns(
        bolt - tick if bolt > tick else 0,
        blink - tick if blink > tick else 0,
        snare - tick if snare > tick else 0,
        ward - tick if ward > tick else 0,
    )


def _enemies(duelists: Sequence[Duelist], tick: int) -> tuple[Enemy, ...]:
    enemies = [figure(Enemy, each, tick) for each in duelists]
    return tuple(sorted(enemies, key=encode) if len(enemies) > 1 else enemies)


def figure(kind: type[AnyFigure], duelist: Duelist, tick: int) -> AnyFigure:
    return kind(
        duelist.x // GRAINS,
        duelist.y // GRAINS,
        duelist.heading,
        duelist.health,
        duelist.carried,
        Point(*aim(duelist, TILE)) if duelist.fires_at else None,
        duelist.fires_at and duelist.fires_at - tick,
        duelist.rooted_until > tick,
        duelist.protected_until > tick,
    )


def _hearth(owner: Duelist, tick: int, lit: Container[int]) -> Hearth:
    x, y = owner.hearth.x, owner.hearth.y
    return Hearth(x, y, owner.shielded_until > tick if tile_at(x, y) in lit else None)


def bolts(
    world: World, me: Duelist, owners: Iterable[Duelist], lit: Container[int]
) -> tuple[Bolt, ...]:
    in_sight = [
        Bolt(
            bolt.x // GRAINS,
            bolt.y // GRAINS,
            divide(bolt.vx * TICK_RATE, GRAINS),
            divide(bolt.vy * TICK_RATE, GRAINS),
            owner is me,
        )
        for owner in owners
        for bolt in world.bolts
        if bolt.seat == owner.seat and tile_under(bolt.x, bolt.y) in lit
    ]
    return tuple(sorted(in_sight))


def _embers(world: World, lit: Container[int]) -> tuple[Embers, ...]:
    embers = []
    for tile, index in world.terrain.grid.well_tiles:
        if tile in lit and world.wells[index]:
            well = world.terrain.wells[index]
            embers.append(Embers(well.x, well.y, world.wells[index]))
    for heap in world.heaps:
        if tile_under(heap.x, heap.y) in lit:
            embers.append(Embers(heap.x // GRAINS, heap.y // GRAINS, heap.count))
    embers.sort()
    return tuple(embers)


def _snares(owner: Duelist, tick: int) -> tuple[Snare, ...]:
    return tuple([Snare(s.x // GRAINS, s.y // GRAINS, tick >= s.armed_at) for s in owner.snares])


def wards(me: Duelist, owners: Iterable[Duelist], lit: Container[int]) -> tuple[Ward, ...]:
    known = []
    for owner in owners:
        for ward in owner.wards:
            if owner is me or tile_under(ward.x, ward.y) in lit:
                known.append(Ward(ward.x // GRAINS, ward.y // GRAINS, owner is me))
    known.sort()
    return tuple(known)


def noticed(events: Sequence[Witnessed], seat: int) -> tuple[tuple[Event, ...], tuple[Sound, ...]]:
    own = [event.percepts[seat] for event in events]
    return (
        tuple([percept for percept in own if isinstance(percept, Event)]),
        tuple([percept for percept in own if isinstance(percept, Sound)]),
    )
