"""Build a seat's observation, field by field. Nothing is copied from the world and then deleted."""

from collections.abc import Container, Sequence

from msgspec import UNSET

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

_EVERYWHERE = range(COLUMNS * ROWS)


def observe(
    world: World, seat: int, events: Sequence[Witnessed], grants: frozenset[str]
) -> Observation:
    me, enemy, tick = world.duelists[seat], world.opponent(seat), world.tick
    lit = lit_for(world, me)
    in_sight = enemy.tile in lit and enemy.health and spots(world, me, enemy.tile)
    witnessed, heard = _noticed(events, seat) if events else ((), ())
    return Observation(
        _me(me, tick),
        me.bank,
        enemy.bank,
        Hearth(me.hearth.x, me.hearth.y, me.shielded_until > tick),
        _hearth(enemy, tick, lit) if me.found_enemy_hearth else None,
        (_enemy(enemy, tick),) if in_sight else (),
        _bolts(world, seat, lit) if world.bolts else (),
        _embers(world, lit),
        _snares(me, tick) if me.snares else (),
        _wards(me, enemy, lit) if me.wards or enemy.wards else (),
        witnessed,
        heard,
        _granted(world, me, enemy, grants) if grants else UNSET,
        tick=tick,
    )


def _granted(world: World, me: Duelist, enemy: Duelist, grants: frozenset[str]) -> Grants:
    tick, units = world.tick, "hidden_units" in grants
    standing = (_enemy(enemy, tick),) if units and enemy.health else ()
    return Grants(
        enemies=standing if units else None,
        bolts=_bolts(world, me.seat, _EVERYWHERE) if units else None,
        enemy_hearth=_hearth(enemy, tick, _EVERYWHERE) if units else None,
        enemy_snares=_snares(enemy, tick) if units else None,
        wards=_wards(me, enemy, _EVERYWHERE) if units else None,
        enemy_cooldowns=_cooldowns(enemy, tick) if "hidden_cooldowns" in grants else None,
        embers=_embers(world, _EVERYWHERE) if "hidden_items" in grants else None,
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
        _cooldowns(me, tick),
        Point(*aim(me, TILE)) if me.fires_at else None,
        me.fires_at and me.fires_at - tick,
        me.rooted_until - tick if me.rooted_until > tick else 0,
        me.protected_until - tick if me.protected_until > tick else 0,
        0 if me.health else me.respawn_at - tick,
        me.raiding,
    )


def _cooldowns(duelist: Duelist, tick: int) -> Cooldowns:
    bolt, blink, snare, ward = duelist.ready_at.values()
    return Cooldowns(
        bolt - tick if bolt > tick else 0,
        blink - tick if blink > tick else 0,
        snare - tick if snare > tick else 0,
        ward - tick if ward > tick else 0,
    )


def _enemy(enemy: Duelist, tick: int) -> Enemy:
    return Enemy(
        enemy.x // GRAINS,
        enemy.y // GRAINS,
        enemy.heading,
        enemy.health,
        enemy.carried,
        Point(*aim(enemy, TILE)) if enemy.fires_at else None,
        enemy.fires_at and enemy.fires_at - tick,
        enemy.rooted_until > tick,
        enemy.protected_until > tick,
    )


def _hearth(owner: Duelist, tick: int, lit: Container[int]) -> Hearth:
    x, y = owner.hearth.x, owner.hearth.y
    return Hearth(x, y, owner.shielded_until > tick if tile_at(x, y) in lit else None)


def _bolts(world: World, seat: int, lit: Container[int]) -> tuple[Bolt, ...]:
    bolts = [
        Bolt(
            bolt.x // GRAINS,
            bolt.y // GRAINS,
            divide(bolt.vx * TICK_RATE, GRAINS),
            divide(bolt.vy * TICK_RATE, GRAINS),
            bolt.seat == seat,
        )
        for bolt in world.bolts
        if tile_under(bolt.x, bolt.y) in lit
    ]
    return tuple(sorted(bolts))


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


def _wards(me: Duelist, enemy: Duelist, lit: Container[int]) -> tuple[Ward, ...]:
    wards = []
    for owner in me, enemy:
        for ward in owner.wards:
            if owner is me or tile_under(ward.x, ward.y) in lit:
                wards.append(Ward(ward.x // GRAINS, ward.y // GRAINS, owner is me))
    wards.sort()
    return tuple(wards)


def _noticed(events: Sequence[Witnessed], seat: int) -> tuple[tuple[Event, ...], tuple[Sound, ...]]:
    own = [event.percepts[seat] for event in events]
    return (
        tuple([percept for percept in own if isinstance(percept, Event)]),
        tuple([percept for percept in own if isinstance(percept, Sound)]),
    )
