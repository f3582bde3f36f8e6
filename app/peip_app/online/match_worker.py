"""A process that plays matches for a server.

Each is opened and stored on a thread of its own, so that no disk holds up another's frames. Each
message to or from the server is a pickled list of pairs: a match's number, and what concerns it.
"""

import gc
import logging
import os
import pickle
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec import Struct

from peip.errors import BadInput
from peip.outside.names import is_outside
from peip.pipe_messages import read_message, take_standard_pipes, write_message
from peip.registry import load_game
from peip.scene import TileMap
from peip.view_loading import load_view
from peip_app.endings import Headline, headline
from peip_app.online.browser_seat import BrowserSeat
from peip_app.online.frame_loop import FrameLoop
from peip_app.online.inbound import SeatEvent
from peip_lab.live.opening import Opening
from peip_lab.live.plan import Plan
from peip_lab.live.session import Conclusion, Phase, Session
from peip_lab.storage.store import Store

_SWITCH_SECONDS = 0.001  # a match that is being stored must not hold the others for Python's 5 ms
_LAST_SECONDS = 10  # for matches to be stored, once the server has gone
_TICKS_A_REPORT = 60
_OBJECTS_A_COLLECTION = 20_000  # a frame's own garbage is freed without one
_log = logging.getLogger(__name__)


class GiveUp(Struct, frozen=True):
    pass


class Ground(Struct, frozen=True):
    name: str
    mark: TileMap


class Timekeeping(Struct):
    """A tick is late if it was stepped more than one tick after its time."""

    ticks: int = 0
    late: int = 0


class Ended(Struct, frozen=True):
    """The match is in the store by now. With no headline, it could not be played."""

    headline: Headline | None = None
    played: bool = False  # to its end


Order = Plan | SeatEvent | GiveUp
Report = bytes | Ground | Timekeeping | Ended


class HostedMatch(threading.Thread):
    def __init__(
        self, plan: Plan, store: Store, loop: FrameLoop, report: Callable[[Report], None]
    ) -> None:
        super().__init__(daemon=True)
        self.inbox: deque[SeatEvent | GiveUp] = deque()
        self._plan, self._store, self._loop, self._report = plan, store, loop, report
        self._timekeeping = Timekeeping()
        self._given_up = False

    def run(self) -> None:
        ended = Ended()
        try:
            opening = Opening(self._plan, self._store.home, apart=False)
            self._session = session = Session(opening, self._store, clock=self._loop.clock)
            try:
                self._play(session)
            finally:
                session.close()
            ended = _ending_of(session)
        except BadInput as error:
            _log.error(error)
        except Exception:  # in another package's game or view
            _log.exception("The match could not go on:")
        finally:
            self._report(self._timekeeping)
            self._report(ended)

    def advance(self) -> bool:
        while self.inbox:
            if isinstance(event := self.inbox.popleft(), GiveUp):
                self._given_up = True
                return False
            self._seat.receive(event)
        session = self._session
        due, before = session.next_tick_at(), session.match.tick
        session.advance(conclude=False)
        if due is not None and (rate := session.match.game.tick_rate):
            self._count(int((time.perf_counter() - due) * rate), session.match.tick - before)
        to_store = session.match.over and session.conclusion is None
        return not to_store and session.phase is not Phase.OVER

    def show(self) -> None:
        self._seat.show()

    def _play(self, session: Session) -> None:
        report = self._report
        self._seat = BrowserSeat(session, session.plan.seat, report, lambda *g: report(Ground(*g)))
        self._loop.run(self)
        if not self._given_up:
            session.advance()  # which stores it, on this thread
            self._loop.run(self)  # for the view to show how it ended
            self._seat.show()

    def _count(self, behind: int, stepped: int) -> None:
        stepped = stepped or max(behind, 0)  # in a stall, none is
        self._timekeeping.ticks += stepped
        self._timekeeping.late += max(0, min(behind, stepped))
        if self._timekeeping.ticks >= _TICKS_A_REPORT:
            self._report(self._timekeeping)
            self._timekeeping = Timekeeping()


def _ending_of(session: Session) -> Ended:
    plan, conclusion = session.plan, session.conclusion or Conclusion()
    status = session.people[plan.seat].view.status()
    played = conclusion.replay.result.complete if conclusion.replay else status.taught
    return Ended(headline(plan, plan.seat, conclusion, status), played)


def serve(home: str, game: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the server's to handle
    sys.setswitchinterval(_SWITCH_SECONDS)
    orders, reports = take_standard_pipes()
    store, matches = Store(Path(home)), dict[int, HostedMatch]()
    unsent, writing = deque[tuple[int, Report]](), threading.Lock()
    if not is_outside(game):
        load_view(load_game(game))  # now, and not as a participant waits
    gc.freeze()  # or a full collection would go through every module, and miss a tick
    gc.set_threshold(_OBJECTS_A_COLLECTION)

    def flush() -> None:
        with writing, suppress(OSError):  # the server has gone, which its reader will find
            if batch := [unsent.popleft() for _ in range(len(unsent))]:
                write_message(reports, pickle.dumps(batch))

    def report(number: int, what: Report) -> None:
        unsent.append((number, what))
        if isinstance(what, Ended):
            del matches[number]
            flush()

    shared = FrameLoop(flush)
    with suppress(EOFError, OSError):
        while True:
            for number, order in pickle.loads(read_message(orders)):
                if isinstance(order, Plan):
                    # An outside game is waited for at each step, and may hang.
                    loop = FrameLoop(flush) if is_outside(game) else shared
                    matches[number] = HostedMatch(order, store, loop, partial(report, number))
                    matches[number].start()
                elif addressed := matches.get(number):
                    addressed.inbox.append(order)
    _give_up(list(matches.values()))
    os._exit(0)


def _give_up(unfinished: list[HostedMatch]) -> None:
    deadline = time.perf_counter() + _LAST_SECONDS
    for hosted in unfinished:
        hosted.inbox.append(GiveUp())
    for hosted in unfinished:
        hosted.join(max(0, deadline - time.perf_counter()))
