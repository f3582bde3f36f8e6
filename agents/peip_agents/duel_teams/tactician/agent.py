"""The tactician in a team."""

from peip_agents.duel.tactician.agent import Tactician


class TeamTactician(Tactician):
    """Guesses where you are, learns your habits, and weighs its plans on what it believes."""
