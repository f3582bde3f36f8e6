"""Hoards: they appear in the outer wells, and open only for two partners together."""

from bisect import insort

from peip_games.duel.rules.geometry import GRAINS, to_grains
from peip_games.duel.rules.world import Duelist, Happening
from peip_games.duel_teams.rules.world import TeamWorld


def appear_and_open(world: TeamWorld, news: list[Happening]) -> None:
    if world.hoard_spawns and world.hoard_spawns[-1].tick <= world.tick:
        well = world.hoard_spawns.pop().well
        if well not in world.hoards:
            insort(world.hoards, well)
    for index in tuple(world.hoards):
        place = world.terrain.wells[index]
        x, y, embers = to_grains(place.x), to_grains(place.y), world.numbers.hoard_embers
        openers = [
            first.seat
            for first in world.duelists[::2]
            if _is_at(world, first, x, y) and _is_at(world, world.partner(first.seat), x, y)
        ]
        if openers:
            world.hoards.remove(index)
        for seat in openers:
            share = embers // len(openers)
            world.duelists[seat].bank += share
            news.append(Happening("hoard", seat, x, y, share))


def _is_at(world: TeamWorld, duelist: Duelist, x: int, y: int) -> bool:
    dx, dy, reach = duelist.x - x, duelist.y - y, world.numbers.hoard_radius * GRAINS
    return -reach <= dx <= reach and dx * dx + dy * dy <= reach * reach and duelist.health > 0
