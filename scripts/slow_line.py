"""A relay to a port of this machine, with the delay and the speed of a line far away."""

import asyncio
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass


@dataclass
class Line:
    round_trip_ms: float
    bits_a_second: float
    port: int = 0
    received: int = 0  # bytes, by the browser
    _free_at: float = 0  # all connections share the way down

    async def carry(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, down: bool
    ) -> None:
        under_way: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def deliver() -> None:
            while True:
                due, data = await under_way.get()
                await asyncio.sleep(due - time.perf_counter())
                if not data:
                    return writer.close()
                writer.write(data)
                self.received += len(data) * down

        delivering, data = asyncio.create_task(deliver()), b"-"
        while data:
            try:
                data = await reader.read(16 * 1024)
            except ConnectionError:
                data = b""
            sent = time.perf_counter()
            if down:
                sent = self._free_at = max(sent, self._free_at) + 8 * len(data) / self.bits_a_second
            under_way.put_nowait((sent + self.round_trip_ms / 2000, data))
        await delivering


@contextmanager
def slow_line(port: int, round_trip_ms: float, mbit: float = 20) -> Iterator[Line]:
    line, loop = Line(round_trip_ms, mbit * 1e6), asyncio.new_event_loop()

    async def relay(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(asyncio.CancelledError):
            await asyncio.sleep(round_trip_ms / 1000)  # the handshake
            back, onward = await asyncio.open_connection("127.0.0.1", port)
            await asyncio.gather(line.carry(reader, onward, False), line.carry(back, writer, True))

    async def close() -> None:
        server.close()
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)

    (thread := threading.Thread(target=loop.run_forever)).start()
    opening = asyncio.start_server(relay, "127.0.0.1", 0)
    server = asyncio.run_coroutine_threadsafe(opening, loop).result()
    line.port = server.sockets[0].getsockname()[1]
    try:
        yield line
    finally:
        asyncio.run_coroutine_threadsafe(close(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
