"""One WebSocket. It times the line, and no browser can make the server wait or grow by it."""

import asyncio
import secrets
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from statistics import median

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web
from msgspec import Struct
from msgspec.structs import replace

from peip.encoding import encode
from peip_app.online import inbound
from peip_app.online.outbound import Page, Ping

LONGEST_MESSAGE = 256 * 1024
PING_SECONDS = 0.5
HELLO_SECONDS = 10
SILENT_SECONDS, DEAD_SECONDS = 2, 20  # after which a match pauses, and the connection is given up
MOST_UNSENT_BYTES = 4 * 1024 * 1024
_MESSAGES_A_SECOND, _BURST, _BYTES_A_MESSAGE = 200, 1200, 256  # a long message counts as several
_CLOSING_SECONDS = 5
_decode = msgspec.json.Decoder(inbound.Inbound).decode


class Closing(Exception):
    def __init__(self, code: WSCloseCode, why: str = "") -> None:
        self.code, self.why = code, why


class Connection:
    hello: inbound.Hello

    def __init__(self, request: web.Request) -> None:
        self.listener: Callable[[inbound.Event], object] = lambda event: None
        self.is_open = True
        self._request = request
        self.socket = web.WebSocketResponse(
            autoping=False, max_msg_size=LONGEST_MESSAGE, timeout=_CLOSING_SECONDS
        )
        self._outbox: asyncio.Queue[bytes | WSCloseCode] = asyncio.Queue()
        self._unsent = 0
        self._pings: dict[int, float] = {}  # when each that is unanswered was sent
        self._round_trips: deque[float] = deque(maxlen=11)
        self._allowance, self._allowed_at = float(_BURST), time.perf_counter()

    @property
    def round_trip_ms(self) -> float | None:
        """The median of the last few."""
        return median(self._round_trips) if self._round_trips else None

    def send(self, message: bytes | Struct) -> None:
        if self.is_open:
            self._unsent += len(text := message if isinstance(message, bytes) else encode(message))
            self._outbox.put_nowait(text)
            if self._unsent > MOST_UNSENT_BYTES:
                self.abort()

    def ping(self) -> None:
        """Among the frames, so that it is delayed by whatever delays them."""
        self._pings[number := secrets.randbits(31)] = time.perf_counter()
        self.send(Ping(number))

    def end(self, page: Page | None = None, code: WSCloseCode = WSCloseCode.OK) -> None:
        """With the usual code, the browser stays on that page and does not connect again."""
        if page:
            self.send(page)
        self._outbox.put_nowait(code)
        self._drop()

    async def run(self, welcome: "Callable[[Connection], object]") -> None:
        """Until it closes. `welcome` is called once the browser has said hello."""
        await self.socket.prepare(self._request)
        try:
            await self._converse(welcome)
        except Closing as closing:
            # Only with no one else reading does this wait for the browser's reply. To hang up on
            # a pong that is under way would reset the line, and could lose the last page.
            with suppress(TimeoutError):
                async with asyncio.timeout(_CLOSING_SECONDS):
                    await self.socket.close(code=closing.code, message=closing.why.encode())
        except ConnectionError:
            pass

    def abort(self) -> None:
        self._drop()
        if transport := self._request.transport:
            transport.abort()

    async def _converse(self, welcome: "Callable[[Connection], object]") -> None:
        """Until the first of its chores ends, and as that one does."""
        jobs = self._read(welcome), self._write(), self._keep_pinging()
        chores = [asyncio.create_task(job) for job in jobs]
        try:
            done, _ = await asyncio.wait(chores, return_when=asyncio.FIRST_COMPLETED)
        finally:
            self._drop()
            for chore in chores:
                chore.cancel()
            await asyncio.gather(*chores, return_exceptions=True)
        for chore in done:
            chore.result()

    async def _read(self, welcome: "Callable[[Connection], object]") -> None:
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                first = await self._next()
        except TimeoutError:
            first = None
        if not isinstance(first, inbound.Hello):
            raise Closing(WSCloseCode.POLICY_VIOLATION, "say hello first")
        # Every browser says where its page came from.
        self.hello = replace(
            first, scripted=first.scripted or "Origin" not in self._request.headers
        )
        welcome(self)
        while (message := await self._next()) is not None:
            if isinstance(message, inbound.Hello):
                raise Closing(WSCloseCode.POLICY_VIOLATION, "a second hello")
            if isinstance(message, inbound.Pong):
                self._time(message)
            elif self.is_open:
                self.listener(message)

    async def _next(self) -> inbound.Inbound | None:
        while (got := await self.socket.receive()).type in (WSMsgType.PING, WSMsgType.PONG):
            self._charge(0)
            if got.type is WSMsgType.PING:
                await self.socket.pong(got.data)
        if got.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
            return None
        self._charge(len(got.data))
        try:
            message: inbound.Inbound = _decode(got.data)
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            raise Closing(WSCloseCode.INVALID_TEXT, "a malformed message") from None
        return message

    def _charge(self, length: int) -> None:
        now = time.perf_counter()
        earned = (now - self._allowed_at) * _MESSAGES_A_SECOND
        self._allowance = min(self._allowance + earned, _BURST) - 1 - length / _BYTES_A_MESSAGE
        self._allowed_at = now
        if self._allowance < 0:
            self.abort()  # to close politely would be to read the rest of the flood
            raise ConnectionAbortedError

    def _time(self, pong: inbound.Pong) -> None:
        if (sent := self._pings.pop(pong.number, None)) is not None and self.is_open:
            self._round_trips.append(ms := (time.perf_counter() - sent) * 1000)
            self.listener(inbound.Heartbeat(ms, pong))

    async def _keep_pinging(self) -> None:
        while True:
            await asyncio.sleep(PING_SECONDS)
            now = time.perf_counter()
            silence = now - next(iter(self._pings.values()), now)
            if silence > DEAD_SECONDS:
                self.abort()
                return
            if silence > SILENT_SECONDS and self.is_open:
                self.listener(inbound.Silent())
            self.ping()

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while isinstance(text := await self._outbox.get(), bytes):
                await self.socket.send_frame(text, WSMsgType.TEXT)
                self._unsent -= len(text)
            raise Closing(text)
        await asyncio.Future()  # what came before the line went is still to be read

    def _drop(self) -> None:
        if self.is_open:
            self.is_open = False
            self.listener(inbound.Dropped())
