"""Watching what was recorded: the Replays tab, and video."""
