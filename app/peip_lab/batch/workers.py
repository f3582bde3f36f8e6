"""Where parcels are performed: in processes on this machine, or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from itertools import chain
from types import ModuleType
from typing import Any, TypeVar

from peip.errors import BadInput, printable

Task = TypeVar("Task")
Answer = TypeVar("Answer")

_MOST_BREAKS_IN_A_ROW = 4
_MOST_ON_WINDOWS = 61  # it can wait on only so many processes at once
_CONNECT_SECONDS = 10
_ONE_THREAD = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers:
    """Nothing starts until there is work. Use it in a `with` block, which ends all that did."""

    def __init__(self, count: int | None = None, cluster: str | None = None) -> None:
        self.asked_for = count
        self._count = count or cores()
        self._cluster = cluster
        self._client: Any = None
        self._executor: Executor | None = None

    def __enter__(self) -> "Workers":
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()

    def map(
        self, do: Callable[[Task], Answer], tasks: Iterable[Task]
    ) -> Iterator[tuple[Task, Answer]]:
        """Each task once, in any order. One that is lost with its worker is done again."""
        pending = iter(tasks)
        running: dict[Future[Answer], Task] = {}
        breaks = 0
        while True:
            # Only a few are in hand at a time, so that memory does not grow with the batch.
            while len(running) < 2 * self._count and (task := next(pending, None)) is not None:
                running[self._submit(do, task)] = task
            if not running:
                return
            try:
                for future in wait(running, 1, FIRST_COMPLETED).done:
                    answer, breaks = self._answer(future), 0
                    yield running.pop(future), answer
            except BrokenProcessPool:
                if (breaks := breaks + 1) >= _MOST_BREAKS_IN_A_ROW:
                    raise BadInput("workers keep dying; is the machine out of memory?") from None
                pending, running = chain(running.values(), pending), {}
                self._stop()

    def _submit(self, do: Callable[[Task], Answer], task: Task) -> Future[Answer]:
        try:
            with _without_main_module():
                return (self._executor or self._start()).submit(do, task)
        except BrokenProcessPool as error:  # it counts as lost, like those already under way
            lost = Future[Answer]()
            lost.set_exception(error)
            return lost

    def _answer(self, future: Future[Answer]) -> Answer:
        try:
            return future.result()
        except Exception as error:
            if self._cluster and not isinstance(error, BadInput):
                raise BadInput(
                    f"{self._cluster}: the cluster failed: {printable(repr(error), 200)}"
                ) from None
            raise

    def _start(self) -> Executor:
        if self._cluster:
            self._client = _connect(self._cluster)
            self._count = max(self._count, sum(self._client.nthreads().values()))
            self._executor = self._client.get_executor(pure=False)
        else:
            for name in _ONE_THREAD:
                os.environ.setdefault(name, "1")
            if sys.platform == "win32":
                self._count = min(self._count, _MOST_ON_WINDOWS)
            spawn = multiprocessing.get_context("spawn")
            self._executor = ProcessPoolExecutor(self._count, spawn, _follow_the_parent)
        assert self._executor
        return self._executor

    def _stop(self) -> None:
        executor, self._executor = self._executor, None
        if self._client:
            self._client.close()
        elif isinstance(executor, ProcessPoolExecutor):
            for process in list(executor._processes.values()):  # no public way before Python 3.14
                process.kill()
            executor.shutdown(cancel_futures=True)


@contextmanager
def _without_main_module() -> Iterator[None]:
    """A worker would run the caller's script again as it starts, and needs nothing of it."""
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise BadInput('--cluster needs Dask: pip install ".[cluster]"') from None
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError, TypeError):
        raise BadInput(f"{printable(address, 200)}: no Dask scheduler answers there") from None
    try:
        client.wait_for_workers(1, timeout=_CONNECT_SECONDS)
    except TimeoutError:
        client.close()  # type: ignore[no-untyped-call]
        raise BadInput(
            f"{address}: the scheduler has no workers; start `dask worker {address}`"
        ) from None
    return client


def _follow_the_parent() -> None:
    """Ctrl-C is for the parent, and a worker must not outlive it however it ends."""

    def watch() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
