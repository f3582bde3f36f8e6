"""Hearths: banking at one's own, and raiding the opponent's."""

from peip_games.duel.rules.embers import room
from peip_games.duel.rules.geometry import GRAINS, TICK_RATE, Point, to_grains
from peip_games.duel.rules.observation import EventKind
from peip_games.duel.rules.world import Duelist, Happening, World


def bank_and_raid(world: World, news: list[Happening]) -> None:
    for duelist in world.duelists:
        if duelist.carried and _stands_on(world, duelist, duelist.hearth):
            news.append(_at_hearth("bank", duelist, duelist.hearth, duelist.carried))
            world.side(duelist.seat)[0].bank += duelist.carried
            duelist.carried = 0
    duelists, half = world.duelists, len(world.duelists) // 2  # `opponent` is slow for every tick
    for duelist in duelists:
        if (owner := duelists[half if duelist.seat < half else 0]).bank:
            _raid(world, duelist, owner, news)


def _raid(world: World, raider: Duelist, owner: Duelist, news: list[Happening]) -> None:
    numbers = world.numbers
    if not (
        _stands_on(world, raider, owner.hearth)
        and raider.health
        and room(world, raider)
        and world.tick >= owner.shielded_until
    ):
        raider.raiding = 0
        return
    raider.raiding += 1
    if raider.raiding >= numbers.raid_ticks:
        loot = min(room(world, raider), (owner.bank * numbers.raid_percent + 99) // 100)
        owner.bank -= loot
        owner.shielded_until = world.tick + numbers.raid_cooldown
        raider.carried += loot
        for each in world.side(raider.seat):
            each.raiding = 0
        news.append(_at_hearth("raid", raider, owner.hearth, loot))
    elif raider.raiding % TICK_RATE == 1:
        news.append(_at_hearth("alarm", raider, owner.hearth, 0))


def _stands_on(world: World, duelist: Duelist, hearth: Point) -> bool:
    dx, dy = duelist.x // GRAINS - hearth.x, duelist.y // GRAINS - hearth.y
    return dx * dx + dy * dy <= world.numbers.hearth_radius**2


def _at_hearth(kind: EventKind, duelist: Duelist, hearth: Point, count: int) -> Happening:
    return Happening(kind, duelist.seat, to_grains(hearth.x), to_grains(hearth.y), count)
