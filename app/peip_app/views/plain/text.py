"""Any value of a game's, as text that a person can read."""

from collections.abc import Iterator
from math import ceil
from textwrap import wrap
from typing import Any

import msgspec

from peip.encoding import encode
from peip.scene import Area, Box, Mark, Text
from peip_app.translation import tr
from peip_assets.palette import AMBER, LINE, MUTED, PANEL

_INDENT = "    "
_TIE = "\N{NO-BREAK SPACE}"  # so that a name stays on the line of its value
_FEW_LINES = 3
_LONGEST = 4000  # letters of one value
_SIZE = 20  # of a line
_LETTER_WIDTH = 7  # a little over the usual; a line of wider ones is cut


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


def panel(area: Area, heading: str) -> Iterator[Mark]:
    left, top, width, _ = area
    yield Box(area, PANEL, edge=LINE)
    yield Text(heading, left + 14, top + 20, 21, AMBER, "left", max_width=width - 28)


def readout(area: Area, heading: str, value: Any, page: int, key: str) -> Iterator[Mark]:
    """A plain value in a panel, a page at a time. `key` turns it, from the last to the first."""
    left, top, width, height = area
    lines, rows = [*_outline(value, int((width - 28) / _LETTER_WIDTH))], int((height - 46) / _SIZE)
    pages = max(ceil(len(lines) / rows), 1)
    page %= pages
    yield from panel(area, heading)
    if pages > 1:
        yield Text(f"{page + 1}/{pages}{key}", left + width - 14, top + 20, 18, MUTED, "right")
    for row, line in enumerate(lines[page * rows : (page + 1) * rows]):
        y = top + 48 + row * _SIZE
        yield Text(line, left + 14, y, _SIZE, align="left", max_width=width - 28)


def _outline(value: Any, letters: int, indent: str = "") -> Iterator[str]:
    """The parts of a plain value, in lines of so many letters. A long part is unfolded in turn."""
    deeper = indent + _INDENT
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        name = f"{indent}{str(key).replace('_', ' ')}:"
        line = f"{name}  {phrase(item)}"
        if len(line) > _FEW_LINES * letters and _has_parts(item):
            yield name
            yield from _outline(item, letters, deeper)
        else:
            line = line if len(line) <= _LONGEST else f"{line[:_LONGEST]}…"
            yield from wrap(line, max(letters, 2 * len(deeper)), subsequent_indent=deeper)


def _has_parts(value: Any) -> bool:
    """Numbers read better run together than one to a line."""
    parts = value.values() if isinstance(value, dict) else value
    return isinstance(value, dict | list) and any(isinstance(p, dict | list | str) for p in parts)


def _nested(value: Any) -> str:
    return f"({phrase(value)})" if value and isinstance(value, dict | list) else phrase(value)
