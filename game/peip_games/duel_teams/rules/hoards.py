"""Hoards: they appear in the outer wells, and open only for two partners together."""

from bisect import insort

from peip_games.duel.rules.geometry import GRAINS, to_grains
from peip_games.duel.rules.world import Happening
from peip_games.duel_teams.rules.world import FIRST_SEATS, TeamWorld


def appear_and_open(world: TeamWorld, news: list[Happening]) -> None:
    if world.hoard_spawns and world.hoard_spawns[-1].tick <= world.tick:
        well = world.hoard_spawns.pop().well
        if well not in world.hoards:
            insort(world.hoards, well)
    for index in tuple(world.hoards):
        place = world.terrain.wells[index]
        x, y = to_grains(place.x), to_grains(place.y)
        openers = [seat for seat in FIRST_SEATS if _both_stand_at(world, seat, x, y)]
        if openers:
            world.hoards.remove(index)
        for seat in openers:
            share = world.numbers.hoard_embers // len(openers)
            world.duelists[seat].bank += share
            news.append(Happening("hoard", seat, x, y, share))


def _both_stand_at(world: TeamWorld, seat: int, x: int, y: int) -> bool:
    reach = world.numbers.hoard_radius * GRAINS
    for duelist in world.side(seat):
        if (duelist.x - x) ** 2 + (duelist.y - y) ** 2 > reach * reach or not duelist.health:
            return False
    return True
