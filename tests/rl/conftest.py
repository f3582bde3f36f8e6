import numpy as np
import pytest

from guessing import Guess
from peip.rl import Arrays


class GuessingArrays(Arrays):
    """Row 0 passes, and the last row is out of range."""

    size = 2

    def __init__(self, briefing):
        self.actions = ["pass", *map(str, range(1, briefing.rules.highest + 2))]

    def encode(self, seen):
        return np.array([1, {"": 0, "higher": 1, "lower": -1}[seen.hint]], np.float32)

    def mask(self, seen):
        return np.array([row <= seen.highest for row in range(len(self.actions))], np.int8)

    def action(self, seen, row):
        return Guess(row) if row else None


@pytest.fixture
def guessing_arrays():
    return GuessingArrays


@pytest.fixture
def profile(tmp_path):
    """Writes a profile with these temporal limits."""

    def write(**temporal):
        path = tmp_path / f"{'-'.join(temporal)}.yaml"
        path.write_text(f"peip_profile:\n  temporal: {temporal}\n")
        return path

    return write
