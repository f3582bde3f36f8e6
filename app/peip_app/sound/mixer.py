"""Add up the sounds that are playing."""

from collections import deque
from dataclasses import dataclass
from math import cos, pi, sin

import numpy as np
from numpy.typing import NDArray

from peip.view import Cue
from peip_assets.sound import NAMES, samples

VOICE_LIMIT = 12
CHANNELS = 2


@dataclass(slots=True)
class _Voice:
    remaining: NDArray[np.float32]
    gains: NDArray[np.float32]  # left and right


class Mixer:
    """One thread may `add` while another calls `fill`. They share a deque, and no lock."""

    def __init__(self) -> None:
        self.volume = 1.0
        self._arriving: deque[_Voice] = deque(maxlen=VOICE_LIMIT)
        self._playing: deque[_Voice] = deque(maxlen=VOICE_LIMIT)  # the oldest gives way

    def add(self, cue: Cue) -> None:
        if cue.name not in NAMES:  # another package's view may ask for anything
            return
        # Equal power: a sound is as loud in the middle as at either side.
        angle = (min(max(cue.pan, -1), 1) + 1) * pi / 4
        gains = np.array([cos(angle) * cue.gain, sin(angle) * cue.gain], np.float32)
        self._arriving.append(_Voice(samples(cue.name), gains))

    def fill(self, block: NDArray[np.float32]) -> None:
        """Write the next frames into a block of shape (frames, 2)."""
        while self._arriving:
            self._playing.append(self._arriving.popleft())
        block.fill(0)
        for _ in range(len(self._playing)):
            voice = self._playing.popleft()
            part, voice.remaining = voice.remaining[: len(block)], voice.remaining[len(block) :]
            block[: len(part)] += part[:, None] * voice.gains
            if len(voice.remaining):
                self._playing.append(voice)
        np.tanh(block, out=block)  # rounds off a pile-up that would otherwise clip
        block *= self.volume
