"""Short ways to play Kêr-Is."""

from peip.chance import Seed
from peip.players.local import LocalAgent
from peip.profiles.loading import load_profile
from peip.referee.lockstep import play_lockstep
from peip.referee.match import Match
from peip.referee.player import Seat
from peip.registry import load_agent
from peip_games.keris.host import KerIs
from support.matches import OPEN

FORESIGHT = load_profile("foresight")


def play(who, profile=OPEN, seed="1"):
    agent = load_agent("keris", who)() if isinstance(who, str) else who
    player = LocalAgent(str(who), agent)
    match = Match(KerIs(), Seed.of(seed), [Seat(player.identity, profile)])
    play_lockstep(match, [player])
    return match


def seen_in(world, *grants):
    return KerIs().observe(world, 0, (), frozenset(grants))
