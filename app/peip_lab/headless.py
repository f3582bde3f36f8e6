"""One match between agents, from their names to its replay."""

from collections.abc import Sequence
from contextlib import ExitStack

from msgspec import Struct

from peip.chance import Seed
from peip.game import AnyGame
from peip.players.child import ChildAgent
from peip.players.local import LocalAgent
from peip.profiles.profile import Profile
from peip.records.recording import record
from peip.records.replay import Replay
from peip.referee.lockstep import play_lockstep
from peip.referee.match import Match
from peip.referee.player import Player, Seat
from peip.registry import built_in_agents, load_agent


def play_headless(
    game: AnyGame,
    agents: Sequence[str],
    profiles: Sequence[Profile],
    seed: Seed,
    numbers: Struct | None = None,
    purpose: str = "match",
) -> Replay:
    players = [_player(game, agent) for agent in agents]
    seats = [Seat(p.identity, profile) for p, profile in zip(players, profiles, strict=True)]
    match = Match(game, seed, seats, numbers)
    with ExitStack() as cleanup:
        for player in players:
            cleanup.callback(player.close)
        play_lockstep(match, players)
    return record(match, purpose)


def _player(game: AnyGame, agent: str) -> Player:
    if agent in built_in_agents(game.name):
        return LocalAgent(agent, load_agent(game.name, agent)())
    return ChildAgent.registered(game.name, agent)
