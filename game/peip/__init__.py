"""People and agents play one game through one interface. See docs/ for what is public."""

from peip.agent import Agent, Briefing, Limits

__all__ = ["Agent", "Briefing", "Limits"]
