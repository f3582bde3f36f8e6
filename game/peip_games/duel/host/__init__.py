"""The duel's side of the game contract. It reads the live world, so no player may import it."""

from peip_games.duel.host.game import Duel

__all__ = ["Duel"]
