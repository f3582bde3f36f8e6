"""Where a person makes an action: with a button, or field by field."""

from collections import deque
from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import ValidationError

from peip import Observation
from peip.game import AnyGame
from peip.scene import Mark, Text, holds
from peip.view import PASS, Control
from peip_app.translation import tr
from peip_app.views.plain.actions import Actions
from peip_app.views.plain.form import Form
from peip_app.views.plain.text import action_phrase
from peip_app.views.plain.widgets import Button, panel
from peip_assets.palette import MUTED, WARN

_BUTTON_KEYS = "QWERASDFZXCVTYUIGHJK"  # the digits are for the form
_TYPED = {f"type_{key}": key for key in "0123456789-."}
CONTROLS = (
    *(
        Control(f"action_{index}", tr("Action {number}", number=index + 1), (key,))
        for index, key in enumerate(_BUTTON_KEYS)
    ),
    Control("pass", tr("Pass"), ("Space",)),
    Control("send", tr("Send"), ("Return", "Enter")),
    Control("previous", tr("Previous field"), ("Up",)),
    Control("next", tr("Next field"), ("Down",)),
    Control("less", tr("Previous value"), ("Left",)),
    Control("more", tr("Next value"), ("Right",)),
    *(Control(name, tr("Type {key}", key=key), (key,)) for name, key in _TYPED.items()),
    Control("erase", tr("Erase a digit"), ("Backspace",)),
)
AREA = (488, 56, 456, 568)
_LEFT, _TOP, _WIDTH, _ROW = 502, 96, 428, 34
_ROWS = 13  # for the buttons and the form together
_QUEUE_LIMIT = 4


class ActionPanel:
    def __init__(self, game: AnyGame, grants: tuple[str, ...]) -> None:
        self.queue: deque[Any] = deque(maxlen=_QUEUE_LIMIT)
        self._turn_based = game.tick_rate is None
        self._actions = Actions(game, grants)
        self._form = Form(game.action_type)
        self._selected = 0
        self._typing = False  # or else a digit starts its field afresh
        self._seen: Observation | None = None  # while it may be answered
        self._offered: list[Any] = []

    def see(self, seen: Observation) -> None:
        self._seen, self._offered = seen, self._actions.for_buttons(seen, len(_BUTTON_KEYS))

    def click(self, x: float, y: float) -> None:
        for button in self._buttons({}):
            if holds(button.area, x, y):
                for control in button.control.split():
                    self.press(control)
                return

    def press(self, control: str) -> None:
        if (seen := self._seen) is None:
            return
        name, _, number = control.partition("_")
        if name == "action" and int(number) < len(self._offered):
            if not self._actions.objection(seen, action := self._offered[int(number)]):
                self._send(action)
        elif name == "send" and not self._objection(seen):
            self._send(self._form.value())
        elif name == "pass" and self._turn_based:
            self._send(PASS)
        elif name == "field":
            self._selected = int(number)
        elif self._form.fields:
            self._edit(control)
        self._typing = control in _TYPED or control == "erase"

    def marks(self, captions: Mapping[str, str], pointer: tuple[float, float]) -> Iterator[Mark]:
        yield from panel(AREA, tr("Actions"))
        if (seen := self._seen) is None:
            yield Text(tr("Waiting for your turn…"), _LEFT + _WIDTH / 2, 340, 24, MUTED)
            return
        for button in self._buttons(captions):
            yield from button.marks(pointer)
        if objection := self._objection(seen):
            yield Text(objection, _LEFT, 556, 19, WARN, "left", max_width=_WIDTH)

    def _send(self, action: Any) -> None:
        self.queue.append(action)
        if self._turn_based:  # a second press must not spend the next turn unseen
            self._seen = None

    def _edit(self, control: str) -> None:
        fields = self._form.fields
        field = fields[self._selected]
        if control in ("previous", "next"):
            self._selected = (self._selected + (1 if control == "next" else -1)) % len(fields)
        elif control in ("less", "more"):
            self._form.step(field, 1 if control == "more" else -1)
        elif control in _TYPED and field.options is None:
            self._form.answer(field, (field.answer if self._typing else "") + _TYPED[control])
        elif control == "erase" and field.options is None:
            self._form.answer(field, field.answer[:-1])

    def _objection(self, seen: Observation) -> str | None:
        """To what the form holds."""
        try:
            return self._actions.objection(seen, self._form.value())
        except ValidationError as error:
            return str(error)

    def _buttons(self, captions: Mapping[str, str]) -> Iterator[Button]:
        if (seen := self._seen) is None:
            return
        labels = [*map(action_phrase, self._offered)]
        longest = max(map(len, labels), default=0)
        columns = 4 if longest <= 9 else 1 if longest > 24 and len(labels) <= 6 else 2
        pitch, first_free = (_WIDTH + 6) / columns, 0
        for index, (action, label) in enumerate(zip(self._offered, labels, strict=True)):
            (row, column), control = divmod(index, columns), f"action_{index}"
            area = _LEFT + column * pitch, _TOP + row * _ROW, pitch - 6, _ROW - 4
            legal, first_free = not self._actions.objection(seen, action), row + 1
            yield Button(area, control, label, captions.get(control, ""), legal)
        yield from self._field_buttons(first_free)
        legal = not self._objection(seen)
        yield Button((_LEFT, 574, 211, 38), "send", tr("Send"), captions.get("send", ""), legal)
        if self._turn_based:
            yield Button((_LEFT + 217, 574, 211, 38), "pass", tr("Pass"), captions.get("pass", ""))

    def _field_buttons(self, first_row: int) -> Iterator[Button]:
        """As many as fit above the button that sends them, with the selected one among them."""
        room, fields = _ROWS - first_row, self._form.fields
        first = max(min(self._selected - room // 2, len(fields) - room), 0)
        shown = fields[first : first + room]
        for row, field in enumerate(shown):
            y, select = _TOP + 6 + (_ROWS - len(shown) + row) * _ROW, f"field_{first + row}"
            label = f"{field.name.strip(' =')}:  {field.shown}"
            chosen = first + row == self._selected
            yield Button((_LEFT, y, _WIDTH - 72, 30), select, label, chosen=chosen)
            yield Button((_LEFT + _WIDTH - 66, y, 30, 30), f"{select} less", "–")
            yield Button((_LEFT + _WIDTH - 30, y, 30, 30), f"{select} more", "+")
