"""Reading and writing the files that users name."""

import io
import os
import threading
from collections.abc import Iterator
from pathlib import Path

from peip.errors import BadInput

# Latin-1 stands in where Windows-1252 lacks a byte, so that one odd name does not cost the file.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "cp1252", "latin-1"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)
_CHUNK_BYTES = 256 * 1024


def chunks(file: io.BufferedIOBase, most_bytes: int) -> Iterator[bytes]:
    """Since `file.read(most_bytes)` sets that much memory aside, however little there is."""
    while chunk := file.read(min(most_bytes, _CHUNK_BYTES)):
        most_bytes -= len(chunk)
        yield chunk


def first_bytes(path: Path, most_bytes: int) -> bytes:
    with path.open("rb") as file:
        return b"".join(chunks(file, most_bytes))


def check_replaceable(path: Path, kind: str, sign: bytes, within: int) -> None:
    """A file may replace another of its kind, but a slip of the hand must not cost any other.

    One of that kind has the `sign` within so many bytes of its start.
    """
    try:
        if path.is_file() and (start := first_bytes(path, within)) and sign not in start:
            raise BadInput(f"{path}: it exists and is not {kind}; choose another name")
    except OSError as error:
        raise BadInput(f"{path}: cannot write it: {error.strerror}") from None


def read_text(path: Path, most_bytes: int, kind: str) -> str:
    """Read UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or Windows-1252."""
    import chardet  # here, since a browser has none, and `peip --help` must be quick

    try:
        raw = first_bytes(path, most_bytes + 1)
    except OSError as error:
        raise BadInput(f"{path}: cannot read it: {error.strerror}") from None
    if len(raw) > most_bytes:
        raise BadInput(f"{path}: too large for a {kind}; the limit is {_size(most_bytes)}")
    found = chardet.detect(
        raw, max_bytes=most_bytes, include_encodings=_ENCODINGS, prefer_superset=True
    )
    if found["encoding"] is None:
        raise BadInput(f"{path}: damaged, or not text; save it as UTF-8")
    try:
        return raw.decode(found["encoding"])
    except UnicodeDecodeError as error:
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
    draft = path.with_name(f".{os.getpid()}-{threading.get_native_id()}.draft")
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
