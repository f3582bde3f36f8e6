"""People and agents play one game through one interface. See docs/ for what is public."""

from peip.agent import Agent, Briefing, Limits, Thought
from peip.chance import Stream
from peip.disclosure import PUBLIC, Disclosure
from peip.game import Game, Observation

__all__ = [
    "PUBLIC",
    "Agent",
    "Briefing",
    "Disclosure",
    "Game",
    "Limits",
    "Observation",
    "Stream",
    "Thought",
]
