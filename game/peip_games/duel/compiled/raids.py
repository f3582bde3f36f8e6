"""Hearths: banking at one's own, and raiding the opponent's."""

from peip_games.duel.compiled.jit import compiled, inlined
from peip_games.duel.compiled.news import happen
from peip_games.duel.compiled.world import ALARM, BANK, RAID, Record
from peip_games.duel.rules.geometry import GRAINS, TICK_RATE, to_grains


@inlined
def bank_and_raid(world: Record, numbers: Record) -> None:
    for seat in range(2):
        duelist = world.duelists[seat]
        if duelist.carried and _stands_at(numbers, duelist, duelist):
            _at_hearth(world, BANK, duelist, duelist, duelist.carried)
            duelist.bank += duelist.carried
            duelist.carried = 0
    for seat in range(2):
        if world.duelists[1 - seat].bank:
            _raid(world, numbers, world.duelists[seat], world.duelists[1 - seat])


@inlined
def _raid(world: Record, numbers: Record, raider: Record, owner: Record) -> None:
    room, open_to_raids = numbers.carry_limit - raider.carried, world.tick >= owner.shielded_until
    if not (_stands_at(numbers, raider, owner) and raider.health and room and open_to_raids):
        raider.raiding = 0
        return
    raider.raiding += 1
    if raider.raiding >= numbers.raid_ticks:
        loot = min(room, (owner.bank * numbers.raid_percent + 99) // 100)
        owner.bank -= loot
        owner.shielded_until = world.tick + numbers.raid_cooldown
        raider.carried += loot
        raider.raiding = 0
        _at_hearth(world, RAID, raider, owner, loot)
    elif raider.raiding % TICK_RATE == 1:
        _at_hearth(world, ALARM, raider, owner, 0)


@inlined
def _stands_at(numbers: Record, duelist: Record, owner: Record) -> bool:
    dx, dy = duelist.x // GRAINS - owner.hearth_x, duelist.y // GRAINS - owner.hearth_y
    return bool(dx * dx + dy * dy <= numbers.hearth_radius * numbers.hearth_radius)


@compiled
def _at_hearth(world: Record, kind: int, duelist: Record, owner: Record, count: int) -> None:
    happen(world, kind, duelist.seat, to_grains(owner.hearth_x), to_grains(owner.hearth_y), count)
