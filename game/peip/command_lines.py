"""Command lines as each system writes them: those that follow `cmd:`, and those that we print."""

import re
import shlex
import sys
from collections.abc import Iterable

WINDOWS = sys.platform == "win32"

# On Windows a backslash is part of a path, and so is the apostrophe in C:\Users\O'Neil. Single
# quotes count too, since no one way of nesting double ones suits both cmd.exe and PowerShell.
_QUOTED = re.compile(r""""(?:[^"]|"")*+"|(?<![^\s=])'(?:[^']|'')*+'""")
_WORD = re.compile(rf"""(?:{_QUOTED.pattern}|(?<=[^\s=])'|[^\s"'])++""")
_PLAIN = re.compile(r"[\w+=:./\\-]+")


def split(text: str) -> list[str]:
    """The words of a `cmd:` agent. Raises `ValueError` if a quotation is left open."""
    if not WINDOWS:
        return shlex.split(text)
    if _WORD.sub("", text).strip():
        raise ValueError("No closing quotation")
    return [_QUOTED.sub(_unquoted, word) for word in _WORD.findall(text)]


def join(words: Iterable[str]) -> str:
    """The text that `split` makes these words of."""
    if not WINDOWS:
        return shlex.join(words)
    return " ".join(w if _PLAIN.fullmatch(w) else "'" + w.replace("'", "''") + "'" for w in words)


def for_the_shell(words: Iterable[str]) -> str:
    """A command for the user to paste: into a POSIX shell, or into cmd.exe or PowerShell."""
    if not WINDOWS:
        return shlex.join(words)
    return " ".join(word if _PLAIN.fullmatch(word) else _in_double_quotes(word) for word in words)


def _unquoted(found: re.Match[str]) -> str:
    mark = found[0][0]
    return found[0][1:-1].replace(2 * mark, mark)


def _in_double_quotes(word: str) -> str:
    """A program reads backslashes as escapes only where they come before a quote."""
    return '"' + re.sub(r'(\\+)(?="|\Z)', r"\1\1", word).replace('"', '""') + '"'
