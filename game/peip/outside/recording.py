"""What a game gave at each tick, kept so that a match can be watched without the game."""

import zlib
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from peip.errors import BadInput
from peip.outside.engine import Engine, Screen, Secret, Step, Told
from peip.outside.packing import MOST_BYTES, msgpack_decoder, to_msgpack

MOST_RECORDED = 16 * 1024 * 1024  # so that its replay can still be opened
_WINDOW = 32 * 1024  # how far back zlib looks
_FULL = Screen(text="The recording is full. From here on it has only the scores.")


class Frame(Struct):
    """All that was asked of the engine at one tick."""

    step: Step
    screens: dict[int, Screen] = {}
    secrets: dict[str, dict[int, Any]] = {}  # by kind, and then by seat


class Recorder:
    """Each frame is compressed against the one before it."""

    def __init__(self) -> None:
        self._frames: list[bytes] = []
        self._before = b""
        self._room = MOST_RECORDED

    @property
    def full(self) -> bool:
        return self._room <= 0

    def add(self, frame: Frame) -> None:
        packed, self._before = self._compress(frame)
        self._frames.append(packed)
        self._room -= len(packed)

    def ending_with(self, frame: Frame) -> list[bytes]:
        return [*self._frames, self._compress(frame)[0]]

    def _compress(self, frame: Frame) -> tuple[bytes, bytes]:
        first = frame.screens.get(0)  # most games have one picture for all seats
        screens = {n: each for n, each in frame.screens.items() if n == 0 or each != first}
        kept = replace(frame, screens=screens)
        if self.full:
            told = {n: replace(each, observation=None) for n, each in frame.step.told.items()}
            kept = Frame(replace(frame.step, told=told), {0: _FULL})
        compressor, plain = zlib.compressobj(zdict=self._before), to_msgpack(kept)
        return compressor.compress(plain) + compressor.flush(), plain[-_WINDOW:]


class Recording(Struct, frozen=True):
    frames: Sequence[bytes]

    def engine(self) -> Engine:
        return _RecordedEngine(self.frames)


class _RecordedEngine(Engine):
    _frame: Frame

    def __init__(self, frames: Sequence[bytes]) -> None:
        self._frames = frames

    def reset(self, seed: int, drawn: Sequence[int] = ()) -> Step:
        self._tick, self._before = -1, b""
        return self.step({})

    def step(self, actions: Mapping[int, Any]) -> Step:
        self._tick += 1
        try:
            packed = self._frames[self._tick]
            plain = zlib.decompressobj(zdict=self._before).decompress(packed, MOST_BYTES)
            self._frame = _decode(plain)
        except (IndexError, ValueError, zlib.error, msgspec.MsgspecError):
            raise BadInput(f"damaged: its recording breaks off at tick {self._tick}") from None
        self._before = plain[-_WINDOW:]
        return self._frame.step

    def told(self, seat: int) -> Told:
        return Told(None)

    def screen(self, seat: int) -> Screen:
        return self._frame.screens.get(seat) or self._frame.screens.get(0, Screen())

    def secret(self, seat: int, kind: Secret) -> Any:
        return self._frame.secrets.get(kind, {}).get(seat)


_decode: Callable[[bytes], Frame] = msgpack_decoder(Frame).decode
