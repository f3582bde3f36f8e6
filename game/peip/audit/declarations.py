"""Every field of a world says who may know it, and the twins really do change the secret ones."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from msgspec import Struct

from peip.disclosure import PUBLIC

Declared = Mapping[type, Mapping[str, str]]
FieldValues = dict[tuple[type, str], list[Any]]


def declaration_faults(declared: Declared, twins: Iterable[tuple[Any, Any]]) -> Iterator[str]:
    met: set[tuple[type, str]] = set()
    changed: set[tuple[type, str]] = set()
    for pair in twins:
        first, second = (_field_values(declared, world, defaultdict(list)) for world in pair)
        met |= first.keys() | second.keys()
        changed |= {field for field in met if first[field] != second[field]}
    for kind, name in sorted(met, key=lambda field: (field[0].__name__, field[1])):
        who = declared.get(kind, {}).get(name)
        if who is None:
            yield f"{kind.__name__}.{name} does not declare who may know it"
        elif who == PUBLIC and (kind, name) in changed:
            yield f"{kind.__name__}.{name} is declared public, yet a twin changes it"
        elif who != PUBLIC and (kind, name) not in changed:
            yield f"{kind.__name__}.{name} is secret, yet no twin changes it"


def _field_values(declared: Declared, value: Any, found: FieldValues) -> FieldValues:
    """The values of each field, wherever it occurs. What is public is not looked into."""
    if isinstance(value, Struct):
        for name in value.__struct_fields__:
            found[type(value), name].append(getattr(value, name))
            if declared.get(type(value), {}).get(name) != PUBLIC:
                _field_values(declared, getattr(value, name), found)
    elif isinstance(value, list | tuple | dict):
        for each in value.values() if isinstance(value, dict) else value:
            _field_values(declared, each, found)
    return found
