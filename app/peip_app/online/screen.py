"""What one person is being shown. It outlasts a connection, and shows the same on the next."""

import asyncio
import time
from collections.abc import Callable
from itertools import count
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from peip_app.online import inbound
from peip_app.online.connection import Connection
from peip_app.online.outbound import Header, Page, Problems
from peip_app.translation import tr

T = TypeVar("T")


class Unusable(Exception):
    """An answer that the person must mend."""

    def __init__(self, by_field: dict[str, str] | None = None) -> None:
        self.by_field = by_field or {"": tr("That did not work. Please reload the page.")}


class Leaving(Exception):
    def __init__(self, erase: bool) -> None:
        self.erase = erase


class Away(Exception):
    """They have been gone, or idle, for too long."""


class Screen:
    def __init__(self, connection: Connection) -> None:
        self.active_at = self.connected_at = time.perf_counter()  # when it last was
        self._connection = connection
        self._header = Header()
        self._page: Page | None = None
        self._due = 0.0  # when the page's buttons begin to work
        self._numbers = count(int(time.time() * 1000))  # so that a restart repeats none
        self._on_answer: Callable[[inbound.Answer], None] | None = None
        self._seat: Callable[[inbound.SeatEvent], object] | None = None
        self._interruption: asyncio.Future[Exception] = asyncio.Future()
        connection.listener = self._take

    @property
    def connection(self) -> Connection:
        """The latest, which may have closed."""
        return self._connection

    def move_to(self, connection: Connection) -> None:
        """A reload cannot be told from a second tab, so the newer one always has it."""
        text = tr("It goes on there. To bring it back here, reload this page.")
        self._connection.end(Page(tr("This is open in another tab"), text))
        self._connection, connection.listener = connection, self._take
        self.active_at = time.perf_counter()
        connection.send(self._header)
        if self._seat:
            self._seat(inbound.Joined(connection.hello))
        elif self._page:
            left = max(0.0, self._due - time.perf_counter())
            connection.send(replace(self._page, wait_seconds=left, sound=""))

    def set_header(self, header: Header) -> None:
        if header != self._header:
            self._header = header
            self.send(header)

    def send(self, message: bytes | Struct) -> None:
        self._connection.send(message)

    def show(self, page: Page) -> Page:
        self._page = replace(page, number=next(self._numbers))
        self._due = time.perf_counter() + page.wait_seconds
        self.send(self._page)
        return self._page

    def end(self, page: Page) -> None:
        self.set_header(replace(self._header, stop=None))
        self._connection.end(page)

    async def ask(self, page: Page, read: Callable[[inbound.Answer], T]) -> T:
        """`read` raises `Unusable` to leave the page up, with its advice."""
        number, done = self.show(page).number, asyncio.Future[T]()

        def take(answer: inbound.Answer) -> None:
            early = time.perf_counter() < self._due
            if answer.page != number or done.done():
                return
            try:
                if early or answer.button >= max(len(page.buttons), 1):
                    raise Unusable
                done.set_result(read(answer))
            except Unusable as unusable:
                self.send(Problems(unusable.by_field))

        self._on_answer = take
        try:
            return await self.wait_for(done)
        finally:
            self._on_answer = None

    async def seat_in(
        self, seat: Callable[[inbound.SeatEvent], object], ended: "asyncio.Future[T]"
    ) -> T:
        """The browser's input goes to that seat of a match, until it has ended."""
        self._page, self._seat = None, seat
        if self._connection.is_open:
            seat(inbound.Joined(self._connection.hello))
        try:
            return await self.wait_for(ended)
        finally:
            self._seat = None

    async def wait_for(self, wanted: "asyncio.Future[T]") -> T:
        """Raises whatever interrupts the wait."""
        either: list[asyncio.Future[T] | asyncio.Future[Exception]] = [wanted, self._interruption]
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        if wanted.done():  # so that an answer is not lost to what came just after it
            return wanted.result()
        interruption, self._interruption = self._interruption, asyncio.Future()
        raise interruption.result()

    def interrupt(self, why: Leaving | Away) -> None:
        if not self._interruption.done():
            self._interruption.set_result(why)

    def _take(self, event: inbound.Event) -> None:
        self.connected_at = time.perf_counter()
        if not isinstance(event, inbound.Heartbeat | inbound.Silent | inbound.Dropped):
            self.active_at = self.connected_at
        if isinstance(event, inbound.Answer):
            if self._on_answer:
                self._on_answer(event)
        elif isinstance(event, inbound.Leave):
            if self._header.stop:
                self.interrupt(Leaving(event.erase))
        elif self._seat:
            self._seat(event)
