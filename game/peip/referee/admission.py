"""What every driver does for a player once it is ready."""

from peip.describer import Describer
from peip.referee.match import Match
from peip.referee.player import Player


def admit(match: Match, seat: int, player: Player) -> None:
    match.admit(seat, player.identity)
    if player.identity.described_as and player.describer is None:
        player.describer = Describer.of(match, seat)
    if player.transcript:
        match.transcripts[seat] = player.transcript
