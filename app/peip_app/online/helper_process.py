"""Slow work, done apart and at a low priority, so that no frame of a match waits for it."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar, TypeVarTuple

import psutil

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class HelperProcess:
    def __init__(self) -> None:
        self._pool = _new_pool()

    async def run(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        loop, pool = asyncio.get_running_loop(), self._pool
        try:
            return await loop.run_in_executor(pool, job, *arguments)
        except BrokenExecutor:  # it was killed, as for want of memory
            if pool is self._pool:
                self._pool = _new_pool()
            return await loop.run_in_executor(self._pool, job, *arguments)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


def _new_pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _begin)


def _begin() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the server's to handle
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if sys.platform == "win32":
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(5)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
