"""Serves pictures, sounds and fonts. Each is made once, in the helper process."""

import asyncio
from collections import OrderedDict
from collections.abc import Mapping

from aiohttp import web

from peip.encoding import encode
from peip.scene import TileMap
from peip_app.online import art_files
from peip_app.online.helper_process import HelperProcess

_MOST_GROUNDS = 200
_KEEP = {"Cache-Control": "private, max-age=3600"}


class Art:
    def __init__(self, helper: HelperProcess) -> None:
        self._helper = helper
        self._sprites = asyncio.create_task(helper.run(art_files.sprites))
        self._sounds = asyncio.create_task(helper.run(art_files.sounds))
        self._fonts = asyncio.create_task(helper.run(art_files.fonts))
        self._grounds: OrderedDict[str, TileMap | asyncio.Task[bytes]] = OrderedDict()

    def offer_ground(self, name: str, mark: TileMap) -> None:
        """Its name is a hash, which only a seat that has been shown it knows."""
        self._grounds.setdefault(name, mark)
        self._grounds.move_to_end(name)
        if len(self._grounds) > _MOST_GROUNDS:
            self._grounds.popitem(last=False)

    def close(self) -> None:
        for task in self._sprites, self._sounds, self._fonts:
            task.cancel()

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/art/sprites", self._serve_sprites),
            web.get("/art/grounds/{name}", self._serve_ground),
            web.get("/art/sounds", self._list_sounds),
            web.get("/art/sounds/{name}", self._serve_sound),
            web.get("/art/fonts/{name}", self._serve_font),
        ]

    async def _serve_sprites(self, request: web.Request) -> web.Response:
        return _file(await asyncio.shield(self._sprites), "application/json")

    async def _serve_ground(self, request: web.Request) -> web.Response:
        if (ground := self._grounds.get(name := request.match_info["name"])) is None:
            raise web.HTTPNotFound
        if isinstance(ground, TileMap):
            ground = asyncio.create_task(self._helper.run(art_files.ground, ground))
            self._grounds[name] = ground
        return _file(await asyncio.shield(ground), "image/webp")

    async def _list_sounds(self, request: web.Request) -> web.Response:
        return _file(encode(list(await asyncio.shield(self._sounds))), "application/json")

    async def _serve_sound(self, request: web.Request) -> web.Response:
        return _file(_named(await asyncio.shield(self._sounds), request), "audio/wav")

    async def _serve_font(self, request: web.Request) -> web.Response:
        return _file(_named(await asyncio.shield(self._fonts), request), "font/ttf")


def _named(files: Mapping[str, bytes], request: web.Request) -> bytes:
    if (name := request.match_info["name"]) not in files:
        raise web.HTTPNotFound
    return files[name]


def _file(body: bytes, kind: str) -> web.Response:
    return web.Response(body=body, content_type=kind, headers=_KEEP)
