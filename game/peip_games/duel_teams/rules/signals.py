"""Signals: all that one partner can tell the other."""

from peip_games.duel.rules.geometry import TILE, Point
from peip_games.duel.rules.world import Happening
from peip_games.duel_teams.rules.actions import Sign, Signal
from peip_games.duel_teams.rules.world import TeamWorld


class Signalling(Happening, frozen=True, kw_only=True, gc=False):
    """It happens where the sender stands. What it says is for the sender's team alone."""

    sign: Sign
    about: Point


def send(world: TeamWorld, seat: int, signal: Signal) -> Signalling:
    world.signal_ready_at[seat] = world.tick + world.numbers.signal_cooldown
    sender = world.duelists[seat]
    # Only the tile gets through, or the spare bits of a pixel could carry a second message.
    about = Point(signal.x // TILE * TILE + TILE // 2, signal.y // TILE * TILE + TILE // 2)
    return Signalling("signal", seat, sender.x, sender.y, sign=signal.sign, about=about)
