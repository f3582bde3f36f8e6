"""The replay file: one JSON object that holds a result and all that is needed to play it again."""

import json
import logging
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from peip.agent import Thought
from peip.encoding import encode
from peip.errors import BadInput
from peip.profiles.profile import Profile
from peip.provenance import OutsideRecord
from peip.records.result import Result
from peip.referee.terms import Terms
from peip.referee.verdict import ActionRecord
from peip.textfile import check_replaceable, first_bytes, read_text, write_file
from peip.transcript import Transcript

_log = logging.getLogger(__name__)

FORMAT = "peip-replay"
VERSION = 4  # in 1 only a person got a last observation; 3 added outside games, and 4 clocks
MAX_BYTES = 32 * 1024 * 1024
_GZIP = b"\x1f\x8b"
_LABEL_BYTES = 2048


class Replay(Struct, frozen=True, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    result: Result
    numbers: dict[str, Any]
    profiles: list[Profile]
    checkpoints: list[tuple[int, str]]  # tick and state hash
    missed: list[list[int]]  # by seat: ticks whose observation went by while it was thinking
    actions: list[ActionRecord]
    thoughts: list[list[tuple[int, Thought]]] = []  # by seat, each with its tick
    terms: list[tuple[int, Terms]] = []  # in an exhibition: each from its tick on
    outside: OutsideRecord | None = None
    transcripts: list[Transcript] = []  # of the seats that models had

    def transcript_of(self, seat: int) -> Transcript | None:
        return next((each for each in self.transcripts if each.seat == seat), None)


class _Label(Struct):
    format: Any = None
    version: Any = None


def write_replay(replay: Replay, path: Path) -> None:
    check_replay_target(path)
    write_file(path, content := encode(replay) + b"\n")
    if len(content) > MAX_BYTES:
        _log.warning(f"{path}: too large to be opened again; play fewer steps or fewer seats")


def check_replay_target(path: Path) -> None:
    check_replaceable(path, "a replay", FORMAT.encode(), _LABEL_BYTES)
    if path.is_dir() or not path.parent.is_dir():
        raise BadInput(f"{path}: a replay needs a file name, in a folder that exists")


def read_replay(path: Path) -> Replay:
    with suppress(OSError):
        if path.is_file() and first_bytes(path, len(_GZIP)) == _GZIP:
            raise BadInput(
                f"{path}: compressed, so not a replay; a bundle is for `peip study merge`"
            )
    return parse_replay(read_text(path, MAX_BYTES, "replay"), str(path))


def parse_replay(text: str, place: str) -> Replay:
    if not text.strip():
        raise BadInput(f"{place}: the file is empty")
    if not text.lstrip().startswith("{"):
        raise BadInput(f"{place}: not a replay, or damaged at its first byte")
    try:
        _check_label(msgspec.json.decode(text, type=_Label), place)
        return msgspec.json.decode(text, type=Replay)
    except RecursionError:
        raise BadInput(f"{place}: nested too deeply for a replay") from None
    except msgspec.ValidationError as error:
        raise BadInput(f"{place}: damaged: {str(error)[:200]}") from None
    except (msgspec.DecodeError, UnicodeError):
        raise BadInput(f"{place}: damaged at {_first_fault(text)}") from None


def _check_label(label: _Label, place: str) -> None:
    if label.format != FORMAT:
        raise BadInput(f'{place}: not a replay: its "format" is not "{FORMAT}"')
    if type(label.version) is not int or label.version < 1:
        raise BadInput(f'{place}: damaged: its "version" is not a version number')
    if label.version > VERSION:
        raise BadInput(
            f"{place}: written by a newer release (replay version {label.version}, and this "
            f"release reads up to {VERSION}); upgrade PEIP Arena"
        )


def _first_fault(text: str) -> str:
    # The standard parser is asked only for its line and column.
    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        cut_short = text.count("{") > text.count("}")
        hint = "; it seems to be cut short" if cut_short else ""
        return f"line {error.lineno}, column {error.colno}{hint}"
    except (ValueError, RecursionError):
        pass
    return "a number or a character that JSON does not allow"
