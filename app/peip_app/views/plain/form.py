"""A form that can spell out any value of a type. Its fields follow from the answers so far."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from typing import Any

import msgspec
from msgspec import inspect

from peip_app.translation import tr
from peip_app.views.plain.text import phrase

_LENGTH = inspect.IntType(ge=0, le=999)
_LETTER = inspect.IntType(ge=0, le=0x10FFFF)
_FEW = 100  # a number with no more values than this is chosen from them, not typed
_MOST_DIGITS = 20
_ANYTHING = inspect.type_info(bool | int | float | str | list[Any] | dict[str, Any] | None)


@dataclass(frozen=True)
class Field:
    name: str
    shown: str
    answer: str  # a number, as typed so far; with `options`, that of the chosen one
    options: int | None = None  # how many


class Form:
    def __init__(self, value_type: Any) -> None:
        self._type = value_type
        self._info = inspect.type_info(value_type)
        self._answers: dict[str, str] = {}  # by the field's name
        self.fields: list[Field] = []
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
        self.fields = []
        self._plain = self._ask(self._info, "")

    def _ask(self, kind: inspect.Type, name: str) -> Any:
        chosen = self._choose(name or tr("kind"), _options(kind))
        match chosen:
            case inspect.IntType() | inspect.FloatType():
                return self._typed(f"{name} =", chosen)
            case inspect.StructType(fields=fields):
                parts = {f.encode_name: self._ask(f.type, f"{name} {f.name}") for f in fields}
                tag = {chosen.tag_field: chosen.tag} if chosen.tag_field else {}
                return [*(tag | parts).values()] if chosen.array_like else tag | parts
        return self._ask_collection(chosen, name) if isinstance(chosen, inspect.Type) else chosen

    def _ask_collection(self, kind: inspect.Type, name: str) -> Any:
        places = (f"{name} {number}" for number in count(1))
        match kind:
            case inspect.TupleType(item_types=items):
                return [self._ask(item, next(places)) for item in items]
            case inspect.NamedTupleType(fields=fields):
                return [self._ask(f.type, f"{name} {f.name}") for f in fields]
            case inspect.DataclassType(fields=fields) | inspect.TypedDictType(fields=fields):
                return {f.encode_name: self._ask(f.type, f"{name} {f.name}") for f in fields}
        length = range(_within(self._typed(tr("{name} length", name=name), _LENGTH), _LENGTH))
        match kind:
            case inspect.CollectionType(item_type=item):
                return [self._ask(item, next(places)) for _ in length]
            case inspect.DictType(key_type=key, value_type=item):
                return {
                    phrase(self._ask(key, next(places))): self._ask(item, next(places))
                    for _ in length
                }
        return "".join(self._letter(next(places)) for _ in length)  # all else is text in JSON

    def _choose(self, name: str, options: Sequence[Any]) -> Any:
        if len(options) == 1:
            return options[0]
        index = int(_number(self._answers.get(name, ""))) % len(options)
        self.fields.append(Field(name, _option_name(options[index]), str(index), len(options)))
        return options[index]

    def _typed(self, name: str, kind: inspect.IntType | inspect.FloatType) -> float:
        answer = self._answers.get(name, str(kind.ge or 0))
        self.fields.append(Field(name, answer, answer))
        return _number(answer)

    def _letter(self, name: str) -> str:
        """A view is told of controls, not of text, so a letter is given by its number."""
        answer = self._answers.get(name, str(ord("a")))
        letter = chr(_within(_number(answer), _LETTER))
        self.fields.append(Field(name, f"{answer}  {letter!r}", answer))
        return letter


def _options(kind: inspect.Type) -> list[Any]:
    """What a value of a type can be: each a constant, or a type that has more to be asked."""
    match kind:
        case inspect.NoneType():
            return [None]
        case inspect.BoolType():
            return [False, True]
        case inspect.LiteralType(values=values):
            return [*values]
        case inspect.EnumType(cls=members):
            return [member.value for member in members]
        case inspect.IntType() if few := _few_values(kind):
            return [*few]
        case inspect.UnionType(types=types):
            options = (option for each in types for option in _options(each))
            return sorted(options, key=lambda option: option is not None)
        case inspect.Metadata(type=inner):
            return _options(inner)
    return _options(_ANYTHING) if isinstance(kind, inspect.AnyType) else [kind]


def _few_values(kind: inspect.IntType) -> range | None:
    low = kind.ge if kind.gt is None else kind.gt + 1
    high = kind.le if kind.lt is None else kind.lt - 1
    return None if low is None or high is None or high - low >= _FEW else range(low, high + 1)


def _option_name(option: Any) -> str:
    if isinstance(option, inspect.StructType):
        return str(option.tag or option.cls.__name__)
    if isinstance(option, inspect.Type):
        return type(option).__name__.removesuffix("Type").lower()
    return phrase(option)


def _number(typed: str) -> float:
    """What is only half typed, such as a lone minus sign, counts as 0."""
    for kind in int, float:
        with suppress(ValueError):
            return kind(typed)
    return 0


def _within(number: float, kind: inspect.IntType) -> int:
    return min(max(int(number), kind.ge or 0), kind.le or 0)
