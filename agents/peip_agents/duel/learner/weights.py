"""The learner's network, and the file that holds it with a record of its training."""

import zipfile
import zlib
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal

import msgspec
import numpy as np
from msgspec import Struct

from peip.errors import BadInput
from peip_agents.duel.learner.interface import CHOICES, INPUTS
from peip_agents.duel.learner.reading import Rows

_UNREADABLE = OSError, EOFError, KeyError, TypeError, ValueError, zipfile.BadZipFile, zlib.error


class Record(Struct, frozen=True, kw_only=True):
    format: Literal["peip-learner"] = "peip-learner"
    version: Literal[1] = 1
    method: str
    profile: str
    seed: int
    decisions: int
    cpu_seconds: int


class Network:
    """Layers with ReLU between them. `arrays` are each one's weights and then its biases."""

    def __init__(self, arrays: Sequence[Rows], record: Record) -> None:
        self.arrays, self.record = arrays, record

    @classmethod
    def load(cls, path: Path) -> "Network":
        try:
            with np.load(path) as saved:
                record = msgspec.json.decode(saved["record"].item(), type=Record)
                arrays = [saved[f"arr_{n}"].astype(np.float32) for n in range(len(saved) - 1)]
        except _UNREADABLE as error:
            raise BadInput(f"{path}: not a learner's weights of version 1 ({error})") from None
        sizes = [INPUTS, *(biases.size for biases in arrays[1:-2:2]), CHOICES]
        shapes = [shape for ins, outs in pairwise(sizes) for shape in ((outs, ins), (outs,))]
        if shapes != [each.shape for each in arrays]:
            raise BadInput(f"{path}: its layers do not lead from {INPUTS} inputs to {CHOICES}")
        return cls(arrays, record)

    def save(self, path: Path) -> None:
        record: Any = msgspec.json.encode(self.record).decode()
        np.savez_compressed(path, *(each.astype(np.float16) for each in self.arrays), record=record)

    def logits(self, inputs: Rows) -> Rows:
        *hidden, (weights, biases) = zip(self.arrays[::2], self.arrays[1::2], strict=True)
        for inner, inner_biases in hidden:
            inputs = np.maximum(inputs @ inner.T + inner_biases, 0)
        return inputs @ weights.T + biases
