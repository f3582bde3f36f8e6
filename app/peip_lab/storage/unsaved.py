"""Where a finished match waits when the store cannot take it, as on a full disk."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

from peip.errors import BadInput
from peip.records.replay import Replay, write_replay
from peip.textfile import write_whole

RESERVE_BYTES = 2 * 1024 * 1024


class UnsavedMatches:
    """A folder of replay files, and some disk space that is held back to be given up for them."""

    def __init__(self, home: Path) -> None:
        self.folder = home / "unsaved"
        self._reserve = self.folder / "reserved-space"

    def prepare(self) -> None:
        with suppress(OSError):
            self.folder.mkdir(exist_ok=True)
            if not self._reserve.exists():
                # Random, since a file system that compresses would hold no room for zeros.
                write_whole(self._reserve, os.urandom(RESERVE_BYTES))

    def waiting(self) -> list[Path]:
        return sorted(self.folder.glob("*.json"))

    def keep(self, replay: Replay) -> str:
        """Put the match somewhere safe, and say where. Raises `BadInput` if nowhere is."""
        with suppress(OSError):
            self._reserve.unlink()
        name = f"{replay.result.id}.json"
        with suppress(BadInput):
            write_replay(replay, self.folder / name)
            return f"It is safe in {self.folder}, and will be stored when that is possible."
        try:
            elsewhere = Path(tempfile.mkdtemp(prefix="peip-")) / name
        except OSError:
            raise BadInput("there is no room for it in the temporary folder either") from None
        write_replay(replay, elsewhere)
        return f"It is in {elsewhere}; move that file into {self.folder} to have it stored."
