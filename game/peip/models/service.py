"""A chat-completions server, through the `openai` client. Only this file ever holds the key."""

import os
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any

import msgspec
import openai
from msgspec import Struct

from peip.errors import printable, quoted
from peip.models.failures import (
    BadRequest,
    ContextFull,
    Lost,
    NoConnection,
    Refused,
    TimedOut,
    Unavailable,
)
from peip.models.settings import KEY_VARIABLE, ModelSettings

MOST_BYTES = 32 * 1024 * 1024
_CONNECT_SECONDS = 10
_HUNG_UP = ("RemoteProtocolError", "ReadError")  # by name, since the client may change its library
_OUR_HEADERS = {"host", "accept", "accept-encoding", "content-type", "content-length", "user-agent"}
_SHORTEST_SECRET = 8  # local servers are given words such as "none", which any reply may hold
_OVERFLOW = re.compile(r"context.?(length|size|window|limit)|too (long|many tokens)", re.IGNORECASE)


class Completion(Struct, frozen=True):
    text: str
    reasoning: str
    served_by: str
    input_tokens: int | None
    output_tokens: int | None
    ms: int


class _Message(Struct):
    content: str | list[dict[str, Any]] | None = None
    reasoning_content: Any = None  # llama.cpp's name
    reasoning: Any = None  # Ollama's and vLLM's


class _Choice(Struct):
    message: _Message
    finish_reason: Any = None


class _Body(Struct):
    choices: list[_Choice]
    model: Any = None
    usage: dict[str, Any] | None = None


class Service:
    """It makes one attempt at a time. Its caller retries, since each may have to be paid for."""

    def __init__(self, settings: ModelSettings) -> None:
        self._settings = settings
        self._key = _read_key(settings.key_variable)
        hooks = [] if settings.key_variable == KEY_VARIABLE else [self._keep_to_our_headers]
        self._client = openai.OpenAI(
            base_url=settings.address,
            api_key=self._key or "none",
            max_retries=0,
            timeout=openai.Timeout(settings.patience, connect=_CONNECT_SECONDS),
            http_client=openai.DefaultHttpxClient(event_hooks={"request": hooks}),
        )

    def check(self) -> list[str]:
        """Asks for the models' names, which is free. Not every server has them, or lists all."""
        client = self._client.with_options(timeout=_CONNECT_SECONDS)
        try:
            listed = client.models.with_raw_response.list().content
            return [str(each["id"]) for each in msgspec.json.decode(listed)["data"]]
        except (openai.APITimeoutError, ValueError, LookupError, TypeError, RecursionError):
            return []
        except (openai.APIConnectionError, openai.AuthenticationError) as error:
            failure = self._failure(error)
            raise (NoConnection(str(failure)) if isinstance(failure, Lost) else failure) from None
        except openai.APIError:
            return []

    def complete(self, request: dict[str, Any]) -> Completion:
        began = time.perf_counter()
        try:
            raw = self._fetch(request, began + self._settings.patience)
        except openai.APIError as error:
            raise self._failure(error) from None
        return self._read(raw.decode(errors="replace"), round((time.perf_counter() - began) * 1000))

    def close(self) -> None:
        self._client.close()

    def _keep_to_our_headers(self, request: Any) -> None:
        """The client adds what other OPENAI_ variables hold, which is meant for another server."""
        for name in set(request.headers) - _OUR_HEADERS:
            if not name.startswith("x-stainless-"):  # the client's own, which it reads back
                del request.headers[name]
        if self._key:
            request.headers["Authorization"] = f"Bearer {self._key}"

    def _fetch(self, request: dict[str, Any], deadline: float) -> bytearray:
        chat, body = self._client.chat.completions.with_streaming_response, bytearray()
        with chat.create(
            model=request["model"], messages=request["messages"], extra_body=request
        ) as response:
            try:
                for chunk in response.iter_bytes():
                    body += chunk
                    if len(body) > MOST_BYTES or time.perf_counter() > deadline:
                        break
                else:
                    return body
            except Exception:  # of whichever HTTP library the client is built on
                raise Lost("the server's reply was cut off") from None
        if len(body) > MOST_BYTES:
            raise Lost(f"the server's reply is over {MOST_BYTES >> 20} MB")
        raise self._timed_out()

    def _read(self, raw: str, ms: int) -> Completion:
        try:
            body = msgspec.json.decode(raw, type=_Body)
        except (msgspec.DecodeError, RecursionError):
            body = _Body([])
        if not body.choices or body.choices[0].finish_reason == "error":
            raise Lost(f"the server's reply is no completion: {quoted(self._unkeyed(raw))}")
        message = body.choices[0].message
        if isinstance(text := message.content, list):
            text = "".join(_text(part.get("text")) for part in text)
        usage = body.usage or {}
        return Completion(
            text=self._unkeyed(text or ""),
            reasoning=self._unkeyed(_text(message.reasoning_content or message.reasoning)),
            served_by=printable(re.split(r"[/\\]", self._unkeyed(_text(body.model)))[-1], 100),
            input_tokens=_count(usage.get("prompt_tokens")),
            output_tokens=_count(usage.get("completion_tokens")),
            ms=ms,
        )

    def _failure(self, error: openai.APIError) -> Exception:
        if isinstance(error, openai.APITimeoutError):
            return self._timed_out()
        if not isinstance(error, openai.APIStatusError):
            if type(error.__cause__).__name__ in _HUNG_UP:
                return Lost("the server hung up without an answer")
            return NoConnection("no server answers at its address")
        status, said = error.status_code, self._unkeyed(_message_of(error))
        if status == 401:  # its own words often quote a part of the key
            return Refused(self._why_no_entry())
        told = f"the server answered {status}" + (f": {printable(said, 300)}" if said else "")
        # llama.cpp answers 500 to a picture that its model cannot take.
        passing = status in (408, 409, 429) or (status >= 500 and "not supported" not in said)
        if passing and not (status >= 500 and _OVERFLOW.search(said)):
            return Unavailable(told, _retry_after(error.response.headers))
        if status == 413 or _OVERFLOW.search(f"{error.code} {said}"):
            return ContextFull(told)
        return BadRequest(told) if status in (400, 422) else Refused(told)

    def _why_no_entry(self) -> str:
        if (name := self._settings.key_variable) is None:
            return "the server wants a key (401); name the variable that holds it in key_variable"
        if self._key:
            return f"the server refuses the key in {name} (401)"
        return f"the server wants a key (401); set {name}"

    def _timed_out(self) -> TimedOut:
        return TimedOut(f"the server gave no answer within {self._settings.patience:g} s")

    def _unkeyed(self, text: str) -> str:
        return text.replace(self._key, "[key]") if len(self._key) >= _SHORTEST_SECRET else text


def _retry_after(headers: Mapping[str, str]) -> float | None:
    """In seconds."""
    for name, unit in ("retry-after-ms", 0.001), ("retry-after", 1):
        with suppress(KeyError, ValueError):
            return max(0, float(headers[name]) * unit)
    with suppress(KeyError, ValueError, OverflowError):
        return max(0, parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time())
    return None


def _read_key(variable: str | None) -> str:
    key = os.environ.get(variable, "").strip() if variable else ""
    if not key and variable not in (None, KEY_VARIABLE):
        raise Refused(f"its key_variable is {variable}, which is not set")
    if not (key.isascii() and key.isprintable()):  # the HTTP library's error would quote it
        raise Refused(f"{variable} has a character that no key has")
    return key


def _message_of(error: openai.APIStatusError) -> str:
    with suppress(LookupError, TypeError):
        return str(error.body["message"])  # type: ignore[index]
    return " ".join(str(error.body or "").split())


def _text(value: object) -> str:
    return value if isinstance(value, str) else ""


def _count(value: object) -> int | None:
    return value if type(value) is int and 0 <= value < 2**40 else None
