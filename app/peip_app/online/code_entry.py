"""Asks someone for their own code, which withdraws them or resumes them in another browser."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace

from peip_app.online.outbound import Field, Page
from peip_app.online.screen import Away, Screen
from peip_app.translation import tr

T = TypeVar("T")
MOST_MISSES_A_MINUTE = 20  # by everyone together, since no address is known
_PATIENCE_SECONDS = 600


class CodeEntry:
    def __init__(self) -> None:
        self._misses: deque[float] = deque(maxlen=MOST_MISSES_A_MINUTE)

    async def ask(self, screen: Screen, page: Page, find: Callable[[str], T | None]) -> T:
        """Until `find` knows what was typed. Raises `Away` if they give up."""
        page, problem = replace(page, fields=[Field("code", "text", tr("Your code"))]), ""
        watching = asyncio.create_task(_end_when_gone(screen))
        try:
            while True:
                asking = replace(page, problem=problem)
                typed = await screen.ask(asking, lambda answer: str(answer.fields.get("code", "")))
                now, misses = time.perf_counter(), self._misses
                if len(misses) == misses.maxlen and now - misses[0] < 60:
                    problem = tr("Too many wrong codes have been tried. Please wait a minute.")
                    continue
                misses.append(now)  # beforehand, or many at once would all get a try
                if (found := await asyncio.to_thread(find, typed[:100])) is not None:
                    if now in misses:
                        misses.remove(now)
                    return found
                problem = tr(
                    "That is no code of yours here. Please check it: it has the form 1a2b-3c4d."
                )
        finally:
            watching.cancel()


async def _end_when_gone(screen: Screen) -> None:
    while screen.connection.is_open and time.perf_counter() - screen.active_at < _PATIENCE_SECONDS:
        await asyncio.sleep(1)
    screen.interrupt(Away())
