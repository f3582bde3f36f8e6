"""What teams add to the duel's public rules: signals, and hoards that take two to open."""

from peip_games.duel_teams.rules.actions import SIGNS, Sign, Signal, TeamAction
from peip_games.duel_teams.rules.numbers import TeamNumbers, TeamRules
from peip_games.duel_teams.rules.observation import TeamObservation

__all__ = ["SIGNS", "Sign", "Signal", "TeamAction", "TeamNumbers", "TeamObservation", "TeamRules"]
