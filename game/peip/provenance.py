"""What the result and the replay of an outside game say about that game."""

from typing import Any, Literal

from msgspec import Struct

Parity = Literal["identical", "clean", "leak", "not-audited"]
FAIR: tuple[Parity, ...] = ("identical", "clean")  # which allow the word "superhuman"


class SourceStamp(Struct, frozen=True, kw_only=True):
    """These fields are keys of `--json`."""

    library: str
    library_version: str
    arguments: dict[str, Any]
    code: str  # a hash of the user's own files, if it has any
    repeats: bool  # if not, its replay can be watched and cannot be verified
    pairs: int  # behind the verdict
    person_sees_more: bool
    ending: Literal["terminated", "truncated", "episode limit"] | None  # None: it was cut short


class OutsideRecord(Struct, frozen=True):
    definition: dict[str, Any]  # a `peip.outside.definition.Definition`, which brings numpy
    recording: list[bytes] | None = None  # a frame for each tick, where the game does not repeat


class Provenance(Struct, frozen=True):
    verdict: Parity
    stamp: SourceStamp
    record: OutsideRecord
