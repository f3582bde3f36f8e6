"""A form that can spell out any value of a type. Its fields follow from the answers so far."""

from contextlib import suppress
from dataclasses import dataclass
from math import inf
from sys import maxunicode
from typing import Any

import msgspec

from peip_app.translation import tr
from peip_app.views.plain.text import phrase

Schema = dict[str, Any]  # in JSON Schema, where all the kinds of record and of list look alike

_FEW = 100  # a number with no more values than this is chosen from them, not typed
_MOST_DIGITS, _MOST_ITEMS = 20, 999
_ANYTHING = msgspec.json.schema(bool | int | float | str | list[Any] | dict[str, Any] | None)


@dataclass(frozen=True)
class Field:
    name: str
    shown: str
    answer: str  # a number, as typed so far; with `options`, that of the chosen one
    options: int | None = None  # how many


class Form:
    def __init__(self, value_type: Any) -> None:
        self._type, self._schema = value_type, msgspec.json.schema(value_type)
        self._answers: dict[str, str] = {}  # by the field's name
        self._refill()

    def value(self) -> Any:
        """Raises `msgspec.ValidationError` if the answers break a limit of the type."""
        return msgspec.convert(self._plain, self._type, str_keys=True)

    def step(self, field: Field, by: int) -> None:
        number = _number(field.answer) + by
        self.answer(field, str(number % field.options if field.options else number))

    def answer(self, field: Field, answer: str) -> None:
        self._answers[field.name] = answer[:_MOST_DIGITS]
        self._refill()

    def every_value(self, limit: int) -> list[Any]:
        """Those that take no typing, or none if there are over `limit` ways to fill in the form."""
        values = []
        for _ in range(limit):
            if all(field.options for field in self.fields):
                with suppress(msgspec.ValidationError):
                    values.append(self.value())
            # Like an odometer: the last field that can go on does, and those after it start over.
            for field in reversed(self.fields):
                if field.options and int(field.answer) + 1 < field.options:
                    self.step(field, 1)
                    break
                self._answers.pop(field.name, None)
            else:
                return values
        return []

    def _refill(self) -> None:
        self.fields: list[Field] = []
        self._plain = self._ask(self._schema, "")

    def _ask(self, schema: Schema, name: str) -> Any:
        match chosen := self._choose(name or tr("kind"), self._options(schema)):
            case {"type": "integer" | "number"}:
                return self._typed(f"{name} =", chosen.get("minimum", 0))
            case {"properties": parts}:
                return {key: self._ask(part, f"{name} {key}") for key, part in parts.items()}
            case {"prefixItems": parts}:
                return [self._ask(part, f"{name} {n}") for n, part in enumerate(parts, 1)]
            case {"type": "array"}:
                return [self._ask(chosen.get("items", {}), place) for place in self._places(name)]
            case {"type": "object"}:
                item = chosen.get("additionalProperties", {})
                return {self._text(at): self._ask(item, f"{at} →") for at in self._places(name)}
            case {"type": "string"}:
                return self._text(name)
        return chosen

    def _options(self, schema: Schema) -> list[Any]:
        """What a value can be: each a constant, or a schema that has more to be asked."""
        match schema:
            case {"$ref": path}:
                return self._options(self._schema["$defs"][path.removeprefix("#/$defs/")])
            case {"anyOf": kinds}:
                options = (option for kind in kinds for option in self._options(kind))
                return sorted(options, key=lambda option: option is not None)
            case {"enum": values}:
                return [*values]
            case {"type": "null"}:
                return [None]
            case {"type": "boolean"}:
                return [False, True]
            case {"type": "integer"}:
                low = schema.get("minimum", schema.get("exclusiveMinimum", -inf) + 1)
                high = schema.get("maximum", schema.get("exclusiveMaximum", inf) - 1)
                return [*range(low, high + 1)] if high - low < _FEW else [schema]
        return [schema] if "type" in schema else self._options(_ANYTHING)

    def _choose(self, name: str, options: list[Any]) -> Any:
        index = int(_number(self._answers.get(name, ""))) % len(options)
        shown = option = options[index]
        if isinstance(option, dict):
            shown = option.get("title", option["type"])
        if len(options) > 1:
            self.fields.append(Field(name, phrase(shown), str(index), len(options)))
        return option

    def _typed(self, name: str, default: float) -> float:
        answer = self._answers.get(name, str(default))
        self.fields.append(Field(name, answer, answer))
        return _number(answer)

    def _places(self, name: str) -> list[str]:
        """A name for each item of a list, a table or a text, whose length is asked first."""
        length = min(int(self._typed(tr("{name} length", name=name), 0)), _MOST_ITEMS)
        return [f"{name} {number + 1}" for number in range(length)]

    def _text(self, name: str) -> str:
        """A view is told of controls, not of text, so each letter is given by its number."""
        text = ""
        for place in self._places(name):
            answer = self._answers.get(f"{place} #", str(ord("a")))
            text += chr(min(max(int(_number(answer)), 0), maxunicode))
            self.fields.append(Field(f"{place} #", f"{answer}  {text[-1]!r}", answer))
        return text


def _number(typed: str) -> float:
    """What is only half typed, such as a lone minus sign, counts as 0."""
    for kind in int, float:
        with suppress(ValueError):
            return kind(typed)
    return 0
