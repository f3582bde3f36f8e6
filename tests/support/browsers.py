"""Stand-ins for browsers, which take turns with the window on the test's own thread."""

import asyncio
import time
from contextlib import suppress
from urllib.parse import parse_qsl

import aiohttp
from PySide6.QtWidgets import QApplication

from scripted_participant import Closed, ScriptedParticipant


class Browser:
    """It reads all that comes, and answers only pings and a new match."""

    def __init__(self, loop, script):
        self.script, self.said = script, []
        self._run = loop.run_until_complete
        self._run(script.connect())
        self._reading = loop.create_task(self._read())

    @property
    def title(self):
        return self.said[-1].get("title") if self.said else None

    def send(self, kind, **fields):
        self._run(self.script.send(kind, **fields))

    def close(self):
        self._run(self.script.close())
        self._run(self._reading)

    async def _read(self):
        with suppress(Closed, ConnectionError):
            while True:
                self.said.append(await self.script.next())


class Browsers:
    def __init__(self):
        self.each_turn = lambda: None
        self._loop, self._opened = asyncio.new_event_loop(), []
        self._session = self._loop.run_until_complete(self._new_session())

    def open(self, link, key=None):
        """With another's `key`, it is the same browser."""
        address, _, query = link.partition("/?")
        script = ScriptedParticipant(self._session, address, **dict(parse_qsl(query)))
        script.key = key or script.key
        self._opened.append(browser := Browser(self._loop, script))
        return browser

    def until(self, condition):
        deadline = time.monotonic() + 60
        while not (value := condition()):
            assert time.monotonic() < deadline, "waited in vain"
            self._loop.run_until_complete(asyncio.sleep(0.005))
            self.each_turn()
            QApplication.processEvents()
        return value

    def close(self):
        for browser in self._opened:
            browser.close()
        self._loop.run_until_complete(self._session.close())
        self._loop.close()

    async def _new_session(self):
        return aiohttp.ClientSession()
