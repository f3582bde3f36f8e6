"""Agents that play the duel."""
