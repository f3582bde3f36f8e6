"""The team game's side of the game contract. It reads the live world, so no player imports it."""

from peip_games.duel_teams.host.game import DuelTeams

__all__ = ["DuelTeams"]
