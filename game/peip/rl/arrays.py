"""The array contract: one seat's observations as vectors, and its actions as rows of a table."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from peip.agent import Agent, Briefing
from peip.errors import BadInput
from peip.game import AnyGame
from peip.plain import shown, single, whole_if_it_is
from peip.registry import entry_for, load_entry, load_game

Vector = NDArray[np.float32]
Mask = NDArray[np.int8]


class Arrays(ABC):
    """Made from a seat's briefing and fed that seat's observations, so it has nothing to leak.

    `size` and `actions` may depend on the rule numbers and the grants, but not on the seed.
    """

    size: int  # of the vector
    actions: Sequence[str]  # a name for each row; row 0 does nothing and is always allowed

    @abstractmethod
    def __init__(self, briefing: Briefing) -> None: ...

    @abstractmethod
    def encode(self, seen: Any) -> Vector:
        """A new vector of `size` numbers between -1 and 1."""

    @abstractmethod
    def mask(self, seen: Any) -> Mask:
        """A new array with 1 for each row that the game has no objection to, and 0 for the rest."""

    @abstractmethod
    def action(self, seen: Any, row: int) -> Any:
        """The game's action that a row stands for, or `None` to do nothing."""


def load_arrays(game: AnyGame) -> type[Arrays]:
    if (entry := entry_for("peip.arrays", game)) is None:
        raise BadInput(
            f"{game.name} has no arrays; subclass peip.rl.Arrays, then pass it as `arrays` or "
            f'register it as "{game.name}" in the entry point group "peip.arrays"'
        )
    arrays: type[Arrays] = load_entry(entry, Arrays)
    return arrays


def row_number(choice: object, rows: int) -> int:
    row = whole_if_it_is(choice)
    if not (isinstance(row, int) and 0 <= row < rows):
        raise BadInput(f"an action is a whole number from 0 to {rows - 1}, not {shown(choice)}")
    return int(row)


class ArrayAgent(Agent):
    """Plays a trained policy as an ordinary agent, through the encoding that it was trained on."""

    arrays: ClassVar[type[Arrays] | None] = None
    """The `arrays` that the environment was given, if any."""

    def start(self, briefing: Briefing) -> None:
        self.__arrays = (
            self.arrays or load_arrays(load_game(briefing.game, briefing.rules_version))
        )(briefing)

    def act(self, seen: Any) -> Any:
        arrays = self.__arrays
        choice = self.choose(arrays.encode(seen), arrays.mask(seen))
        return arrays.action(seen, int(single(choice)))

    @abstractmethod
    def choose(self, observation: Vector, mask: Mask) -> int:
        """Pick a row of the action table."""
