"""A browser's tab, with input that comes from outside the page as a person's does.

Chromium is driven by Playwright, Firefox by WebDriver BiDi and WebKitGTK by WebDriver.
"""

import asyncio
import json
import os
import re
import socket
import subprocess
import tempfile
import time
import urllib.error
import urllib.request
from abc import ABC, abstractmethod
from contextlib import contextmanager, suppress

import aiohttp
import pytest

from real_browser import chromium
from xserver import virtual_display

PATIENCE = 180  # seconds
UPRIGHT = 390, 664
_WEBDRIVER_KEYS = {"Tab": "\ue004", "Enter": "\ue006", "Escape": "\ue00c"}


class Tab(ABC):
    @abstractmethod
    def goto(self, address): ...

    @abstractmethod
    def reload(self): ...

    @abstractmethod
    def js(self, expression):
        """Its value, awaited."""

    @abstractmethod
    def resize(self, width, height): ...

    @abstractmethod
    def touch(self, *fingers):
        """Each is the points that it goes through, and all are as long."""

    @abstractmethod
    def click(self, x, y): ...

    @abstractmethod
    def key(self, key, place=None, repeats=0):
        """`key` is what it types. `place` is its `code`, if the keyboard is not a US one."""

    @abstractmethod
    def another(self):
        """A new tab of the same browser."""

    @abstractmethod
    def close(self): ...

    def tap(self, x, y):
        self.touch([(x, y)])

    def wait_for(self, expression):
        deadline = time.monotonic() + PATIENCE
        while not self.js(f"Boolean({expression})"):
            assert time.monotonic() < deadline, f"never true: {expression}"
            time.sleep(0.1)


class ChromiumTab(Tab):
    def __init__(self, context):
        self.page = context.new_page()
        self.devtools = context.new_cdp_session(self.page)

    def goto(self, address):
        self.page.goto(address)

    def reload(self):
        self.page.reload()

    def js(self, expression):
        return self.page.evaluate(expression)

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def touch(self, *fingers):
        send_touches(self.devtools, *fingers)

    def tap(self, x, y):
        self.page.touchscreen.tap(x, y)  # at one go, or a busy machine would make it a long press

    def click(self, x, y):
        self.page.mouse.click(x, y)

    def key(self, key, place=None, repeats=0):
        if place:
            return send_key(self.devtools, key, place)
        for _ in range(1 + repeats):
            self.page.keyboard.down(key)
        return self.page.keyboard.up(key)

    def another(self):
        return ChromiumTab(self.page.context)

    def close(self):
        self.page.close()


def send_touches(devtools, *fingers):
    """They enter where a touch screen's do, so Chromium itself tells a tap from a drag."""
    for step, points in enumerate(zip(*fingers, strict=True)):
        touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        kind = "touchMove" if step else "touchStart"
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def send_key(devtools, key, place):
    for kind in "keyDown", "keyUp":
        devtools.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": place})


class _WebDriverTab(Tab):
    """The two protocols spell their input alike."""

    @abstractmethod
    def _perform(self, sources): ...

    def touch(self, *fingers):
        self._perform([_pointer(f"finger {n}", "touch", each) for n, each in enumerate(fingers)])

    def click(self, x, y):
        self._perform([_pointer("mouse", "mouse", [(x, y)])])

    def key(self, key, place=None, repeats=0):
        if place:
            pytest.skip("WebDriver has only a US keyboard")
        value = _WEBDRIVER_KEYS.get(key, key)
        kinds = ["keyDown"] * (1 + repeats) + ["keyUp"]
        actions = [{"type": kind, "value": value} for kind in kinds]
        self._perform([{"type": "key", "id": "keys", "actions": actions}])


def _pointer(name, kind, points):
    first, *rest = ({"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in points)
    actions = [
        first,
        {"type": "pointerDown", "button": 0},
        *rest,
        {"type": "pointerUp", "button": 0},
    ]
    return {"type": "pointer", "id": name, "parameters": {"pointerType": kind}, "actions": actions}


class FirefoxTab(_WebDriverTab):
    def __init__(self, ask):
        self._ask = ask
        self._context = ask("browsingContext.create", type="tab")["context"]
        self.resize(*UPRIGHT)

    def goto(self, address):
        self._own("browsingContext.navigate", url=address, wait="complete")

    def reload(self):
        self._own("browsingContext.reload", wait="complete")

    def js(self, expression):
        source = f"(async () => JSON.stringify((await ({expression})) ?? null))()"
        target = {"context": self._context}
        done = self._ask("script.evaluate", expression=source, target=target, awaitPromise=True)
        assert done["type"] == "success", done
        return json.loads(done["result"]["value"])

    def resize(self, width, height):
        self._own("browsingContext.setViewport", viewport={"width": width, "height": height})

    def another(self):
        return FirefoxTab(self._ask)

    def close(self):
        self._own("browsingContext.close")

    def _perform(self, sources):
        self._own("browsingContext.activate")
        self._own("input.performActions", actions=sources)

    def _own(self, method, **parameters):
        return self._ask(method, context=self._context, **parameters)


class WebKitTab(_WebDriverTab):
    def __init__(self, session, handle=None):
        self._session = session
        self._handle = handle or _http(f"{session}/window/new", {"type": "window"})["handle"]
        self.resize(*UPRIGHT)

    def goto(self, address):
        self._ask("url", {"url": address})

    def reload(self):
        self._ask("refresh", {})

    def js(self, expression):
        return self._ask("execute/sync", {"script": f"return ({expression})", "args": []})

    def resize(self, width, height):
        bars = self.js("outerHeight - innerHeight")
        self._ask("window/rect", {"width": width, "height": height + bars})

    def another(self):
        return WebKitTab(self._session)

    def close(self):
        self._ask("window", method="DELETE")

    def _perform(self, sources):
        self._ask("actions", {"actions": sources})

    def _ask(self, path, body=None, method=None):
        _http(f"{self._session}/window", {"handle": self._handle})
        return _http(f"{self._session}/{path}", body, method)


def _http(address, body=None, method=None):
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(address, data, method=method)
    try:
        with urllib.request.urlopen(request, timeout=PATIENCE) as response:
            return json.load(response)["value"]
    except urllib.error.HTTPError as error:
        raise AssertionError(error.read().decode()) from None


@contextmanager
def _running(command, **options):
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def _chromium():
    size = dict(zip(("width", "height"), UPRIGHT, strict=True))
    with chromium() as browser:
        context = browser.new_context(viewport=size, has_touch=True, is_mobile=True)
        context.set_default_timeout(1000 * PATIENCE)
        yield ChromiumTab(context)


@contextmanager
def _firefox():
    async def connect(address):
        client = aiohttp.ClientSession()
        return client, await client.ws_connect(f"{address}/session")

    async def exchange(method, parameters):
        await line.send_json({"id": 1, "method": method, "params": parameters})
        answer = await line.receive_json(timeout=PATIENCE)
        assert answer["type"] == "success", answer
        return answer["result"]

    def ask(method, /, **parameters):
        return loop.run(exchange(method, parameters))

    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
        asyncio.Runner() as loop,
    ):
        command = ["firefox-esr", "--headless", "--profile", profile, "--remote-debugging-port=0"]
        with _running(command, stderr=subprocess.PIPE, text=True) as firefox:
            address = next(m[0] for said in firefox.stderr if (m := re.search(r"ws://\S+", said)))
            client, line = loop.run(connect(address))
            try:
                ask("session.new", capabilities={})
                yield FirefoxTab(ask)
            finally:
                loop.run(client.close())


@contextmanager
def _webkit():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    address, command = f"http://127.0.0.1:{port}", ["WebKitWebDriver", f"--port={port}"]
    with (
        virtual_display(1600, 1300) as display,
        _running(command, env=os.environ | display, stderr=subprocess.DEVNULL),
    ):
        for _ in range(10 * PATIENCE):
            with suppress(OSError):
                _http(f"{address}/status")
                break
            time.sleep(0.1)
        started = _http(f"{address}/session", {"capabilities": {}})
        session = f"{address}/session/{started['sessionId']}"
        try:
            yield WebKitTab(session, _http(f"{session}/window"))
        finally:
            _http(session, method="DELETE")


BROWSERS = {"chromium": _chromium, "firefox": _firefox, "webkit": _webkit}
