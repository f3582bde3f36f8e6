"""Sounds by name. Each is synthesised the first time it is asked for."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from peip_assets.sound.recipes import RECIPES
from peip_assets.sound.synth import SAMPLE_RATE, master

__all__ = ["NAMES", "SAMPLE_RATE", "Cue", "samples"]

NAMES = tuple(RECIPES)


@dataclass(frozen=True, slots=True)
class Cue:
    """A request to play a sound."""

    name: str
    pan: float = 0.0  # from -1, hard left, to 1
    gain: float = 1.0


@cache
def samples(name: str) -> NDArray[np.float32]:
    """The sound in mono, read-only."""
    peak, compose = RECIPES[name]
    wave = master(compose(), peak).astype(np.float32)
    wave.flags.writeable = False
    return wave
