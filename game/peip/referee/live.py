"""The wall-clock driver. Its owner calls `pump` about once a frame.

The world waits for no one, but for a player under the `waiting` clock.
"""

import time
from collections.abc import Callable, Sequence
from typing import Literal

from msgspec import Struct

from peip.referee.admission import admit
from peip.referee.match import Match
from peip.referee.player import Answer, Forfeit, Player

STALL_SECONDS = 0.25
_SLACK_TICKS = 3

Hitch = Literal["pause", "focus lost", "stall"]


class Interruption(Struct, frozen=True):
    """The clock stood still at this tick."""

    tick: int
    kind: Hitch


class _Forfeits:
    """Enters a player's `Forfeit` in the match. A class, since `contextmanager` is slow."""

    def __init__(self, match: Match, seat: int) -> None:
        self._match, self._seat = match, seat

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: object, trace: object) -> bool:
        if isinstance(error, Forfeit):
            self._match.break_off(self._seat, error)
        return isinstance(error, Forfeit)


class LiveDriver:
    """Starts with its clock stopped. Call `resume` once the players are `ready`."""

    def __init__(
        self,
        match: Match,
        players: Sequence[Player],
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        self.match = match
        self.interruptions: list[Interruption] = []
        self._players = players
        self._clock = clock
        self._tick_rate = match.game.tick_rate
        self._origin: float | None = None  # when tick 0 would have been, had nothing interrupted
        self._ended = False
        self._early: dict[int, tuple[int, Answer]] = {}  # each with the tick at which it is due
        self._clocked = [player for player in players if player.identity.clock]
        self._watching = [_Forfeits(match, seat) for seat in range(len(players))]
        for seat, player in enumerate(players):
            with self._watching[seat]:
                player.start(match.briefing(seat))

    @property
    def waiting(self) -> bool:
        """Whether the world stands still for a player."""
        return bool(self._clocked) and any(player.stops_the_world for player in self._clocked)

    def ready(self) -> bool:
        """Whether all players have started. If one never will, the match is over instead."""
        ready = 0
        for seat, player in enumerate(self._players):
            with self._watching[seat]:
                if player.ready(wait=False):
                    admit(self.match, seat, player)
                    ready += 1
        return ready == len(self._players)

    def resume(self) -> None:
        self._origin = self._clock() - self.match.tick / (self._tick_rate or 1)

    def pause(self, why: Hitch) -> None:
        if self._origin is not None and not self.match.over:
            self._origin = None
            self.interruptions.append(Interruption(self.match.tick, why))

    def next_tick_at(self) -> float | None:
        """By its clock. `None` while that stands still, and in a turn-based game."""
        if self._origin is None or not self._tick_rate or self.match.over or self.waiting:
            return None
        return self._origin + (self.match.tick + 1) / self._tick_rate

    def show(self, seat: int) -> None:
        """Deliver a seat's observation now if it is due, as for a person during the countdown."""
        if seat in self.match.due():
            self._deliver(seat)

    def pump(self, hold_turn: bool = False) -> None:
        """Pass on answers, and step as far as the clock has come, or by a turn. Never blocks."""
        if self._origin is not None:
            waited = self.waiting
            self._exchange()
            if self._tick_rate and (waited or self.waiting):
                self.resume()
            elif self._tick_rate:
                self._catch_up(self._ticks_owed(self._origin, self._tick_rate))
            elif self.match.may_step() and not hold_turn:
                self.match.step()
        if self.match.over and not self._ended:
            self._ended = True
            for seat, score in enumerate(self.match.scores()):
                self._players[seat].end(score, self.match.observe_last(seat))

    def _ticks_owed(self, origin: float, tick_rate: int) -> int:
        owed = int((self._clock() - origin) * tick_rate) - self.match.tick
        if owed <= max(1, STALL_SECONDS * tick_rate):
            return owed
        # No one could play through a stall, so its time is given back and the record says so.
        self.pause("stall")
        self.resume()
        return 0

    def _catch_up(self, owed: int) -> None:
        while owed > 0 and not self.match.over:
            self.match.step()
            owed -= 1
            # Stepping on at once would make an answer late through no fault of the player's.
            if (self._exchange() and owed < _SLACK_TICKS) or self.waiting:
                return

    def _exchange(self) -> bool:
        """Collect answers, and then deliver observations. Returns whether any were due."""
        for seat, player in enumerate(self._players):
            with self._watching[seat]:
                for answer in () if self.match.over else player.answers(wait=False):
                    self._hear(seat, answer)
        for seat, (tick, answer) in list(self._early.items()):
            if tick <= self.match.tick and not self.match.over:
                del self._early[seat]
                self.match.submit(seat, answer)
        due = self.match.due()
        for seat in due:
            self._deliver(seat)
        return bool(due)

    def _hear(self, seat: int, answer: Answer) -> None:
        """Under `running`, a seat gains nothing while the world stands still for another."""
        took = answer.thinking_ns * (self._tick_rate or 0) // 10**9
        if self._players[seat].identity.clock == "running" and answer.tick >= 0 and took:
            self._early[seat] = answer.tick + took, answer
        else:
            self.match.submit(seat, answer)

    def _deliver(self, seat: int) -> None:
        if self._players[seat].busy or seat in self._early:
            self.match.skip(seat)
            return
        with self._watching[seat]:
            self._players[seat].send(self.match.observe(seat))
