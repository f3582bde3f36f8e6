"""The four abilities, and the snares and wards that they leave behind."""

from peip_games.duel.compiled.jit import compiled, inlined
from peip_games.duel.compiled.movement import look_for_hearth, place
from peip_games.duel.compiled.news import happen
from peip_games.duel.compiled.terrain import fits
from peip_games.duel.compiled.world import BLINK, BOLT, CAST_NEWS, LAND, SNARE, SPRUNG, Record
from peip_games.duel.rules.casts import LANDING_STRIDE
from peip_games.duel.rules.geometry import GRAINS, divide, length, to_grains
from peip_games.duel.rules.terrain import inside_the_ring


@compiled
def cast(world: Record, numbers: Record, caster: Record, action: Record) -> None:
    tick = world.tick
    happen(world, CAST_NEWS[action.verb], caster.seat, caster.x, caster.y, 0)
    if action.verb == BOLT:
        cooldown = numbers.bolt_cooldown
        caster.target_x, caster.target_y = action.x, action.y
        caster.fires_at = tick + numbers.bolt_windup
    elif action.verb == BLINK:
        cooldown = numbers.blink_cooldown
        x, y = _landing(world, caster, action, numbers.blink_range)
        place(world, numbers, caster, x, y)
        happen(world, LAND, caster.seat, x, y, 0)
    elif action.verb == SNARE:
        cooldown = numbers.snare_cooldown
        x, y = _landing(world, caster, action, numbers.snare_range)
        if caster.snare_count == numbers.snare_limit:
            caster.snare_count = _without(caster.snares, caster.snare_count, 0)
        laid = caster.snares[caster.snare_count]
        laid.x, laid.y, laid.tick = x, y, tick + numbers.snare_arming
        caster.snare_count += 1
    else:
        cooldown = numbers.ward_cooldown
        x, y = _landing(world, caster, action, numbers.ward_range)
        if caster.ward_count == numbers.ward_limit:
            caster.ward_count = _without(caster.wards, caster.ward_count, 0)
        planted = caster.wards[caster.ward_count]
        planted.x, planted.y, planted.tick = x, y, tick + numbers.ward_ticks
        caster.ward_count += 1
        look_for_hearth(world, numbers, caster)
    caster.ready_at[action.verb] = tick + cooldown


@compiled
def _landing(world: Record, caster: Record, action: Record, reach: int) -> tuple[int, int]:
    dx, dy = to_grains(action.x) - caster.x, to_grains(action.y) - caster.y
    distance = length(dx, dy)
    for along in range(min(distance, reach * GRAINS), 0, -LANDING_STRIDE):
        x, y = caster.x + divide(dx * along, distance), caster.y + divide(dy * along, distance)
        if (x, y) == inside_the_ring(x, y) and fits(world, x, y):
            return x, y
    return caster.x, caster.y


@compiled
def _without(traps: Record, count: int, gone: int) -> int:
    for index in range(gone, count - 1):
        traps[index] = traps[index + 1]
    return count - 1


@inlined
def tend_snares_and_wards(world: Record, numbers: Record) -> None:
    tick, reach = world.tick, numbers.snare_radius * GRAINS
    for seat in range(2):
        owner, victim = world.duelists[seat], world.duelists[1 - seat]
        while owner.ward_count and owner.wards[0].tick <= tick:
            owner.ward_count, owner.looked = _without(owner.wards, owner.ward_count, 0), 0
        if not victim.health or tick < max(victim.protected_until, victim.rooted_until):
            continue
        for index in range(owner.snare_count):
            snare = owner.snares[index]
            dx, dy = snare.x - victim.x, snare.y - victim.y
            if dx * dx + dy * dy <= reach * reach and tick >= snare.tick:
                victim.rooted_until = tick + numbers.root_ticks
                happen(world, SPRUNG, victim.seat, snare.x, snare.y, 0)
                owner.snare_count = _without(owner.snares, owner.snare_count, index)
                break
