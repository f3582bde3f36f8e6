"""Reading and writing the files that users name."""

import json
import os
from pathlib import Path

from peip.errors import BadInput


def read_text(path: Path, most_bytes: int, kind: str, fallback: str | None = None) -> str:
    """Read UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or else the `fallback`."""
    try:
        with path.open("rb") as file:
            raw = file.read(most_bytes + 1)
    except OSError as error:
        raise BadInput(f"{path}: cannot read it: {error.strerror}") from None
    if len(raw) > most_bytes:
        raise BadInput(f"{path}: too large for a {kind}; the limit is {_size(most_bytes)}")
    try:
        return raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError as error:
        if fallback:
            return raw.decode(fallback, "backslashreplace")
        line = raw.count(b"\n", 0, error.start) + 1
        raise BadInput(f"{path}:{line}: damaged, or not UTF-8 text; save it as UTF-8") from None


def write_file(path: Path, content: bytes) -> None:
    try:
        write_whole(path, content)
    except OSError as error:
        raise BadInput(f"{path}: cannot write it: {error.strerror}") from None


def make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"{path}: cannot make this folder: {error.strerror}") from None


def write_whole(path: Path, content: bytes) -> None:
    """Write the whole file or leave what was there: a crash never leaves half of one."""
    if path.exists() and not path.is_file():
        path.write_bytes(content)  # a pipe or a device must not be replaced
        return
    path = path.resolve()
    draft = path.with_name(f".{os.getpid()}.draft")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _size(count: int) -> str:
    return f"{count >> 20} MB" if count >> 20 else f"{count >> 10} KB"
