"""The error that users are meant to read."""

import difflib
import traceback
from collections.abc import Iterable

_LONGEST_QUOTE = 60
_MOST_LISTED = 30


class BadInput(Exception):
    """Something that the user gave cannot be used. The text names the place, cause and mend."""


def printable(text: object, longest: int) -> str:
    """Someone else's text, cut short and with no control characters."""
    plain = str(text)
    shown = "".join(char if char.isprintable() else "?" for char in plain[:longest])
    return f"{shown}…" if len(plain) > longest else shown


def describe_error(error: BaseException) -> str:
    """A fault in someone else's code, in a line, with the place where it was raised."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if "importlib" not in frame.filename][1:]
    place = f", at {own[-1].filename}:{own[-1].lineno}" if own else ""
    return f"{type(error).__name__}: {printable(error, 200)}{place}"


def quoted(text: object) -> str:
    return f'"{printable(text, _LONGEST_QUOTE)}"'


def counted(number: float, noun: str, plural: str = "") -> str:
    return f"{number:,.10g} {noun if number == 1 else plural or noun + 's'}"


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    """Say that a name is not known, and suggest the nearest one or list them all."""
    options = sorted(known, key=lambda option: (option.count("-") > 2, option))
    spelt = {option.lower(): option for option in reversed(options)}
    nearest = [
        spelt[each] for each in difflib.get_close_matches(name[:_LONGEST_QUOTE].lower(), spelt, n=1)
    ]
    if len(options) > _MOST_LISTED:
        options = [*options[:_MOST_LISTED], "…"]
    hint = f'did you mean "{nearest[0]}"?' if nearest else f"choose from {', '.join(options)}"
    return f"unknown {kind} {quoted(name)}; {hint}"
