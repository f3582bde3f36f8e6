"""Reinforcement learning through the same referee and limits as any other play. See docs/rl.md."""

from peip.rl.arrays import ArrayAgent, Arrays

__all__ = ["ArrayAgent", "Arrays"]
