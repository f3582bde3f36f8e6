"""A site on a thread of its own, for a program whose main thread belongs to a window."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import AsyncExitStack
from typing import TypeVarTuple

from peip.scene import TileMap
from peip_app.online.art import Art
from peip_app.online.helper_process import HelperProcess
from peip_app.online.site import Host, Site

Arguments = TypeVarTuple("Arguments")


class SiteThread:
    """It listens, on a port that the system chooses, from when it is made until `close`."""

    def __init__(self, host: Host, address: str, language: str) -> None:
        self._stopping = asyncio.Event()
        self._silent = threading.Event()
        opened = Future[int]()
        serving = self._serve(host, address, language, opened)
        self.thread = threading.Thread(target=asyncio.run, args=[serving], name="site")
        self.thread.start()
        self.port = opened.result()

    def call(self, action: Callable[[*Arguments], object], *arguments: *Arguments) -> None:
        """On the site's thread, in the order of asking."""
        self._loop.call_soon_threadsafe(action, *arguments)

    def offer_ground(self, name: str, mark: TileMap) -> None:
        self.call(self._art.offer_ground, name, mark)

    def close(self) -> None:
        """It does not wait for the helper, which may take seconds over its last picture."""
        self.call(self._stopping.set)
        self._silent.wait()

    async def _serve(self, host: Host, address: str, language: str, opened: Future[int]) -> None:
        self._loop = asyncio.get_running_loop()
        async with AsyncExitStack() as undo:
            try:
                undo.callback((helper := HelperProcess()).close)
                undo.callback(self._silent.set)
                self._art = Art(helper)
                undo.callback(self._art.close)
                port = await (site := Site(host, self._art, language)).open(address, 0)
            except Exception as error:  # or the window would wait for ever
                opened.set_exception(error)
                return
            undo.push_async_callback(site.close)
            opened.set_result(port)
            await self._wait_until_stopped()

    async def _wait_until_stopped(self) -> None:
        """Or until the program ends without having closed it, which this thread would prevent."""
        while threading.main_thread().is_alive() and not self._stopping.is_set():
            await asyncio.wait([stop := asyncio.create_task(self._stopping.wait())], timeout=1)
            stop.cancel()
