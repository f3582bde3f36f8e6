"""A process that plays matches for a server, each on a thread of its own.

A game or a disk that keeps one match waiting then delays no other. Each message to or from the
server is a pickled pair: the number of a match, and what concerns it.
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
from peip_app.online.inbound import SeatEvent
from peip_app.online.match_stream import FRAME_SECONDS
from peip_lab.live.opening import Opening
from peip_lab.live.plan import Plan
from peip_lab.live.session import Conclusion, Phase, Session
from peip_lab.storage.store import Store

_SWITCH_SECONDS = 0.001  # a match that is being stored must not hold the others for Python's 5 ms
_LAST_SECONDS = 10  # for matches to be stored, once the server has gone
_REPORT_SECONDS = 1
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
    def __init__(self, plan: Plan, store: Store, report: Callable[[Report], None]) -> None:
        super().__init__(daemon=True)
        self.inbox: deque[SeatEvent | GiveUp] = deque()
        self._plan, self._store, self._report = plan, store, report
        self._timekeeping = Timekeeping()

    def run(self) -> None:
        ended = Ended()
        try:
            session = Session(Opening(self._plan, self._store.home, apart=False), self._store)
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

    def _play(self, session: Session) -> None:
        report = self._report
        seat = BrowserSeat(session, session.plan.seat, report, lambda *each: report(Ground(*each)))
        reported = time.perf_counter()
        while session.phase is not Phase.OVER:
            began = time.perf_counter()
            while self.inbox:
                if isinstance(event := self.inbox.popleft(), GiveUp):
                    return
                seat.receive(event)
            self._advance(session)
            seat.show()
            if began - reported > _REPORT_SECONDS:
                report(self._timekeeping)
                self._timekeeping, reported = Timekeeping(), began
            time.sleep(max(0, _next_frame_at(session, began) - time.perf_counter()))

    def _advance(self, session: Session) -> None:
        due, before = session.next_tick_at(), session.match.tick
        began = time.perf_counter()
        session.advance()
        if due is None or began < due or not (rate := session.match.game.tick_rate):
            return
        # Storing a match is no part of its last tick.
        behind = int(((began if session.match.over else time.perf_counter()) - due) * rate)
        stepped = session.match.tick - before or behind  # in a stall, none is
        self._timekeeping.ticks += stepped
        self._timekeeping.late += min(behind, stepped)


def _next_frame_at(session: Session, last: float) -> float:
    """A tick is met on time, even if that makes the frame before it a little longer."""
    tick = session.next_tick_at()
    return tick if tick and tick < last + 1.4 * FRAME_SECONDS else last + FRAME_SECONDS


def _ending_of(session: Session) -> Ended:
    plan, conclusion = session.plan, session.conclusion or Conclusion()
    status = session.people[plan.seat].view.status()
    played = conclusion.replay.result.complete if conclusion.replay else status.taught
    return Ended(headline(plan, plan.seat, conclusion, status), played)


def serve(home: str, game: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the server's to handle
    sys.setswitchinterval(_SWITCH_SECONDS)
    orders, reports = take_standard_pipes()
    store, matches, writing = Store(Path(home)), dict[int, HostedMatch](), threading.Lock()
    if not is_outside(game):
        load_view(load_game(game))  # now, and not as a participant waits
    gc.freeze()  # or a full collection would go through every module, and miss a tick

    def report(number: int, what: Report) -> None:
        with writing, suppress(OSError):  # the server has gone, which its reader will find
            write_message(reports, pickle.dumps((number, what)))
        if isinstance(what, Ended):
            del matches[number]

    with suppress(EOFError, OSError):
        while True:
            number, order = pickle.loads(read_message(orders))
            if isinstance(order, Plan):
                matches[number] = hosted = HostedMatch(order, store, partial(report, number))
                hosted.start()
            elif addressed := matches.get(number):
                addressed.inbox.append(order)
    deadline, unfinished = time.perf_counter() + _LAST_SECONDS, list(matches.values())
    for hosted in unfinished:
        hosted.inbox.append(GiveUp())
    for hosted in unfinished:
        hosted.join(max(0, deadline - time.perf_counter()))
    os._exit(0)
