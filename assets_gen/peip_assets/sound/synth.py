"""A few instruments, and the room that they are played in. Times are seconds, and pitches Hz."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]

SAMPLE_RATE = 48_000

_SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
_BELL_PARTIALS = ((1.0, 1.0), (2.0, 0.35), (3.01, 0.14), (4.2, 0.07))  # ratio, level
_HORN_HARMONICS = (1.0, 0.55, 0.35, 0.16, 0.07)
_ECHOES = ((0.037, 0.2), (0.061, 0.15), (0.097, 0.11), (0.149, 0.07), (0.211, 0.04))  # delay, level
_FADE_TO = 0.002  # of the peak: quiet enough to stop without a click


def pitch(note: str) -> float:
    """Of a natural note such as "A4"."""
    return float(440 * 2 ** (_SEMITONES_FROM_A[note[0]] / 12 + int(note[1]) - 4))


def bell(frequency: float, seconds: float) -> Wave:
    """Struck metal: the higher a partial, the sooner it dies."""
    phase, envelope = _phase(frequency, frequency, seconds), _envelope(seconds, attack=0.003)
    partials = [level * np.sin(phase * ratio) * envelope**ratio for ratio, level in _BELL_PARTIALS]
    return np.asarray(np.sum(partials, axis=0))


def horn(frequency: float, seconds: float) -> Wave:
    phase = _phase(frequency, frequency, seconds)
    harmonics = [level * np.sin(phase * n) for n, level in enumerate(_HORN_HARMONICS, start=1)]
    return np.asarray(np.sum(harmonics, axis=0) * _envelope(seconds, attack=0.025) ** 0.5)


def glide(start: float, end: float, seconds: float, attack: float = 0.004) -> Wave:
    """A pure tone that slides. Low and falling, it is a thump."""
    return np.sin(_phase(start, end, seconds)) * _envelope(seconds, attack)


def hiss(centre: float, seconds: float, attack: float = 0.002) -> Wave:
    """Noise in a band about an octave wide."""
    count = _count(seconds)
    octaves_off = np.log2((np.fft.rfftfreq(count, 1 / SAMPLE_RATE) + 1) / centre)
    white = np.random.default_rng(round(centre)).standard_normal(count)
    band = np.fft.irfft(np.fft.rfft(white) * np.exp(-2 * octaves_off**2), count)
    return np.asarray(band / np.abs(band).max() * _envelope(seconds, attack))


def tune(instrument: Callable[[float, float], Wave], notes: str, gap: float, ring: float) -> Wave:
    """Notes that start `gap` apart and each last for `ring`."""
    return _overlay([(i * gap, instrument(pitch(n), ring)) for i, n in enumerate(notes.split())])


def together(*waves: Wave) -> Wave:
    return _overlay([(0, wave) for wave in waves])


def after(seconds: float, wave: Wave) -> Wave:
    return _overlay([(seconds, wave)])


def master(wave: Wave, peak: float) -> Wave:
    """Add the echo of stone walls, and set the level."""
    room = _overlay([(0, wave), *((delay, wave * level) for delay, level in _ECHOES)])
    return np.asarray(room * (peak / np.abs(room).max()))


def _overlay(parts: Sequence[tuple[float, Wave]]) -> Wave:
    whole = np.zeros(max(_count(start) + len(wave) for start, wave in parts))
    for start, wave in parts:
        whole[_count(start) :][: len(wave)] += wave
    return whole


def _phase(start: float, end: float, seconds: float) -> Wave:
    return np.cumsum(np.geomspace(start, end, _count(seconds))) * (2 * np.pi / SAMPLE_RATE)


def _envelope(seconds: float, attack: float) -> Wave:
    rise = np.linspace(0, 1, _count(attack)) ** 2
    fall = np.geomspace(1 + _FADE_TO, _FADE_TO, _count(seconds) - len(rise)) - _FADE_TO
    return np.concatenate([rise, fall.clip(0)])


def _count(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE)
