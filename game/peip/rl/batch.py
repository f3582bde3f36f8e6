"""What `vector_env` asks of a game's compiled stepper, which is found by entry point."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from peip.profiles.profile import Profile


class Setting(Struct, frozen=True):
    """What is the same in every episode."""

    numbers: Struct
    profiles: tuple[Profile, Profile]  # the caller's, and the opponents'
    opponents: Sequence[Any]  # each episode has one of these; none in self-play


class Episode(Struct, frozen=True):
    seed: str
    seats: tuple[int, ...]  # the caller's; each has a row, in this order
    opponent: Any


class CompiledBatch(ABC):
    """Matches that all last equally long. It writes into its three arrays, which are by row."""

    observations: NDArray[np.float32]
    masks: NDArray[np.int8]
    rewards: NDArray[np.float64]

    @staticmethod
    @abstractmethod
    def why_not(setting: Setting) -> str | None:
        """What it does not implement of a setting, if anything."""

    @abstractmethod
    def __init__(self, setting: Setting, worlds: int, rows: int) -> None: ...

    @abstractmethod
    def reset(self, episodes: Sequence[Episode]) -> None:
        """Begin one in every world."""

    @abstractmethod
    def step(self, choices: NDArray[Any], repeat: int) -> bool:
        """The choices are rows of the action table. Returns whether the matches have ended."""
