"""The web site that a study and an invitation share: one page, its files, and its WebSocket."""

import asyncio
import errno
import logging
import os
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from importlib.resources import files
from typing import Any, Protocol

import jinja2
from aiohttp import WSCloseCode, web
from yarl import URL

from peip.errors import BadInput, quoted
from peip_app.online.art import Art
from peip_app.online.connection import Connection
from peip_app.online.outbound import Page
from peip_app.online.page_words import page_words
from peip_app.translation import tr
from peip_assets import palette

MOST_CONNECTIONS = 1000
_LONGEST_ADDRESS = 32 * 1024  # so that an absurd id gets a page that says so
_PARTING_SECONDS = 0.5  # for browsers to hear that the server is stopping
_KINDS = {"js": "text/javascript", "css": "text/css"}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",  # the address holds a participant's id
    "X-Content-Type-Options": "nosniff",
}
_COLOURS = "BACKDROP", "PANEL", "RAISED", "LINE", "TEXT", "MUTED", "AMBER", "WARN", "INK"
_log = logging.getLogger(__name__)

Welcome = Callable[[Connection], Coroutine[Any, Any, None]]


class TurnedAway(Exception):
    def __init__(self, page: Page, status: int = 400) -> None:
        self.page, self.status = page, status


class Host(Protocol):
    """Whoever the site is for."""

    @property
    def public_address(self) -> str | None:
        """Where people reach it, if a proxy hides that."""

    def admit(self, query: Mapping[str, list[str]]) -> Welcome:
        """What to do with a browser that came by such an address. Raises `TurnedAway`."""


class Site:
    def __init__(self, host: Host, art: Art, language: str = "en") -> None:
        self._host = host
        self._language = language.replace("_", "-")
        self._connections: dict[Connection, asyncio.Task[None]] = {}
        self._welcomes: set[asyncio.Task[None]] = set()
        own = {each.name: each for each in (files(__package__) / "page").iterdir()}
        self._files = {n: f.read_bytes() for n, f in own.items() if n.split(".")[-1] in _KINDS}
        colours = (f"--{name.lower()}: rgb{getattr(palette, name)};" for name in _COLOURS)
        self._files["palette.css"] = f":root {{ {' '.join(colours)} }}".encode()
        self._template = jinja2.Template(own["index.html"].read_text("utf-8"), autoescape=True)
        app = web.Application(middlewares=[self._explain_missing])
        app.on_response_prepare.append(_add_headers)
        app.add_routes(art.routes())
        app.router.add_get("/", self._serve_page)
        app.router.add_get("/socket", self._serve_socket)
        app.router.add_get("/page/{name}", self._serve_file)
        app.router.add_get("/health", _serve_health)
        # aiohttp's own logs would hold the addresses of participants.
        silent = logging.Logger("aiohttp", logging.CRITICAL + 1)
        self._runner = web.AppRunner(
            app, access_log=None, logger=silent, max_line_size=_LONGEST_ADDRESS, shutdown_timeout=1
        )

    async def open(self, address: str, port: int) -> int:
        """Returns the port, which the system chooses if it is 0."""
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, address, port, backlog=MOST_CONNECTIONS).start()
        except (OSError, UnicodeError) as error:
            await self._runner.cleanup()
            raise BadInput(_why_not_listening(address, port, error)) from None
        return int(self._runner.addresses[0][1])

    async def close(self) -> None:
        """Browsers keep trying to connect, and go on when it is back."""
        for listener in self._runner.sites:
            await listener.stop()
        for connection in self._connections:
            connection.end(code=WSCloseCode.SERVICE_RESTART)
        for task in self._welcomes:
            task.cancel()
        if self._connections:
            await asyncio.wait(self._connections.values(), timeout=_PARTING_SECONDS)
        for connection in self._connections:
            connection.abort()
        await asyncio.gather(*self._welcomes, return_exceptions=True)
        await self._runner.cleanup()

    async def _serve_page(self, request: web.Request) -> web.Response:
        try:
            self._host.admit(_query(request))
        except TurnedAway as refusal:
            return self._html(refusal.page, refusal.status)
        return self._html(None, 200)

    async def _serve_file(self, request: web.Request) -> web.Response:
        if (name := request.match_info["name"]) not in self._files:
            raise web.HTTPNotFound
        kind, headers = _KINDS[name.split(".")[-1]], {"Cache-Control": "no-cache"}
        return web.Response(body=self._files[name], content_type=kind, headers=headers)

    async def _serve_socket(self, request: web.Request) -> web.StreamResponse:
        if not self._is_own(request):
            raise web.HTTPForbidden(text="This page is from another site.")
        if len(self._connections) >= MOST_CONNECTIONS:
            raise web.HTTPServiceUnavailable(text="There are too many connections.")
        query, connection = _query(request), Connection(request)

        def welcome(connection: Connection) -> None:
            self._welcomes.add(task := asyncio.create_task(self._welcome(connection, query)))
            task.add_done_callback(self._welcomes.discard)

        self._connections[connection] = asyncio.create_task(connection.run(welcome))
        try:
            await self._connections[connection]
        finally:
            del self._connections[connection]
        return connection.socket

    async def _welcome(self, connection: Connection, query: Mapping[str, list[str]]) -> None:
        try:
            await self._host.admit(query)(connection)
        except TurnedAway as refusal:
            connection.end(refusal.page)
        except Exception as error:
            _log_failure(error)
            connection.end(trouble_page())

    def _is_own(self, request: web.Request) -> bool:
        if (origin := request.headers.get("Origin")) is None:
            return True  # a script, which is stored as one
        public = self._host.public_address
        same_host = origin.partition("://")[2].lower() == request.host.lower()
        return same_host or (public is not None and origin == str(URL(public).origin()))

    @web.middleware
    async def _explain_missing(
        self, request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        try:
            return await handler(request)
        except web.HTTPNotFound:
            text = tr("Please use the whole link that you were given.")
            return self._html(Page(tr("There is no such page"), text), 404)
        except (web.HTTPException, ConnectionError):
            raise
        except Exception as error:
            _log_failure(error)
            return self._html(trouble_page(), 500)

    def _html(self, refusal: Page | None, status: int) -> web.Response:
        text = self._template.render(refusal=refusal, words=page_words(), language=self._language)
        headers = {"Cache-Control": "no-store"}
        return web.Response(text=text, status=status, content_type="text/html", headers=headers)


def trouble_page() -> Page:
    """The cause is for the researcher alone, since it may name their files."""
    text = tr(
        "What you have done so far is safe. Please reload this page in a few minutes, and tell the "
        "researcher if that does not help."
    )
    return Page(tr("Something has gone wrong on our side"), text)


def _log_failure(error: Exception) -> None:
    _log.error("%s", error, exc_info=None if isinstance(error, BadInput) else error)


def _query(request: web.Request) -> dict[str, list[str]]:
    return {name: request.query.getall(name) for name in request.query}


async def _serve_health(request: web.Request) -> web.Response:
    return web.Response(text="ok")


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.pop("Server", None)


def _why_not_listening(address: str, port: int, error: OSError | UnicodeError) -> str:
    number = error.errno if isinstance(error, OSError) else None
    if number == errno.EADDRINUSE:
        return f"port {port} is in use; stop what listens there, or choose another port"
    if number == errno.EACCES:
        return f"port {port} is not open to this user; choose one above 1023"
    why = os.strerror(number).lower() if number and number > 0 else "it is no address"
    return f"cannot listen on {quoted(address)}: {why}; give an address of this machine"
