"""Engines that really run a game: start them, call them, and keep a few for the next match."""

import atexit
import os
import signal
import subprocess
import sys
import threading
import time
from abc import abstractmethod
from collections import deque
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

import msgspec
import psutil
from msgspec import Struct

from peip.errors import BadInput
from peip.outside.definition import Definition
from peip.outside.engine import Engine, GameFailed, Screen, Secret, Step, Told
from peip.outside.names import Source
from peip.outside.packing import msgpack_decoder, to_msgpack
from peip.outside.worker import Host
from peip.pipe_messages import read_message, write_message
from peip.players.pipes import APART

STARTING_SECONDS = 60.0  # to import a library, or to reset a game
_MOST_IDLE = 3  # of other games than the last one played
_WATCH_SECONDS = 0.1
_ENVIRONMENT = {
    "PYTHONHASHSEED": "0",  # or a game that walks through a set of strings would not repeat
    "PYTHONUNBUFFERED": "1",
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "SDL_AUDIODRIVER": "dummy",
    "SDL_VIDEODRIVER": "dummy",
    "MPLBACKEND": "Agg",
}

_idle: deque["RunningEngine"] = deque()


class Recipe(Struct, frozen=True):
    """How to start a game's engine."""

    source: Source
    given: dict[str, Any]  # the settings that are not left to the defaults
    code: str | None = None  # the hash of the user's files, when the game was opened
    quiet: bool = False  # hides what their code prints

    def engine(self) -> "RunningEngine":
        for engine in list(_idle):
            if engine.recipe == self and engine.owner == os.getpid():
                with suppress(ValueError):  # another thread has taken it
                    _idle.remove(engine)
                    return engine
        return self.new_engine()

    def new_engine(self) -> "RunningEngine":
        # An Atari step is too quick for a pipe, and the emulator neither hangs nor raises.
        return LocalEngine(self) if self.source.is_atari else ChildEngine(self)


class RunningEngine(Engine):
    """Its faults come out as `GameFailed`, and it is never used after one."""

    def __init__(self, recipe: Recipe) -> None:
        self.recipe, self.owner = recipe, os.getpid()
        self._failed = False
        self._steps: int | None = None
        self._patience = STARTING_SECONDS
        source = msgspec.to_builtins(recipe.source)
        self.definition: Definition = self._call(Definition, "open", source, recipe.given)
        if recipe.code not in (None, self.definition.code + self.definition.redraw_code):
            self.stop()
            raise GameFailed(
                f"{recipe.source.name} has been edited since it was opened; open it again"
            )

    def reset(self, seed: int, drawn: Sequence[int] = ()) -> Step:
        self._steps, self._patience = 0, max(STARTING_SECONDS, self.definition.settings.patience)
        step: Step = self._call(Step, "reset", seed, drawn)
        self._patience = self.definition.settings.patience
        return step

    def step(self, actions: Mapping[int, Any]) -> Step:
        self._steps = (self._steps or 0) + 1
        step: Step = self._call(Step, "step", actions)
        return step

    def told(self, seat: int) -> Told:
        told: Told = self._call(Told, "told", seat)
        return told

    def screen(self, seat: int) -> Screen:
        screen: Screen = self._call(Screen, "screen", seat)
        return screen

    def secret(self, seat: int, kind: Secret) -> Any:
        return self._call(Any, "secret", seat, kind)

    def redraw(self, seat: int, seed: int) -> None:
        self._call(Any, "redraw", seat, seed)

    def resample(self, seat: int, seed: int) -> list[tuple[int, int]] | None:
        history: list[tuple[int, int]] = self._call(list[tuple[int, int]], "resample", seat, seed)
        return history

    def release(self) -> None:
        if not self._failed:
            _idle.append(self)
        for engine in [each for each in list(_idle) if each.recipe != self.recipe][:-_MOST_IDLE]:
            with suppress(ValueError):  # another thread has taken it
                _idle.remove(engine)
                engine.stop()

    def stop(self) -> None:
        self._failed = True

    @abstractmethod
    def _ask(self, kind: Any, method: str, arguments: Sequence[Any]) -> Any:
        """Raises `BadInput` with what the game did."""

    def _call(self, kind: Any, method: str, *arguments: Any) -> Any:
        try:
            return self._ask(kind, method, arguments)
        except BaseException as error:  # after Ctrl+C too, since a reply may be on its way
            self.stop()
            if not isinstance(error, BadInput):
                raise
            when = "" if self._steps is None else f" failed at step {self._steps}"
            raise GameFailed(f"{self.recipe.source.name}{when}: {error}") from None


class LocalEngine(RunningEngine):
    def __init__(self, recipe: Recipe) -> None:
        self._host = Host()
        super().__init__(recipe)

    def _ask(self, kind: Any, method: str, arguments: Sequence[Any]) -> Any:
        return self._host.call(method, arguments)


class ChildEngine(RunningEngine):
    def __init__(self, recipe: Recipe) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "peip.outside.worker", str(os.getpid())],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if recipe.source.is_own_code and not recipe.quiet else subprocess.DEVNULL,
            env=os.environ | _ENVIRONMENT,
            start_new_session=True,
            creationflags=APART,
        )
        self._deadline: float | None = None
        self._hung = False
        self._stopped = threading.Event()
        threading.Thread(target=self._watch, name="game watchdog", daemon=True).start()
        super().__init__(recipe)

    def stop(self) -> None:
        super().stop()
        if self.owner == os.getpid():
            self._stopped.set()
            self._kill()
            with suppress(OSError):
                self._process.__exit__(None, None, None)

    def _ask(self, kind: Any, method: str, arguments: Sequence[Any]) -> Any:
        assert self._process.stdin
        assert self._process.stdout
        self._deadline = time.perf_counter() + self._patience
        try:
            write_message(self._process.stdin, to_msgpack((method, arguments)))
            value, trouble = _decoder(kind).decode(read_message(self._process.stdout))
        except (EOFError, OSError):
            raise BadInput(self._why_it_ended()) from None
        except msgspec.ValidationError as error:
            raise BadInput(f"it gave something that makes no sense: {error}") from None
        finally:
            self._deadline = None
        if trouble is not None:
            raise BadInput(trouble)
        return value

    def _why_it_ended(self) -> str:
        if self._hung:
            mend = "if it is only slow, raise patience in a game file"
            return f"it hung, with no answer in {self._patience:g} s; {mend}"
        return f"its process died, with status {self._process.wait()}"

    def _watch(self) -> None:
        while not self._stopped.wait(_WATCH_SECONDS):
            if (deadline := self._deadline) and time.perf_counter() > deadline:
                self._hung = True
                self._kill()
            elif deadline and self._process.poll() is not None:
                self._kill()  # a child that it forked may still hold the pipe open

    def _kill(self) -> None:
        """With its children: on Windows, the Python of a virtual environment is one of them."""
        with suppress(psutil.Error, OSError):
            if sys.platform != "win32":
                os.killpg(self._process.pid, signal.SIGKILL)
            elif self._process.poll() is None:
                for child in psutil.Process(self._process.pid).children(recursive=True):
                    child.kill()
        self._process.kill()


@atexit.register
def stop_idle_engines() -> None:
    while _idle:
        _idle.pop().stop()


@cache
def _decoder(kind: Any) -> msgspec.msgpack.Decoder[Any]:
    value: Any = Any if kind is Any else kind | None
    return msgpack_decoder(tuple[value, str | None])
