"""A participant with no browser: it speaks the page's protocol. It says that it is a script."""

import asyncio
import json
import random
import secrets
from contextlib import suppress
from typing import Any
from urllib.parse import urlencode

import aiohttp

Message = dict[str, Any]
DEVICE = {"frame_rate": 60, "width": 1280, "mouse": True}
SURROUNDINGS = {"view": [1280, 853], "sound": True}
_INPUT_SECONDS = 0.2  # as often as the page sends the mouse's place in the duel


class Closed(Exception):
    def __init__(self, code: int | None) -> None:
        self.code = code


class ScriptedParticipant:
    def __init__(self, session: aiohttp.ClientSession, address: str, **query: str) -> None:
        self.key = secrets.token_hex(16)
        self.code = ""
        self.phase = ""
        self.heard: list[str] | None = None  # set it to a list, to keep every message
        self.frames = 0
        self._session = session
        self._address = address
        self._query = query
        self._chance = random.Random(str(query))
        self._keys: list[str] = []
        self._hands: asyncio.Task[None] | None = None

    async def connect(self, scripted: bool = True) -> None:
        url = f"{self._address}/socket?{urlencode(self._query)}"
        self.socket = await self._session.ws_connect(url, origin=self._address, compress=15)
        await self.send("Hello", key=self.key, scripted=scripted, screen=[1920, 1080])

    async def close(self) -> None:
        self._rest()
        await self.socket.close()

    async def send(self, kind: str, **fields: object) -> None:
        await self.socket.send_str(json.dumps({"type": kind, **fields}))

    async def next(self) -> Message:
        """The next page, stage, problem or change of phase. Raises `Closed` at the end."""
        while (got := await self.socket.receive()).type is aiohttp.WSMsgType.TEXT:
            if self.heard is not None:
                self.heard.append(got.data)
            is_frame = got.data.startswith('{"type":"Frame"')
            self.frames += is_frame
            # Most frames are not parsed, so that a benchmark's cores are left to the server.
            if is_frame and f'"phase":"{self.phase}"' in got.data:
                continue
            if message := await self._take(json.loads(got.data)):
                return message
        self._rest()
        raise Closed(self.socket.close_code)

    async def until(self, wanted: str, hands: bool = False) -> Message:
        """Answers every page up to one whose title, or a match's phase, begins so."""
        while not _name_of(now := await self.next()).startswith(wanted):
            await self.go_on(now, hands)
        return now

    async def go_on(self, message: Message, hands: bool = True) -> None:
        """With `hands`, it presses keys and moves the mouse in a match."""
        if message["type"] == "Page" and (message.get("buttons") or message.get("activity")):
            await self.answer(message)
        elif message.get("phase") == "PAUSED":
            await self.send("Pause", paused=False)
        elif message.get("phase") == "PLAYING" and hands:
            self._hands = asyncio.create_task(self._play())

    async def answer(self, page: Message, button: int = 0, **given: object) -> None:
        await asyncio.sleep(page.get("wait_seconds", 0))
        fields = {field["id"]: _usual(field) for field in page.get("fields", [])} | given
        activity = page.get("activity", {})
        await self.send(
            "Answer",
            page=page["number"],
            button=button,
            fields=fields,
            device=DEVICE,
            heard=[2 * (cue["pan"] > 0) for _, cue in activity.get("sounds", [])],
            reactions_ms=[250] * activity.get("trials", 0),
        )

    async def _take(self, message: Message) -> Message | None:
        match message["type"]:
            case "Ping":
                pace = {"frames": 30, "seconds": 0.5} if self.phase == "PLAYING" else {}
                await self.send("Pong", number=message["number"], **pace)
                return None
            case "Header":
                self.code = message.get("code", self.code)
                return None
            case "Stage":
                self._keys = message["keys"]
                del message["title"]
                await self.send("Ready", surroundings=SURROUNDINGS)
        self._rest()
        self.phase = message.get("phase", "")
        return message

    async def _play(self) -> None:
        chance, held = self._chance, ""
        with suppress(ConnectionError):
            while True:
                await self.send("Point", x=chance.random(), y=chance.random())
                if chance.random() < 4 * _INPUT_SECONDS:
                    await self.send("Key", name=held, down=False)
                    await self.send("Key", name=(held := chance.choice(self._keys)), down=True)
                await asyncio.sleep(_INPUT_SECONDS)

    def _rest(self) -> None:
        if self._hands:
            self._hands.cancel()


def _name_of(message: Message) -> str:
    return str(message.get("title", message.get("phase", "")))


def _usual(field: Message) -> object:
    if field["kind"] in ("tick", "text", "number"):
        return {"tick": "yes", "text": "A script wrote this.", "number": "30"}[field["kind"]]
    return field["choices"][:1] if field["kind"] == "many" else field["choices"][0]
