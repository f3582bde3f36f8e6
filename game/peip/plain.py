"""Values as numeric code makes them, turned into Python's own. It imports no array library."""

import reprlib
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from os import PathLike, fspath
from typing import Any

import msgspec
from msgspec import inspect

from peip.errors import BadInput, printable

_EXACT_FLOATS = 2**53  # past this every float is whole, whatever was meant


def plain(value: Any) -> Any:
    """An array becomes a list, its scalar a number or text, and a path text. All else stays."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return fspath(value) if isinstance(value, PathLike) else value


def plain_throughout(value: Any) -> Any:
    """Likewise for all that it holds, keys included. A struct becomes a dict."""
    value = plain(value)
    if isinstance(value, msgspec.Struct):
        value = msgspec.to_builtins(value, enc_hook=plain)
    if isinstance(value, Mapping):
        return {plain(key): plain_throughout(each) for key, each in value.items()}
    return list(map(plain_throughout, value)) if isinstance(value, list | tuple) else value


def single(value: Any) -> Any:
    """Where one value is wanted, an array of one element stands for that element."""
    return plain(_unwrapped(value.tolist()) if hasattr(value, "tolist") else value)


def listed(one_or_many: Any) -> list[Any]:
    many = plain(one_or_many)
    return list(map(single, many)) if isinstance(many, list | tuple) else [many]


def whole_if_it_is(value: Any) -> Any:
    """`single`, and 3.0 becomes 3."""
    value = single(value)
    is_whole = isinstance(value, float) and value.is_integer() and abs(value) <= _EXACT_FLOATS
    return int(value) if is_whole else value


def whole_number(value: Any, name: str, least: int | None = None) -> int:
    number = whole_if_it_is(value)
    if isinstance(number, int) and not isinstance(number, bool):  # noqa: SIM102
        if least is None or number >= least:
            return number
    bound = "" if least is None else f" from {least} up"
    raise BadInput(f"{name} is a whole number{bound}, not {shown(value)}")


def shown(value: Any) -> str:
    """For a message."""
    return printable(reprlib.repr(single(value)), 60)


def fitted(value: Any, kind: Any) -> Any:
    """Plain data, with 3 for 3.0 or [3] wherever that type wants it. It checks nothing."""
    return _fitted(value, _type_info(kind))


_type_info = cache(inspect.type_info)


def _fitted(value: Any, wanted: inspect.Type) -> Any:
    kinds = _alternatives(wanted)
    for kind in kinds:
        match kind, value:
            case (inspect.AnyType(), _) | (inspect.FloatType(), float()):
                return value
            case inspect.StructType(), dict() if value.get(kind.tag_field) in (kind.tag, None):
                return value | {
                    field.encode_name: _fitted(value[field.encode_name], field.type)
                    for field in kind.fields
                    if field.encode_name in value
                }
            case inspect.DictType(), dict():
                return {key: _fitted(each, kind.value_type) for key, each in value.items()}
            case inspect.TupleType(), list() if len(value) == len(kind.item_types):
                return list(map(_fitted, value, kind.item_types))
            case inspect.CollectionType(), list():
                return [_fitted(each, kind.item_type) for each in value]
    element = _unwrapped(value)
    return whole_if_it_is(element) if isinstance(element, str | int | float) else value


def choices_missed(value: Any, kind: Any) -> list[Any]:
    """What could stand at the first place where plain data holds none of that type's choices."""
    return next(_choices_missed(value, _type_info(kind)), [])


def _choices_missed(value: Any, wanted: inspect.Type) -> Iterator[list[Any]]:
    choices: list[Any] = []
    for kind in _alternatives(wanted):
        parts: Iterable[tuple[Any, inspect.Type]] = ()
        match kind, value:
            case inspect.LiteralType(), str() | int():
                choices += kind.values
            case inspect.EnumType(), str() | int():
                choices += [member.value for member in kind.cls]
            case inspect.StructType(), dict() if value.get(kind.tag_field) in (kind.tag, None):
                types = {field.encode_name: field.type for field in kind.fields}
                parts = ((each, types[name]) for name, each in value.items() if name in types)
            case inspect.CollectionType(), list():
                parts = ((each, kind.item_type) for each in value)
        for part in parts:
            yield from _choices_missed(*part)
    if choices and value not in choices:
        yield choices


def _alternatives(kind: inspect.Type) -> list[inspect.Type]:
    if isinstance(kind, inspect.Metadata):
        return _alternatives(kind.type)
    if isinstance(kind, inspect.UnionType):
        return [each for part in kind.types for each in _alternatives(part)]
    return [kind]


def _unwrapped(value: Any) -> Any:
    while isinstance(value, list) and len(value) == 1:
        value = value[0]
    return value
