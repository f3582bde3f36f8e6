"""What an outside game showed at each tick, kept on disk: half an hour of Atari is over 150 MB."""

import weakref
from array import array
from collections.abc import Sequence
from tempfile import SpooledTemporaryFile
from typing import Any

import msgspec

from peip.errors import BadInput
from peip.outside.messages import Shown

_MOST_IN_MEMORY = 4 * 1024 * 1024
_decode = msgspec.msgpack.Decoder(list[Shown]).decode


class FrameFile(Sequence[list[Shown]]):
    """A frame has a screen for each seat."""

    def __init__(self) -> None:
        self._file = SpooledTemporaryFile(_MOST_IN_MEMORY)  # noqa: SIM115
        self._ends = array("q", [0])
        weakref.finalize(self, self._file.close)

    def append(self, frame: Sequence[object]) -> None:
        try:
            self._file.seek(self._ends[-1])
            self._ends.append(self._ends[-1] + self._file.write(msgspec.msgpack.encode(frame)))
        except OSError as error:
            raise BadInput(f"cannot keep its pictures in a temporary file: {error}") from None

    def __len__(self) -> int:
        return len(self._ends) - 1

    def __getitem__(self, index: Any) -> Any:
        if isinstance(at := range(len(self))[index], range):
            return [self[each] for each in at]
        self._file.seek(self._ends[at])
        return _decode(self._file.read(self._ends[at + 1] - self._ends[at]))
