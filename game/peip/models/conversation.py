"""What a model is sent. It follows from one seat's observations and its own replies alone."""

from collections import deque
from typing import Any

from peip.describer import Describer, Picture, data_url
from peip.game import AnyGame, Observation
from peip.models.settings import ModelSettings
from peip.text_form import Schema, object_schema
from peip.transcript import Message

_OPENING = "You are playing a game. Make your score as high as you can."
_REPLY_FORM = (
    'Reply with one JSON object: {"action": ACTION, "intent": REASON}. The reason is a few words.'
)
_NULL = " The action null does nothing."
_CLOCKS = {
    "waiting": "You are asked every {} s of game time, and the game stands still while you think.",
    "running": "You are asked at most every {} s, and the game goes on while you think.",
}
_LONGEST_INTENT = 80
_LONGEST_ECHO = 1000  # of a reply that was nonsense


class Conversation:
    def __init__(self, game: AnyGame, settings: ModelSettings, describer: Describer) -> None:
        self._settings, self._describer = settings, describer
        clock = _CLOCKS[settings.clock].format(f"{settings.interval_ms / 1000:g}")
        self._reply_form = _REPLY_FORM + _NULL * describer.can_do_nothing
        self._offers_null = game.tick_rate is not None and describer.can_do_nothing
        pace = f"{clock} " if game.tick_rate else ""
        asking = f"## Your reply\n{pace}{self._reply_form}"
        system = "\n\n".join([settings.prompt or _OPENING, describer.rules, asking])
        self.messages = [Message("system", system)]
        self._history = deque[tuple[int, int]](maxlen=settings.history)  # question and answer
        self._now: list[int] = []
        self._pictures: dict[int, Picture | str] = {}  # as a URL, once it has been sent

    @property
    def prompt(self) -> list[int]:
        return [0, *(number for pair in self._history for number in pair), *self._now]

    def observe(self, seen: Observation) -> None:
        describer, forms = self._describer, self._settings.input
        text = describer.text(seen) if "text" in forms else describer.caption(seen)
        self._now = [len(self.messages)]
        self._pictures = {n: each for n, each in self._pictures.items() if n in self.prompt}
        if "picture" in forms:
            picture = describer.picture(seen, self._settings.picture_width)
            self._pictures[len(self.messages)] = picture
            self.messages.append(Message("user", text or "This is your screen now.", picture.hash))
        else:
            self.messages.append(Message("user", text))
        self._action_schema = describer.action_schema(seen)

    def object_to(self, reply: str, reason: str) -> None:
        self._now += [len(self.messages), len(self.messages) + 1]
        self.messages += [
            Message("assistant", reply[-_LONGEST_ECHO:].strip() or "(nothing)"),
            Message("user", f"That cannot be played: {reason}. {self._reply_form}"),
        ]

    def remember(self, answer: str) -> None:
        """Only what was played, so that a long reply is not paid for again as input."""
        self._history.append((self._now[0], len(self.messages)))
        self.messages.append(Message("assistant", answer))

    def shorten(self) -> bool:
        """Halves the history for the rest of the match. Returns whether there was any."""
        had = len(self._history)
        self._history = deque(self._history, maxlen=had // 2)
        return had > 0

    def request(self, structured: bool) -> dict[str, Any]:
        messages = [self._on_the_wire(number) for number in self.prompt]
        body = {"model": self._settings.model, "messages": messages, **self._settings.sampling}
        if structured:
            form = {"name": "answer", "strict": True, "schema": self._answer_schema()}
            body["response_format"] = {"type": "json_schema", "json_schema": form}
        return body

    def _answer_schema(self) -> Schema:
        action = dict(self._action_schema)
        shared = {"$defs": action.pop("$defs")} if "$defs" in action else {}
        if self._offers_null:
            action = {"anyOf": [*action.get("anyOf", [action]), {"type": "null"}]}
        intent = {"type": "string", "maxLength": _LONGEST_INTENT}
        return object_schema(action=action, intent=intent) | shared

    def _on_the_wire(self, number: int) -> dict[str, Any]:
        message = self.messages[number]
        if not message.picture:
            return {"role": message.role, "content": message.text}
        if isinstance(url := self._pictures[number], Picture):
            url = self._pictures[number] = data_url(url.png())
        parts = [
            {"type": "image_url", "image_url": {"url": url}},
            {"type": "text", "text": message.text},
        ]
        return {"role": message.role, "content": parts}
