"""Kêr-Is's side of the game contract. It reads the live world, so no player may import it."""

from peip_games.keris.host.game import KerIs

__all__ = ["KerIs"]
