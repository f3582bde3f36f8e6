"""A chat-completions server on this machine, with no model behind it, for tests and benchmarks."""

import json
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self

Request = dict[str, Any]
MODEL = "stand-in"


@dataclass
class Raw:
    """A response that is no proper completion."""

    status: int
    body: bytes | dict[str, Any] = b""
    headers: dict[str, str] = field(default_factory=dict)


HANG_UP = Raw(0)


def error(status: int, message: str, **headers: str) -> Raw:
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    return Raw(status, {"error": {"message": message}}, named)


def answer(action: object, intent: str = "") -> str:
    return json.dumps({"action": action, "intent": intent})


class StandIn:
    """`respond` gives the content of each reply, or a `Raw`. It keeps its own account."""

    def __init__(self, respond: Callable[[Request], str | Raw | None], key: str = "") -> None:
        self.respond, self.key, self.seconds = respond, key, 0.0
        self.bodies: list[bytes] = []
        self.headers = ""  # of the last request
        self.calls = self.input_tokens = self.output_tokens = 0
        self.in_flight = self.most_in_flight = 0
        self._lock = threading.Lock()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), self._handler())
        self.address = f"http://127.0.0.1:{self._server.server_port}/v1"

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._server.shutdown()
        self._server.server_close()

    @property
    def requests(self) -> list[Request]:
        return [json.loads(body) for body in self.bodies]

    def _complete(self, body: bytes) -> Raw:
        with self._lock:
            self.bodies.append(body)
            self.in_flight += 1
            self.most_in_flight = max(self.most_in_flight, self.in_flight)
        if (request := json.loads(body))["model"] != MODEL:
            reply: str | Raw | None = error(404, f"The model {request['model']} does not exist")
        else:
            reply = self.respond(request)
            time.sleep(self.seconds)
        with self._lock:
            self.in_flight -= 1
            if isinstance(reply, Raw):
                return reply
            read, written = len(body) // 4, len(reply or "") // 4
            self.calls += 1
            self.input_tokens += read
            self.output_tokens += written
        choice = {"message": {"role": "assistant", "content": reply}, "finish_reason": "stop"}
        usage = {"prompt_tokens": read, "completion_tokens": written}
        return Raw(200, {"model": MODEL, "choices": [choice], "usage": usage})

    def _handler(self) -> type[BaseHTTPRequestHandler]:
        stand_in = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                self._send(self._refusal() or Raw(200, {"data": [{"id": MODEL}]}))

            def do_POST(self) -> None:
                stand_in.headers = str(self.headers)
                body = self.rfile.read(int(self.headers["Content-Length"]))
                self._send(self._refusal() or stand_in._complete(body))

            def log_message(self, *_: Any) -> None:
                pass

            def _refusal(self) -> Raw | None:
                given = self.headers.get("Authorization", "").removeprefix("Bearer ")
                wrong = stand_in.key and given != stand_in.key
                return error(401, f"Incorrect API key provided: {given}") if wrong else None

            def _send(self, raw: Raw) -> None:
                body = raw.body if isinstance(raw.body, bytes) else json.dumps(raw.body).encode()
                headers = {"Content-Type": "application/json", "Content-Length": str(len(body))}
                if raw is HANG_UP:
                    return
                with suppress(ConnectionError):
                    self.send_response(raw.status)
                    for name, value in (headers | raw.headers).items():
                        self.send_header(name, value)
                    self.end_headers()
                    self.wfile.write(body)

        return Handler
