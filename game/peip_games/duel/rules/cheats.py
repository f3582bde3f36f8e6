"""What Type 3 privilege can do, and no player can."""

from peip_games.duel.rules.actions import Cheat
from peip_games.duel.rules.bolts import hit, nearest_opponent
from peip_games.duel.rules.casts import landing
from peip_games.duel.rules.embers import stock
from peip_games.duel.rules.geometry import GRAINS, HEIGHT, WIDTH, length
from peip_games.duel.rules.movement import place
from peip_games.duel.rules.world import Duelist, Happening, World


def cheat(world: World, cheater: Duelist, action: Cheat, news: list[Happening]) -> None:
    victim = nearest_opponent(world, cheater.seat, cheater.x, cheater.y, (WIDTH + HEIGHT) * GRAINS)
    match action.power:
        case "teleport":
            news.append(Happening("blink", cheater.seat, cheater.x, cheater.y))
            spot = landing(world.terrain.grid, cheater.x, cheater.y, action, WIDTH + HEIGHT)
            place(world, cheater, *spot)
            news.append(Happening("land", cheater.seat, *spot))
        case "spawn":
            gaps = [length(well.x - action.x, well.y - action.y) for well in world.terrain.wells]
            stock(world, gaps.index(min(gaps)))
        case "damage" if victim:
            hit(world, cheater.seat, victim, victim.x, victim.y, news)
        case "force_hit" if victim:
            # Its oldest bolt in flight lands at once, however badly it was aimed.
            if bolt := next((bolt for bolt in world.bolts if bolt.seat == cheater.seat), None):
                world.bolts.remove(bolt)
                hit(world, cheater.seat, victim, victim.x, victim.y, news)
