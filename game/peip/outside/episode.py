"""The world of an outside game: one episode, and the engine that it has borrowed."""

import weakref
import zlib
from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from peip.chance import Stream
from peip.errors import BadInput
from peip.outside.definition import Definition
from peip.outside.engine import Ending, Engine, GameFailed, Screen, Secret, Step, Told
from peip.outside.recording import Frame, Recorder
from peip.outside.showing import as_screen
from peip.outside.spaces import Legal, allows, first_allowed


class Engines(Protocol):
    def engine(self) -> Engine: ...


class Episode:
    """A copy has no engine. When it needs one, it borrows another and plays the moves again."""

    def __init__(
        self,
        definition: Definition,
        engines: Engines,
        seed: int,
        limit: int,
        recorder: Recorder | None = None,
        drawn: Sequence[int] = (),
    ) -> None:
        self.definition, self.seed, self.limit = definition, seed, limit
        self.moves: list[dict[int, Any]] = []  # what the engine was given at each tick
        self.choices: list[dict[int, Legal | None]] = []  # and what was legal then
        self.drawn: list[int] = []
        self._engines, self._recorder = engines, recorder
        self._held: dict[int, Any] = {}
        self._watched = recorder is not None
        self._granted: set[tuple[int, Secret]] = set()
        self._borrowed: Engine | None = None
        self._arrive(self._borrow().reset(seed, drawn))

    @property
    def tick(self) -> int:
        return len(self.moves)

    @property
    def step(self) -> Step:
        return self._frame.step

    def advance(self, actions: Mapping[int, Any]) -> None:
        moves = {seat: self._move(seat, actions.get(seat)) for seat in self.acting}
        step = self._engine().step(moves)
        if self._recorder:
            self._recorder.add(self._frame)
        self.moves.append(moves)
        self.choices.append({seat: self.step.told[seat].legal for seat in moves})
        self._arrive(step)

    def told(self, seat: int) -> Told:
        if seat not in self.step.told:
            self.step.told[seat] = self._engine().told(seat)
        return self.step.told[seat]

    def observation(self, seat: int) -> Any:
        """A new value each time, so that no agent can change what is recorded."""
        if (given := self.told(seat).observation) is None:
            return None
        try:
            return self.definition.seats[seat].observation.restore(given)
        except (TypeError, ValueError, LookupError, zlib.error):
            raise BadInput(f"damaged: the observation at tick {self.tick} is not one") from None

    def ending(self, seat: int) -> Ending | None:
        return self.told(seat).ending or (None if self.acting else "truncated")

    def screen(self, seat: int) -> Screen:
        if self.definition.shows_only_observation and self.told(seat).observation is not None:
            return as_screen(self.observation(seat))
        self._watched = True
        if seat not in self._frame.screens:
            self._frame.screens[seat] = self._engine().screen(seat)
        return self._frame.screens[seat]

    def secret(self, seat: int, kind: Secret) -> Any:
        self._granted.add((seat, kind))
        if seat not in (known := self._frame.secrets.setdefault(kind, {})):
            known[seat] = self._engine().secret(seat, kind)
        return known[seat]

    def allows(self, seat: int, move: Any) -> bool:
        return not self.definition.settings.refuse_masked or allows(self.told(seat).legal, move)

    def random_move(self, seat: int, chance: Stream) -> Any:
        return self.definition.seats[seat].action.sample(chance, self.told(seat).legal)

    def redraw(self, seat: int, seed: int) -> None:
        self._engine().redraw(seat, seed)

    def resample(self, seat: int, seed: int) -> list[tuple[int, int]] | None:
        return self._engine().resample(seat, seed)

    def recording(self) -> list[bytes] | None:
        return self._recorder.ending_with(self._frame) if self._recorder else None

    def release(self) -> None:
        """It does this by itself at its end, and when it is thrown away."""
        if self._borrowed:
            self._borrowed = None
            self._give_back()

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_borrowed": None, "_give_back": None}

    def _move(self, seat: int, action: Any) -> Any:
        """With no action: the held one, or else do_nothing, or else the first that is legal."""
        if action is not None:
            if self.definition.holds_actions:
                self._held[seat] = action
            return action
        for usual in (self._held.get(seat), self.definition.settings.do_nothing):
            if usual is not None and self.allows(seat, usual):
                return usual
        legal = self.told(seat).legal
        return first_allowed(legal) if legal else self.definition.seats[seat].action.neutral()

    def _arrive(self, step: Step) -> None:
        self._frame = Frame(step)
        self.drawn += step.drawn
        self.acting = step.acting if self.tick < self.limit else ()
        if len(step.scores) != len(self.definition.seats):
            raise BadInput(f"damaged: tick {self.tick} does not have a score for each seat")
        if not self.acting:
            self._finish()
        elif self._recorder and not self._recorder.full:
            self._fetch_screens()

    def _finish(self) -> None:
        """What will still be asked for is fetched now, so that the engine can go."""
        for seat in range(len(self.definition.seats)):
            self.told(seat)
        for seat, kind in list(self._granted):
            self.secret(seat, kind)
        try:
            if self._watched:
                self._fetch_screens()
        except GameFailed as error:  # the match is whole without its last picture
            self._frame.screens = dict.fromkeys(
                range(len(self.definition.seats)), Screen(text=str(error))
            )
        self.release()

    def _fetch_screens(self) -> None:
        for seat in () if self.definition.cannot_show else range(len(self.definition.seats)):
            self.screen(seat)

    def _engine(self) -> Engine:
        if self._borrowed:
            return self._borrowed
        engine = self._borrow()
        step = engine.reset(self.seed, self.drawn)
        for moves in self.moves:
            step = engine.step(moves)
        if self._recorder or step.fingerprint() != self.step.fingerprint():
            self.release()
            name = self.definition.source.name
            raise GameFailed(f"{name} does not repeat, so an episode of it cannot be copied")
        return engine

    def _borrow(self) -> Engine:
        self._borrowed = engine = self._engines.engine()
        self._give_back = weakref.finalize(self, engine.release)
        return engine
