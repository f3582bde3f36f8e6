"""Sounds by name. Each is synthesised the first time it is asked for."""

import io
import wave
from functools import cache

import numpy as np
from numpy.typing import NDArray

from peip_assets.sound.recipes import RECIPES
from peip_assets.sound.synth import SAMPLE_RATE, master, together

__all__ = ["NAMES", "SAMPLE_RATE", "samples", "wav"]

NAMES = tuple(RECIPES)


@cache
def samples(name: str) -> NDArray[np.float32]:
    """The sound in mono, read-only."""
    peak, voices = RECIPES[name]
    mono = master(together(*voices()), peak).astype(np.float32)
    mono.flags.writeable = False
    return mono


def wav(name: str) -> bytes:
    with wave.open(file := io.BytesIO(), "wb") as writer:
        writer.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
        writer.writeframes((samples(name) * 32767).astype("<i2").tobytes())
    return file.getvalue()
