"""One match between agents, from hired players to its replay."""

from collections.abc import Sequence
from contextlib import ExitStack

from msgspec import Struct

from peip.chance import Seed
from peip.game import AnyGame
from peip.players.hiring import hire
from peip.profiles.profile import Profile
from peip.records.recording import record
from peip.records.replay import Replay
from peip.referee.lockstep import play_lockstep
from peip.referee.match import Match
from peip.referee.player import Player, Seat


def play_headless(
    game: AnyGame,
    agents: Sequence[str | Player],
    profiles: Sequence[Profile],
    seed: Seed,
    numbers: Struct | None = None,
    purpose: str = "match",
) -> Replay:
    """An agent that is given by name is hired in the usual way. All are closed at the end."""
    players = [
        hire(game.name, agent, profile.limits) if isinstance(agent, str) else agent
        for agent, profile in zip(agents, profiles, strict=True)
    ]
    seats = [Seat(p.identity, profile) for p, profile in zip(players, profiles, strict=True)]
    match = Match(game, seed, seats, numbers)
    with ExitStack() as cleanup:
        for player in players:
            cleanup.callback(player.close)
        play_lockstep(match, players)
    return record(match, purpose)
