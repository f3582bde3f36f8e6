"""Any value of a game's, as text that a person can read."""

from collections.abc import Iterator
from textwrap import wrap
from typing import Any

import msgspec

from peip.encoding import encode
from peip_app.translation import tr

_INDENT = "    "
_TIE = "\N{NO-BREAK SPACE}"  # so that a name stays on the line of its value
_FEW_LINES = 3
_LONGEST = 4000  # letters of one value


def plain(value: object) -> Any:
    """The lists, dictionaries and scalars that an agent is sent for it."""
    return msgspec.json.decode(encode(value))


def phrase(value: Any) -> str:
    """A plain value on one line."""
    match value:
        case None | "" | [] | {} if not value:
            return "–"
        case bool():
            return tr("yes") if value else tr("no")
        case dict():
            return ", ".join(f"{key}_".replace("_", _TIE) + _nested(value[key]) for key in value)
        case list():
            return ", ".join(map(_nested, value))
    return str(value).replace("\n", " ")


def action_phrase(action: msgspec.Struct) -> str:
    """Its kind comes first, and a lone field needs no name."""
    fields, config = plain(action), action.__struct_config__
    if not isinstance(fields, dict):
        return phrase(fields)
    kind = fields.pop(config.tag_field, type(action).__name__)
    if not fields:
        return str(kind)
    return f"{kind} {phrase(fields if len(fields) > 1 else [*fields.values()])}"


def outline(value: Any, letters: int, indent: str = "") -> Iterator[str]:
    """The parts of a plain value, in lines of so many letters. A long part is unfolded in turn."""
    parts = value.items() if isinstance(value, dict) else enumerate(value)
    for key, item in parts:
        name = f"{indent}{str(key).replace('_', ' ')}:"
        line = f"{name}  {phrase(item)}"
        if len(line) > _FEW_LINES * letters and _has_parts(item):
            yield name
            yield from outline(item, letters, indent + _INDENT)
        else:
            hanging = indent + _INDENT
            line = line if len(line) <= _LONGEST else f"{line[:_LONGEST]}…"
            width = max(letters, 2 * len(hanging))
            yield from wrap(line, width, subsequent_indent=hanging)


def _has_parts(value: Any) -> bool:
    """Numbers read better run together than one to a line."""
    parts = value.values() if isinstance(value, dict) else value
    return isinstance(value, dict | list) and any(isinstance(p, dict | list | str) for p in parts)


def _nested(value: Any) -> str:
    return f"({phrase(value)})" if value and isinstance(value, dict | list) else phrase(value)
