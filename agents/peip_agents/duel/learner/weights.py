"""The learner's network, and the file that holds it with a record of its training."""

import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

import msgspec
import numpy as np
from msgspec import Struct

from peip.errors import BadInput
from peip_agents.duel.learner.memory import Rows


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
                count = len(saved) - 1
                return cls([saved[f"arr_{n}"].astype(np.float32) for n in range(count)], record)
        except (OSError, EOFError, KeyError, ValueError, zipfile.BadZipFile) as error:
            raise BadInput(f"{path}: not a learner's weights of version 1 ({error})") from None

    def save(self, path: Path) -> None:
        record: Any = msgspec.json.encode(self.record).decode()
        np.savez_compressed(path, *(each.astype(np.float16) for each in self.arrays), record=record)

    def logits(self, inputs: Rows) -> Rows:
        *hidden, (weights, biases) = zip(self.arrays[::2], self.arrays[1::2], strict=True)
        for inner, inner_biases in hidden:
            inputs = np.maximum(inputs @ inner.T + inner_biases, 0)
        return inputs @ weights.T + biases
