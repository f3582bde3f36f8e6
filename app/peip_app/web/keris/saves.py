"""Games as a browser keeps them: each under its own seed, so that none takes another's place."""

from typing import Protocol

import msgspec

from peip.chance import Seed
from peip.encoding import digest, encode
from peip.errors import BadInput
from peip_games.keris.host import KerIs
from peip_games.keris.rules import Numbers, Plan

VERSION = 2
RULES = digest((KerIs.version, Numbers()))
_LATEST = "peip-keris-latest"  # the seed that was last played
_FIRST_FORMAT = "peip-keris"  # its one game. It has no version, draft or hints


class Storage(Protocol):
    """Where storage is blocked, nothing is found and every write fails."""

    def read(self, key: str) -> str | None: ...

    def write(self, key: str, text: str) -> bool: ...

    def remove(self, key: str) -> None: ...


class Save(msgspec.Struct, frozen=True, kw_only=True):
    version: int = 1
    rules: str
    seed: str
    plans: list[Plan]
    draft: Plan | None = None
    hints: list[int] | None = None  # those still to be given, by their place in `HINTS`


class _Stamp(msgspec.Struct):
    """What every format must keep."""

    version: int = 1
    rules: str = RULES


class Damaged(Exception):
    """There is nothing in it to keep."""


class Foreign(Exception):
    """It is of a newer format or of other rules, and is left for the page that can read it."""


class Saves:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def find(self, seed: str | None) -> Save | None:
        """With no seed, the game that was last played."""
        wanted = seed or self._storage.read(_LATEST)
        if wanted and (text := self._storage.read(_key(wanted))):
            return _decoded(text)
        if seed is None:
            return _decoded(text) if (text := self._storage.read(_FIRST_FORMAT)) else None
        return self._of_first_format(seed)

    def keep(self, save: Save) -> bool:
        if not self._storage.write(_key(save.seed), encode(save).decode()):
            return False
        if self._of_first_format(save.seed):
            self._storage.remove(_FIRST_FORMAT)
        return self._storage.write(_LATEST, save.seed)

    def drop(self, seed: str) -> None:
        self._storage.remove(_key(seed))

    def _of_first_format(self, seed: str) -> Save | None:
        try:
            save = _decoded(self._storage.read(_FIRST_FORMAT) or "")
        except (Damaged, Foreign):
            return None
        return save if save.seed == seed else None


def _key(seed: str) -> str:
    return f"peip-keris:{seed}"


def _decoded(text: str) -> Save:
    try:
        stamp = msgspec.json.decode(text, type=_Stamp)
        if stamp.version > VERSION or stamp.rules != RULES:
            raise Foreign
        save = msgspec.json.decode(text, type=Save)
        Seed.of(save.seed)
    except (msgspec.DecodeError, BadInput, RecursionError, UnicodeError) as error:
        raise Damaged from error
    return save
