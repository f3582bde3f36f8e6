"""The duel's public rules. Anyone may read them and run them; only the live world is secret."""

from peip_games.duel.rules.actions import Ability, Action, Cast, Cheat, Move
from peip_games.duel.rules.geometry import Direction
from peip_games.duel.rules.numbers import Numbers, Rules
from peip_games.duel.rules.observation import Observation

__all__ = [
    "Ability",
    "Action",
    "Cast",
    "Cheat",
    "Direction",
    "Move",
    "Numbers",
    "Observation",
    "Rules",
]
