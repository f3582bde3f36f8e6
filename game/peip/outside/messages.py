"""What the players of an outside game are given. These fields are the keys of the protocol."""

from typing import Any, Self

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from peip.game import Observation
from peip.outside.definition import SeatSpaces
from peip.outside.packing import Packed, listed_or_packed
from peip.outside.spaces import Legal


class Rules(Struct, frozen=True, kw_only=True):
    title: str
    goal: str
    seats: tuple[SeatSpaces, ...]
    action_names: tuple[str, ...]
    keys: dict[str, Any]  # such as "Left+Space", each with its action
    do_nothing: Any
    tick_rate: int | None
    hold: bool  # an action stays in force until it is changed
    episode_limit: int


class Seen(Observation, frozen=True, kw_only=True, gc=False):
    """An agent's input."""

    seat: int
    observation: Any  # as the library gives it
    reward: int | float = 0  # since its last observation
    legal_actions: Legal | None = None  # None: the game has no mask
    terminated: bool = False
    truncated: bool = False
    info: Any = None  # this and the next two only by a grant
    ram: list[int] | None = None
    seed: int | None = None

    def to_wire(self) -> Self:
        return replace(self, observation=_compact(self.observation))

    def from_wire(self, rules: Rules) -> Self:
        if self.observation is None:
            return self
        space = rules.seats[self.seat].observation
        return replace(self, observation=space.restore(self.observation))


class Shown(Observation, frozen=True, kw_only=True, gc=False):
    """All that a person is shown. What the game's settings leave out is empty."""

    seat: int
    picture: Packed | None = None
    text: str = ""
    score: int | float | None = None
    legal_actions: Legal | None = None
    action_names: tuple[str, ...] = ()  # of the legal actions, where they change with the state
    acting: bool = True
    over: bool = False


def _compact(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _compact(each) for key, each in value.items()}
    if isinstance(value, tuple):
        return [_compact(each) for each in value]
    return listed_or_packed(value) if isinstance(value, np.ndarray) else value
