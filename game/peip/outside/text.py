"""An outside game in words: what a person reads, or else the numbers that an agent gets."""

from collections.abc import Callable, Iterator
from math import prod
from typing import Any

import numpy as np
from msgspec import Struct

from peip.agent import Briefing
from peip.game import AnyGame, Observation
from peip.outside import spaces
from peip.outside.game import OutsideGame
from peip.outside.messages import Rules, Seen, Shown
from peip.outside.showing import MOST_NUMBERS, as_screen, is_picture
from peip.text_form import Schema, TextForm, as_json, integer_schema, object_schema

_MOST_LISTED = 1000  # actions


class _Both(Struct, frozen=True):
    seen: Seen
    shown: Shown | None  # if a person is shown text


class OutsideText(TextForm):
    def __init__(self, game: AnyGame, briefing: Briefing) -> None:
        super().__init__(game, briefing)
        self._rules: Rules = briefing.rules
        self._space = self._rules.seats[briefing.seat].action

    @classmethod
    def suffices(cls, game: AnyGame) -> bool:
        assert isinstance(game, OutsideGame)
        boxes = list(_boxes(game.definition.seats[0].observation))
        pictures = any(is_picture(np.empty(box.shape, box.dtype)) for box in boxes)
        readable = sum(prod(box.shape) for box in boxes) <= MOST_NUMBERS and not pictures
        return readable or _shows_text(game)

    @property
    def can_do_nothing(self) -> bool:
        return self._rules.hold or self._rules.do_nothing is not None

    def setting(self) -> str:
        rules, space = self._rules, self._space
        lines = [f"The game is {rules.title}."]
        if len(rules.seats) > 1:
            lines.append(f"You are {rules.seats[self.briefing.seat].name}, of {len(rules.seats)}.")
        if not isinstance(space, spaces.Discrete):
            lines.append(f"An action is JSON that fits: {as_json(_schema(space, None))}")
        else:
            lines.append(f"An action is a whole number from {space.start} to {space.values[-1]}.")
            named = zip(space.values[:_MOST_LISTED], rules.action_names, strict=False)
            lines += [f"{action}: {name}" for action, name in named]
        return "\n".join(lines)

    def source(self, seen: Observation, shown_to_person: Callable[[], Observation | None]) -> _Both:
        assert isinstance(seen, Seen)
        shown = shown_to_person() if _shows_text(self.game) else None
        return _Both(seen, shown if isinstance(shown, Shown) else None)

    def observation(self, both: _Both) -> str:
        seen, shown = both.seen, both.shown
        lines = [f"Step {seen.tick}."]
        if shown and shown.score is not None:
            lines.append(f"Your score: {shown.score:g}")
        elif not shown:
            lines.append(f"Reward since you were last asked: {seen.reward:g}")
        lines.append(shown.text if shown else as_screen(seen.observation).text)
        granted = {name: getattr(seen, name) for name in ("info", "ram", "seed")}
        lines += [f"By privilege, {k}: {as_json(v)}" for k, v in granted.items() if v is not None]
        return "\n".join(filter(None, lines))

    def choices(self, both: _Both) -> str:
        legal, shown = both.seen.legal_actions, both.shown
        if not legal:
            return ""
        if shown and len(shown.action_names) == len(legal):
            named = (f"{a}: {name}" for a, name in zip(legal, shown.action_names, strict=True))
            return "\n".join(["Legal actions:", *named])
        return f"Legal actions: {as_json(legal)}"

    def action_schema(self, seen: Seen) -> Schema:
        return _schema(self._space, seen.legal_actions)


def _shows_text(game: AnyGame) -> bool:
    assert isinstance(game, OutsideGame)
    definition = game.definition
    return not definition.cannot_show and (
        "text" in definition.settings.person or definition.source.kind == "openspiel"
    )


def _boxes(space: spaces.Space) -> Iterator[spaces.Box]:
    if isinstance(space, spaces.Box):
        yield space
    elif isinstance(space, spaces.Tuple | spaces.Dict):
        for part in space.spaces.values() if isinstance(space, spaces.Dict) else space.spaces:
            yield from _boxes(part)


def _schema(space: spaces.Space, legal: spaces.Legal | None) -> Schema:
    match space:
        case spaces.Discrete() if legal and len(legal) <= _MOST_LISTED:
            return {"type": "integer", "enum": list(legal)}
        case spaces.Discrete():
            return integer_schema(space.start, space.values[-1])
        case spaces.Box():
            return _box_schema(space)
        case spaces.Tuple():
            parts = [_schema(each, None) for each in space.spaces]
            return _array_schema(len(parts), prefixItems=parts)
        case spaces.Dict():
            return object_schema(**{key: _schema(each, None) for key, each in space.spaces.items()})
    return {"type": "string"}


def _box_schema(box: spaces.Box) -> Schema:
    kind = int if box.whole else float

    def part(low: Any, high: Any) -> Schema:
        if np.ndim(low):
            parts = list(map(part, low, high))
            alike = parts and all(each == parts[0] for each in parts)
            items = {"items": parts[0]} if alike else {"prefixItems": parts}
            return _array_schema(len(parts), **items)
        bounds = {"minimum": low, "maximum": high}.items()
        finite = {name: kind(bound) for name, bound in bounds if np.isfinite(bound)}
        return {"type": "integer" if box.whole else "number", **finite}

    return part(*box.bounds())


def _array_schema(length: int, **items: object) -> Schema:
    return {"type": "array", **items, "minItems": length, "maxItems": length}
