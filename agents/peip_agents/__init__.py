"""The built-in agents, by game."""
