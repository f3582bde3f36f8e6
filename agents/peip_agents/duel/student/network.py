"""One hidden layer that gives each option a score, and the file that holds it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

import msgspec
import numpy as np
from msgspec import Struct

from peip_agents.duel.student.options import FEATURES, Rows

Decision = tuple[Rows, int, float]  # the options, the one to favour, and how much

_HIDDEN = 48
_BATCH = 256
_RATE = 0.004


class Record(Struct, frozen=True, kw_only=True):
    """What training saw."""

    method: str
    teacher: str | None
    teacher_profile: str | None  # the privilege that the teacher had
    student_profile: str
    opponents: list[str]
    seeds: str
    matches: int
    decisions: int


class Saved(Struct, frozen=True, kw_only=True):
    format: Literal["peip-student"] = "peip-student"
    version: Literal[1] = 1
    record: Record
    inner: list[list[float]]  # by feature, and a last row of biases
    outer: list[float]


class Network:
    def __init__(self, inner: Rows, outer: Rows) -> None:
        self.inner, self.outer = inner, outer

    @classmethod
    def fresh(cls, chance: np.random.Generator) -> "Network":
        return cls(chance.normal(0, 0.3, (FEATURES + 1, _HIDDEN)), chance.normal(0, 0.1, _HIDDEN))

    @classmethod
    def load(cls, path: Path) -> "Network":
        saved = msgspec.json.decode(path.read_bytes(), type=Saved)
        return cls(np.array(saved.inner), np.array(saved.outer))

    def saved(self, record: Record) -> bytes:
        inner, outer = self.inner.round(4).tolist(), self.outer.round(4).tolist()
        return msgspec.json.encode(Saved(record=record, inner=inner, outer=outer)) + b"\n"

    def scores(self, rows: Rows) -> Rows:
        return self._hidden(rows) @ self.outer

    def fit(self, decisions: Sequence[Decision], epochs: int, chance: np.random.Generator) -> None:
        """Adam on the weighted log-likelihood of the choices."""
        widest = max(len(rows) for rows, _, _ in decisions)
        rows = np.zeros((len(decisions), widest, FEATURES), np.float32)
        absent = np.full((len(decisions), widest), -np.inf)
        for index, (own, _, _) in enumerate(decisions):
            rows[index, : len(own)], absent[index, : len(own)] = own, 0
        choices, weights = (np.array([each[n] for each in decisions]) for n in (1, 2))
        parts = self.inner, self.outer
        moments = [(np.zeros_like(part), np.zeros_like(part)) for part in parts]
        for step in range(1, epochs * len(decisions) // _BATCH + 1):
            some = chance.integers(len(decisions), size=_BATCH)
            slopes = self._slopes(rows[some], absent[some], choices[some], weights[some])
            for part, slope, (mean, square) in zip(parts, slopes, moments, strict=True):
                mean += 0.1 * (slope - mean)
                square += 0.001 * (slope**2 - square)
                spread = np.sqrt(square / (1 - 0.999**step)) + 1e-8
                part -= _RATE * mean / (1 - 0.9**step) / spread

    def _hidden(self, rows: Rows) -> Rows:
        hidden: Rows = np.maximum(rows @ self.inner[:-1] + self.inner[-1], 0)
        return hidden

    def _slopes(self, rows: Rows, absent: Rows, choices: Rows, weights: Rows) -> tuple[Rows, Rows]:
        hidden = self._hidden(rows)
        scores = hidden @ self.outer + absent
        errors = np.exp(scores - scores.max(axis=1, keepdims=True))
        errors /= errors.sum(axis=1, keepdims=True)
        errors[np.arange(len(rows)), choices.astype(int)] -= 1
        flat = (errors * weights[:, None] / len(rows)).reshape(-1, 1)
        hidden, inputs = hidden.reshape(len(flat), -1), rows.reshape(len(flat), -1)
        back = flat * self.outer * (hidden > 0)
        return np.vstack([inputs.T @ back, back.sum(axis=0)]), (flat * hidden).sum(axis=0)
