"""Scores set beside each other: leaderboards, human baselines and the Human scale."""
