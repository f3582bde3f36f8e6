"""One tick in teams: the duel's, and then signals and hoards."""

from collections.abc import Mapping

from peip_games.duel.rules.step import step as duel_step
from peip_games.duel.rules.world import Happening
from peip_games.duel_teams.rules import hoards, signals
from peip_games.duel_teams.rules.actions import Signal, TeamAction
from peip_games.duel_teams.rules.world import TeamWorld


def step(world: TeamWorld, actions: Mapping[int, TeamAction]) -> list[Happening]:
    """Advance the world in place. The actions, by seat, must be legal."""
    if not actions:  # as on most ticks
        hoards.appear_and_open(world, news := duel_step(world, {}))
        return news
    deeds = {seat: action for seat, action in actions.items() if not isinstance(action, Signal)}
    news = duel_step(world, deeds)
    for seat in sorted(actions):
        if isinstance(action := actions[seat], Signal):
            news.append(signals.send(world, seat, action))
    hoards.appear_and_open(world, news)
    return news
