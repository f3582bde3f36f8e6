"""What the three adapters share."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from importlib.metadata import PackageNotFoundError, version
from math import isfinite
from types import ModuleType
from typing import Any

import msgspec
import numpy as np
from msgspec.structs import replace

from peip.errors import BadInput, describe_error, quoted
from peip.outside.adapters.user_code import code_hash, load_function
from peip.outside.definition import Definition, Settings
from peip.outside.engine import Engine, GameFailed, Step, Told
from peip.outside.names import Source
from peip.outside.spaces import Space
from peip.plain import shown, single

_LIBRARY_PATIENCE = 60  # seconds; some score a deal of bridge by solving it
_INSTALL = 'the extra "games" has it: pip install "peip-arena[games]"'


class Adapter(Engine):
    """It lets a game's own errors through, for the worker to put into words."""

    settings: Settings
    action_spaces: Sequence[Space]
    scores: list[float]
    _rewards: list[float]  # since the last report

    def open(self, source: Source, given: Mapping[str, Any]) -> Definition:
        """Called first, and once. `given` are the settings that are not left to the defaults."""
        usual = {} if source.is_own_code else {"patience": _LIBRARY_PATIENCE}
        definition = self.define(source, {**usual, **given})
        self.action_spaces = [seat.action for seat in definition.seats]
        self._redraw: Callable[..., object] | None = None
        if not self.settings.redraw:
            return definition
        found = load_function(self.settings.redraw)
        self._redraw = found.function
        return replace(definition, redraw_code=code_hash(found.module))

    @abstractmethod
    def define(self, source: Source, given: Mapping[str, Any]) -> Definition:
        """It also sets `settings`."""

    @abstractmethod
    def environment(self) -> Any:
        """What a user's `redraw` is handed."""

    def redraw(self, seat: int, seed: int) -> None:
        assert self._redraw
        self._redraw(self.environment(), seat, np.random.default_rng(seed))

    def start_scoring(self, seats: int) -> None:
        self.scores, self._rewards = [0] * seats, [0] * seats

    def reward(self, seat: int, given: object) -> None:
        reward = single(given)
        if not (isinstance(reward, int | float) and isfinite(self.scores[seat] + reward)):
            raise GameFailed(f"it gave the reward {shown(given)}, which is not a finite number")
        self.scores[seat] += reward
        self._rewards[seat] += reward

    def report(self, acting: Sequence[int], drawn: Sequence[int] = ()) -> Step:
        told: dict[int, Told] = {n: self.told(n) for n in acting or range(len(self.scores))}
        rewards, self._rewards = tuple(self._rewards), [0] * len(self.scores)
        return Step(tuple(acting), rewards, tuple(self.scores), told, tuple(drawn))


def settings_of(defaults: Mapping[str, Any], given: Mapping[str, Any]) -> Settings:
    return msgspec.convert({**defaults, **given}, Settings)


def library(module: str, package: str = "") -> ModuleType:
    try:
        return import_module(module)
    except ImportError as error:
        if error.name != module.partition(".")[0]:
            raise BadInput(f"{package or module} is broken: {describe_error(error)}") from None
        raise BadInput(f"it needs {quoted(package or module)}; {_INSTALL}") from None


def version_of_library(package: str) -> str:
    try:
        return version(package)
    except PackageNotFoundError:
        return "unknown"
