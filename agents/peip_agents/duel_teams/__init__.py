"""Agents for the duel in teams: those of the duel, taught to signal and to heed."""
