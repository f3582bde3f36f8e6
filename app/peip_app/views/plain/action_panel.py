"""Where a person makes an action. What is legal is judged from an observation, never a world."""

from collections import defaultdict, deque
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, get_args

from msgspec import ValidationError

from peip import Observation, Stream
from peip.encoding import encode
from peip.game import AnyGame
from peip.scene import Area, Box, Mark, Text, holds
from peip.view import PASS, Control
from peip_app.translation import tr
from peip_app.views.plain.form import Form
from peip_app.views.plain.text import action_phrase, panel
from peip_assets.palette import AMBER, LINE, MUTED, PANEL, RAISED, TEXT, WARN

_KEYS = "QWERASDFZXCVTYUI"  # one to a button; the digits are for the form
_TYPED = {f"type_{key}": key for key in "0123456789-."}
CONTROLS = (
    *(
        Control(f"action_{index}", tr("Action {number}", number=index + 1), (key,))
        for index, key in enumerate(_KEYS)
    ),
    Control("pass", tr("Pass"), ("Space",)),
    Control("send", tr("Send"), ("Return", "Enter")),
    Control("previous", tr("Previous field"), ("Up",)),
    Control("next", tr("Next field"), ("Down",)),
    Control("less", tr("Previous value"), ("Left",)),
    Control("more", tr("Next value"), ("Right",)),
    *(Control(name, tr("Type {key}", key=key), (key,)) for name, key in _TYPED.items()),
    Control("erase", tr("Erase a digit"), ("Backspace",)),
    Control("page", tr("Next page"), ("N", "PgDown")),
    Control("click", tr("Press a button"), ("Left click",)),
)
AREA = (488, 56, 456, 568)
_LEFT, _TOP, _WIDTH, _ROW, _GAP = 502, 96, 428, 32, 4
_ROWS = 13  # for the buttons and the form together
_QUEUE_LIMIT = 4
_MOST_LISTED, _PROBES = 5000, 300


class _Button(NamedTuple):
    area: Area
    control: str  # what a click on it presses
    label: str
    enabled: bool = True


class ActionPanel:
    def __init__(self, game: AnyGame, grants: tuple[str, ...]) -> None:
        self.queue: deque[Any] = deque(maxlen=_QUEUE_LIMIT)
        self._game, self._grants = game, grants
        kinds = get_args(game.action_type) or [game.action_type]
        self._listed = {kind: Form(kind).every_value(_MOST_LISTED) for kind in kinds}
        self._offered: list[Any] = []
        self._form = Form(game.action_type)
        self._selected = 0
        self._typing = False  # or else a digit starts its field afresh
        self._seen: Observation | None = None  # while it may be answered

    def see(self, seen: Observation) -> None:
        """Each kind of action has a button for every one that is found, or has none at all."""
        self._seen, self._offered = seen, []
        for actions in self._listed.values():
            # In real time a button keeps its place, and so its key, while it cannot be used.
            steady = self._game.tick_rate and len(self._offered) + len(actions) <= len(_KEYS)
            self._offer(actions if steady else self._legal(actions))
        for actions in self._probed(seen):
            self._offer(self._legal(actions))

    def click(self, x: float, y: float) -> None:
        if self._seen:
            self.press(next((b.control for b in self._buttons() if holds(b.area, x, y)), ""))

    def press(self, control: str) -> None:
        if self._seen is None:
            return
        name, _, number = control.partition("_")
        if name == "action" and int(number) < len(self._offered):
            if not self._objection(action := self._offered[int(number)]):
                self._send(action)
        elif name == "send" and not self._objection_to_form():
            self._send(self._form.value())
        elif name == "pass" and not self._game.tick_rate:
            self._send(PASS)
        elif name == "field":
            self._selected = int(number)
        elif self._form.fields:
            self._edit(control)
        self._typing = control in _TYPED or control == "erase"

    def marks(self, captions: Mapping[str, str], pointer: tuple[float, float]) -> Iterator[Mark]:
        yield from panel(AREA, tr("Actions"))
        if self._seen is None:
            yield Text(tr("Waiting for your turn…"), _LEFT + _WIDTH / 2, 340, 24, MUTED)
            return
        for area, control, label, enabled in self._buttons():
            left, top, width, height = area
            y, key = top + height / 2 + 1, captions.get(control, "")
            edge = MUTED if enabled and holds(area, *pointer) else LINE
            chosen, room = control == f"field_{self._selected}", width - 22 - 8 * len(key)
            yield Box(area, RAISED if enabled else PANEL, edge=AMBER if chosen else edge)
            yield Text(label, left + 10, y, 20, TEXT if enabled else MUTED, "left", max_width=room)
            yield Text(key, left + width - 8, y, 16, AMBER if enabled else MUTED, "right")
        if objection := self._objection_to_form():
            yield Text(objection, _LEFT, 594, 19, WARN, "left", max_width=_WIDTH)

    def _offer(self, actions: list[Any]) -> None:
        if len(self._offered) + len(actions) <= len(_KEYS):
            self._offered += actions

    def _probed(self, seen: Observation) -> Iterator[list[Any]]:
        """For each kind that is too wide to list: those that the audit tries."""
        disclosure, chance = self._game.disclosure(), Stream("plain view", "actions")
        drawn = defaultdict(list)
        for _ in range(_PROBES):
            action = disclosure.probe(seen, chance)
            if action is not None and not self._listed.get(type(action)):
                drawn[type(action)].append(action)
        for draws in drawn.values():
            distinct = {encode(action): action for action in draws}
            if 2 * len(distinct) <= len(draws):  # or else they are a few out of very many
                in_order = sorted(distinct, key=lambda text: (len(text), text))  # 9 before 10
                yield [distinct[text] for text in in_order]

    def _legal(self, actions: list[Any]) -> list[Any]:
        return [action for action in actions if not self._objection(action)]

    def _objection(self, action: Any) -> str | None:
        if (grant := self._game.grant_needed(action)) and grant not in self._grants:
            return tr("It needs the grant {grant}.", grant=grant)
        reason = self._game.objection(self._seen, action)
        return reason and tr(reason)

    def _objection_to_form(self) -> str | None:
        try:
            return self._objection(self._form.value())
        except ValidationError as error:
            return str(error)

    def _send(self, action: Any) -> None:
        self.queue.append(action)
        if not self._game.tick_rate:  # a second press must not spend the next turn unseen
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

    def _buttons(self) -> Iterator[_Button]:
        columns, first_free = 1 if len(self._offered) <= len(_KEYS) / 2 else 2, 0
        for index, action in enumerate(self._offered):
            (row, column), legal = divmod(index, columns), not self._objection(action)
            area, first_free = _cell(row, column, columns), row + 1
            yield _Button(area, f"action_{index}", action_phrase(action), legal)
        # As many fields as fit, with the selected one among them.
        room, fields = _ROWS - first_free, self._form.fields
        first = max(min(self._selected - room // 2, len(fields) - room), 0)
        shown = fields[first : first + room]
        for index, field in enumerate(shown):
            label = f"{field.name.strip(' =')}:  {field.shown}"
            yield _Button(_cell(_ROWS - len(shown) + index, 0, 1), f"field_{first + index}", label)
        yield _Button(_cell(_ROWS, 0, 2), "less", "–", bool(fields))
        yield _Button(_cell(_ROWS, 1, 2), "more", "+", bool(fields))
        yield _Button(_cell(_ROWS + 1, 0, 2), "send", tr("Send"), not self._objection_to_form())
        if not self._game.tick_rate:
            yield _Button(_cell(_ROWS + 1, 1, 2), "pass", tr("Pass"))


def _cell(row: int, column: int, columns: int) -> Area:
    pitch = (_WIDTH + _GAP) / columns
    return _LEFT + column * pitch, _TOP + row * _ROW, pitch - _GAP, _ROW - _GAP
