"""The server's side of its match workers. There is one to a core, since Python uses only one."""

import asyncio
import logging
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from peip.pipe_messages import LENGTH, framed
from peip_app.endings import Headline
from peip_app.online.inbound import Heartbeat, Point
from peip_app.online.match_worker import Ended, Ground, Order, Report, Timekeeping
from peip_app.online.scene_writer import OfferGround
from peip_app.translation import tr
from peip_lab.live.plan import Plan

_UNHURRIED_SECONDS = 0.02
_log = logging.getLogger(__name__)


class RunningMatch:
    def __init__(self, order: Callable[[Order], None], show: Callable[[bytes], object]) -> None:
        self.order = order
        self.show = show
        self.ended: asyncio.Future[Ended] = asyncio.get_running_loop().create_future()


class _Worker:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self.process = process
        self.matches: dict[int, RunningMatch] = {}
        self._unsent: list[tuple[int, Order]] = []

    def order(self, number: int, order: Order) -> None:
        """Each write wakes the worker, so what is not urgent waits for what is."""
        self._unsent.append((number, order))
        if not isinstance(order, Point | Heartbeat):
            self._flush()
        elif len(self._unsent) == 1:
            asyncio.get_running_loop().call_later(_UNHURRIED_SECONDS, self._flush)

    async def next_reports(self) -> list[tuple[int, Report]]:
        pipe = self.process.stdout
        assert pipe
        (length,) = LENGTH.unpack(await pipe.readexactly(LENGTH.size))
        reports: list[tuple[int, Report]] = pickle.loads(await pipe.readexactly(length))
        return reports

    def _flush(self) -> None:
        batch, self._unsent = self._unsent, []
        if batch and (pipe := self.process.stdin) and not pipe.is_closing():
            pipe.write(framed(pickle.dumps(batch)))


class MatchPool:
    def __init__(
        self, size: int, home: Path, game: str, language: str, offer_ground: OfferGround
    ) -> None:
        self.timekeeping = Timekeeping()
        self._size = size
        self._command = "-P", "-m", f"{__package__}.worker_main", language, str(home), game
        self._offer_ground = offer_ground
        self._workers: dict[_Worker, asyncio.Task[None]] = {}
        self._filling = asyncio.Lock()
        self._numbers = count()

    async def fill(self) -> None:
        """Starts the workers, or one for each that has died."""
        async with self._filling:
            while len(self._workers) < self._size:
                pipe = asyncio.subprocess.PIPE
                process = await asyncio.create_subprocess_exec(
                    sys.executable, *self._command, stdin=pipe, stdout=pipe
                )
                worker = _Worker(process)
                self._workers[worker] = asyncio.create_task(self._listen(worker))

    async def start(self, plan: Plan, show: Callable[[bytes], object]) -> RunningMatch:
        await self.fill()
        worker, number = min(self._workers, key=lambda each: len(each.matches)), next(self._numbers)
        match = RunningMatch(lambda order: worker.order(number, order), show)
        match.order(plan)
        worker.matches[number] = match
        return match

    async def close(self) -> None:
        """Each stores its matches as left, and then ends."""
        for worker in self._workers:
            if worker.process.stdin:
                worker.process.stdin.close()
        await asyncio.gather(*self._workers.values())

    async def _listen(self, worker: _Worker) -> None:
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            while True:
                for number, report in await worker.next_reports():
                    self._take(worker, number, report)
        del self._workers[worker]
        for match in worker.matches.values():
            match.ended.set_result(Ended(Headline(tr("It broke off"), "", sound="denied")))
        if status := await worker.process.wait():
            _log.error("A match worker ended with status %d; its matches are played anew.", status)

    def _take(self, worker: _Worker, number: int, report: Report) -> None:
        match report:
            case bytes():
                worker.matches[number].show(report)
            case Ground(name, mark):
                self._offer_ground(name, mark)
            case Timekeeping(ticks, late):
                self.timekeeping.ticks += ticks
                self.timekeeping.late += late
            case Ended():
                worker.matches.pop(number).ended.set_result(report)
