"""Play cues on the default sound device, or stay silent and say why."""

import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from peip.view import Cue
from peip_app.sound.mixer import CHANNELS, Mixer
from peip_assets.sound import NAMES, SAMPLE_RATE, samples

NO_LIBRARY = "No sound: the PortAudio library (libportaudio2) is not installed."
NO_DEVICE = "No sound: there is no audio device to play on."

_BLOCK_FRAMES = 512
_LATENCY = 0.04  # seconds; the callback needs the interpreter, so it must outlast a slow frame
_STDERR = 2


class Speaker:
    def __init__(self) -> None:
        self.problem: str | None = None
        self._mixer = Mixer()
        self._volume = 1.0
        self.muted = False
        self._stream: Any = None
        with _stderr_silenced():
            self._open()
        if self._stream is not None:
            for name in NAMES:  # now, so that no frame of a match waits for synthesis
                samples(name)

    @property
    def volume(self) -> float:
        return self._volume

    @volume.setter
    def volume(self, volume: float) -> None:
        self._volume = min(max(volume, 0.0), 1.0)

    @property
    def audible(self) -> bool:
        return self._stream is not None and not self.muted and self._volume > 0

    def play(self, cues: Iterable[Cue]) -> None:
        if self._stream is not None and not self.muted:
            for cue in cues:
                self._mixer.add(cue)

    def close(self) -> None:
        stream, self._stream = self._stream, None
        if stream is not None:
            stream.close()

    def _open(self) -> None:
        try:
            import sounddevice  # here, because importing it is what loads PortAudio
        except OSError:
            self.problem = NO_LIBRARY
            return
        try:
            self._stream = sounddevice.OutputStream(
                samplerate=SAMPLE_RATE,
                blocksize=_BLOCK_FRAMES,
                channels=CHANNELS,
                dtype="float32",
                latency=_LATENCY,
                callback=self._feed,
            )
            self._stream.start()
        except sounddevice.PortAudioError:
            self.problem = NO_DEVICE
            self.close()

    def _feed(self, block: NDArray[np.float32], *_: object) -> None:
        self._mixer.volume = 0.0 if self.muted else self._volume
        self._mixer.fill(block)


@contextmanager
def _stderr_silenced() -> Iterator[None]:
    """ALSA and JACK complain from C about each device they probe, where `sys.stderr` is no help."""
    with ExitStack() as undo:
        with suppress(OSError):  # a program started with no console has no stderr to silence
            original = os.dup(_STDERR)
            undo.callback(os.close, original)
            undo.callback(os.dup2, original, _STDERR)
            nowhere = os.open(os.devnull, os.O_WRONLY)
            undo.callback(os.close, nowhere)
            os.dup2(nowhere, _STDERR)
        yield
