"""What the environments ask of a game's compiled stepper, which is found by entry point."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from importlib.metadata import EntryPoint
from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from peip.errors import BadInput
from peip.profiles.profile import Profile
from peip.registry import entry_for, is_registered
from peip.rl.setup import Setup


class NotCompiled(Exception):
    """Says what the stepper does not implement."""


class Setting(Struct, frozen=True):
    """What is the same in every episode."""

    numbers: Struct
    profiles: Sequence[Profile]  # of the caller's seats, and then of the others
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

    @abstractmethod
    def __init__(self, setting: Setting, worlds: int, rows: int) -> None:
        """Raises `NotCompiled` for a setting that it does not implement in full."""

    @abstractmethod
    def reset(self, episodes: Sequence[Episode]) -> None:
        """Begin one in every world."""

    @abstractmethod
    def step(self, choices: NDArray[Any], repeat: int) -> bool:
        """The choices are rows of the action table. Returns whether the matches have ended."""

    @abstractmethod
    def rejected(self, world: int, seat: int) -> tuple[str, ...]:
        """The reasons that the latest observation of one of the caller's seats carries."""


def compiled_batch(
    setup: Setup,
    opponents: Sequence[Any],
    worlds: int,
    wanted: bool | None,
    warn: Callable[[str], None] | None = None,
) -> CompiledBatch | None:
    """`None` where the ordinary referee is to serve. `wanted` is the user's `compiled`."""
    game = setup.game
    altered = any(not name.startswith("_") for name in vars(game))  # as by a rate of its own
    entry = entry_for("peip.batches", game) if is_registered(game) and not altered else None
    if not (wanted or (wanted is None and entry)):
        return None
    seats = sorted(range(game.seats), key=lambda seat: seat not in setup.learners)
    profiles = [setup.lineup.entries[seat].profile for seat in seats]
    try:
        stepper = _stepper(entry, setup)
        rows = worlds * len(setup.learners)
        return stepper(Setting(setup.numbers, profiles, opponents), worlds, rows)
    except NotCompiled as reason:
        if wanted:
            raise BadInput(f"{game.name} cannot be compiled here: {reason}") from None
        if warn:
            warn(f"{game.name} will step slowly, with the same numbers: {reason}")
        return None


def _stepper(entry: EntryPoint | None, setup: Setup) -> type[CompiledBatch]:
    if entry is None:
        raise NotCompiled("it has no compiled stepper")
    if not setup.plain_arrays:
        raise NotCompiled("`arrays`, `pixels` or `render_mode` is given")
    try:
        stepper: type[CompiledBatch] = entry.load()
    except ImportError as error:
        lacking = f"{error.name or 'numba'} cannot be imported"
        raise NotCompiled(f'{lacking}; pip install "peip-arena[fast]"') from None
    return stepper
