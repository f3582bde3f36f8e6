"""What has been found out by trying a game, as the data folder keeps it. This starts no game."""

import logging
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from peip.encoding import digest, encode
from peip.errors import BadInput
from peip.home import data_folder
from peip.provenance import Parity
from peip.textfile import make_folder, write_file

_log = logging.getLogger(__name__)
_VERSION = 1
_FILE = "findings.json"


class Findings(Struct, frozen=True):
    repeats: bool
    verdict: Parity = "not-audited"
    pairs: int = 0
    person_sees_more: bool = False


class Kept(Struct, frozen=True):
    findings: Findings
    tried: bool  # whether `repeats` comes from a trial, and not from a game file
    redraw_code: str
    version: int = _VERSION


def folder_for(rules_hash: str, library_version: str) -> Path:
    """The hash is of the game under its standard rule numbers."""
    return (
        data_folder() / "audits" / f"{rules_hash[:8]}-{digest([rules_hash, library_version])[:8]}"
    )


def read_kept(folder: Path) -> Kept | None:
    with suppress(OSError, msgspec.MsgspecError):
        kept = msgspec.json.decode((folder / _FILE).read_bytes(), type=Kept)
        return kept if kept.version == _VERSION else None
    return None


def keep(folder: Path, kept: Kept) -> None:
    try:
        make_folder(folder)
        write_file(folder / _FILE, encode(kept))
    except BadInput as error:
        _log.warning("The verdict will be worked out again next time: %s", error)
