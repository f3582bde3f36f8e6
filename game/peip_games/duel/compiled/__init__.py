"""The duel for training: many worlds in flat arrays, stepped, refereed and encoded by Numba.

This is the only second copy of any rules. Each file mirrors the readable one of its name, which
stays the truth: scripts/compare_steppers.py holds the two alike bit for bit. No stored result comes
from here.
"""

from peip_games.duel.compiled.batch import DuelBatch

__all__ = ["DuelBatch"]
