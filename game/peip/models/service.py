"""A chat-completions server, through the `openai` client. Only this file ever holds the key."""

import os
import re
import time
from contextlib import suppress
from typing import Any

import msgspec
import openai
from msgspec import Struct

from peip.errors import printable, quoted
from peip.models.failures import BadRequest, ContextFull, Refused, Unavailable
from peip.models.settings import KEY_VARIABLE, ModelSettings

MOST_BYTES = 32 * 1024 * 1024
_CONNECT_SECONDS = 10
_PAUSE_SECONDS = 0.5  # before asking again for a reply that came damaged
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
    message: _Message | None = None


class _Body(Struct):
    choices: list[_Choice]
    model: Any = None
    usage: dict[str, Any] | None = None


class Service:
    """For one seat, and so for one call at a time."""

    def __init__(self, settings: ModelSettings) -> None:
        self._settings = settings
        self._key = _read_key(settings.key_variable)
        self.attempts = 0  # since whoever counts them last set it
        self.retrying = False
        self._began = 0.0
        hooks: dict[str, Any] = {"request": [self._attempt_begins], "response": [self._heard]}
        self._client = openai.OpenAI(
            base_url=settings.address,
            api_key=self._key or "none",
            max_retries=settings.retries,
            timeout=openai.Timeout(settings.patience, connect=_CONNECT_SECONDS),
            http_client=openai.DefaultHttpxClient(event_hooks=hooks),
        )

    def check(self) -> list[str]:
        """Asks for the models' names, which is free. Not every server has them, or lists all."""
        client = self._client.with_options(max_retries=0, timeout=_CONNECT_SECONDS)
        try:
            listed = client.models.with_raw_response.list().content
            return [str(each["id"]) for each in msgspec.json.decode(listed)["data"]]
        except (openai.APITimeoutError, ValueError, LookupError, TypeError, RecursionError):
            return []
        except (openai.APIConnectionError, openai.AuthenticationError) as error:
            raise self._failure(error) from None
        except openai.APIError:
            return []

    def complete(self, request: dict[str, Any]) -> Completion:
        """The client retries a failed request. A damaged reply is asked for again here."""
        try:
            for left in reversed(range(self._settings.retries + 1)):
                try:
                    return self._read(self._fetch(request))
                except _Damaged as damage:
                    if not left:
                        raise Unavailable(str(damage)) from None
                    self.retrying = True
                    time.sleep(_PAUSE_SECONDS)
        except openai.APIError as error:
            raise self._failure(error) from None
        finally:
            self.retrying = False
        raise AssertionError

    def close(self) -> None:
        self._client.close()

    def _attempt_begins(self, request: Any) -> None:
        self.retrying = self.attempts > 0
        self.attempts += 1
        self._began = time.perf_counter()

    def _heard(self, response: Any) -> None:
        self.retrying |= response.is_error

    def _fetch(self, request: dict[str, Any]) -> bytearray:
        chat, body = self._client.chat.completions.with_streaming_response, bytearray()
        with chat.create(
            model=request["model"], messages=request["messages"], extra_body=request
        ) as response:
            try:
                for chunk in response.iter_bytes():
                    body += chunk
                    too_slow = time.perf_counter() - self._began > self._settings.patience
                    if too_slow or len(body) > MOST_BYTES:
                        break
                else:
                    return body
            except Exception:  # of whichever HTTP library the client is built on
                raise _Damaged("the server's reply was cut off") from None
        if len(body) > MOST_BYTES:
            raise Unavailable(f"the server's reply is over {MOST_BYTES >> 20} MB")
        raise _Damaged(self._no_answer())

    def _read(self, raw: bytearray) -> Completion:
        ms = round((time.perf_counter() - self._began) * 1000)
        try:
            body = msgspec.json.decode(raw.decode(errors="replace"), type=_Body)
        except (msgspec.DecodeError, RecursionError):
            begins = quoted(self._unkeyed(raw.decode(errors="replace")))
            raise _Damaged(f"the server's reply is no chat completion: {begins}") from None
        message = next((each.message for each in body.choices), None) or _Message()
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
            return Unavailable(self._no_answer())
        if not isinstance(error, openai.APIStatusError):
            return Refused("no server answers at its address")
        status, said = error.status_code, self._unkeyed(_message_of(error))
        if status == 401:  # its own words often quote a part of the key
            return Refused(self._why_no_entry())
        told = f"the server answered {status}" + (f": {printable(said, 300)}" if said else "")
        if status in (408, 409, 429):
            return Unavailable(told)
        if status == 413 or _OVERFLOW.search(f"{error.code} {said}"):
            return ContextFull(told)
        if status in (400, 422):
            return BadRequest(told)
        # llama.cpp answers 500 to a picture that its model cannot take.
        return Unavailable(told) if status >= 500 and "not supported" not in said else Refused(told)

    def _why_no_entry(self) -> str:
        if (name := self._settings.key_variable) is None:
            return "the server wants a key (401); name the variable that holds it in key_variable"
        if self._key:
            return f"the server refuses the key in {name} (401)"
        return f"the server wants a key (401); set {name}"

    def _no_answer(self) -> str:
        return f"the server gave no answer within {self._settings.patience:g} s"

    def _unkeyed(self, text: str) -> str:
        return text.replace(self._key, "[key]") if len(self._key) >= _SHORTEST_SECRET else text


class _Damaged(Exception):
    pass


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
