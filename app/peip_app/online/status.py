"""What a running server tells the console. It goes through a file, so it has no port to guard."""

from pathlib import Path

import msgspec
import psutil
from msgspec import Struct

from peip_lab.studies.catalogue import Catalogue


class Present(Struct, frozen=True):
    """One visit. These fields, and those below, are the keys of `peip study status --json`."""

    code: str | None  # none before they are enrolled
    step: str
    seconds: int  # at that step
    connected: bool
    round_trip_ms: int | None
    synthetic: bool


class ServerStatus(Struct, frozen=True, kw_only=True):
    version: int = 1
    pid: int
    started: float  # when that process was, since its number may be given to another
    address: str
    pilot: bool
    visits: list[Present] = []
    waiting: int = 0
    turned_away: int = 0  # by the check of their device, since it started
    ticks: int = 0
    late_ticks: int = 0

    @property
    def process(self) -> psutil.Process | None:
        try:
            process = psutil.Process(self.pid)
            same = abs(process.create_time() - self.started) < 2
            return process if same and process.status() != psutil.STATUS_ZOMBIE else None
        except psutil.Error:
            return None


def status_file(catalogue: Catalogue, name: str) -> Path:
    return catalogue.folder / "online" / f"{catalogue.listed(name).name}.status.json"


def stop_file(status: Path) -> Path:
    """A server stops when it finds this, since on Windows no signal lets it tidy up."""
    return status.with_suffix(".stop")


def read_status(path: Path) -> ServerStatus | None:
    """`None` unless the study is being served."""
    try:
        status = msgspec.json.decode(path.read_bytes(), type=ServerStatus)
    except (OSError, msgspec.DecodeError):
        return None
    return status if status.process else None
