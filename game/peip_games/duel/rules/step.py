"""One tick of the duel. Each phase ends for all seats before the next, so none goes first."""

from collections.abc import Mapping

from peip_games.duel.rules import bolts, casts, cheats, embers, movement, raids, shift
from peip_games.duel.rules.actions import Action, Cast, Cheat, Move
from peip_games.duel.rules.world import Happening, World


def step(world: World, actions: Mapping[int, Action]) -> list[Happening]:
    """Advance the world in place. The actions, by seat, must be legal."""
    world.tick += 1
    if world.shift and world.shift.tick == world.tick:
        shift.put_in_force(world)
    news: list[Happening] = []
    if actions:
        # Cheats come last, since one can knock out a duelist whose own action was legal.
        for seat in sorted(actions, key=lambda seat: (isinstance(actions[seat], Cheat), seat)):
            _obey(world, seat, actions[seat], news)
    movement.walk(world, news)
    casts.tend_snares_and_wards(world, news)
    bolts.fire_and_fly(world, news)
    embers.spawn_and_gather(world, news)
    raids.bank_and_raid(world, news)
    return news


def _obey(world: World, seat: int, action: Action, news: list[Happening]) -> None:
    duelist = world.duelists[seat]
    if isinstance(action, Move):
        movement.turn(world, duelist, action.direction)
    elif isinstance(action, Cast):
        casts.cast(world, duelist, action, news)
    else:
        cheats.cheat(world, duelist, action, news)
