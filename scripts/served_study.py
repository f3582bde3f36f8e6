"""A real `peip study serve`, on a data folder of its own, for tests and benchmarks."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Self

import psutil

from peip.textfile import write_file
from peip_app.online.status import ServerStatus, read_status, status_file
from peip_lab.storage.store import Store
from peip_lab.studies.catalogue import Catalogue
from peip_lab.studies.records import Record, records_of

NAME = "online"


class ServedStudy:
    def __init__(self, home: Path, design: str, settings: str = "", *options: str) -> None:
        """`settings` are what goes between the braces of `server: {}`."""
        self.catalogue = Catalogue(Store(home))
        self.catalogue.add(NAME, design)
        self.log = home / "server.log"
        self.port = 0
        self._options = options
        self.configure(settings)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    @property
    def address(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def configure(self, settings: str) -> None:
        path = self.catalogue.folder / "online" / f"{NAME}.yaml"
        path.parent.mkdir(exist_ok=True)
        write_file(path, f"server: {{{settings}}}".encode())  # whole, since it may be being read

    def start(self) -> None:
        """On the port that it had before, if it has had one."""
        command = [sys.executable, "-m", "peip_app", "study", "serve", NAME, *self._options]
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [*command, "--port", str(self.port)],
                env=os.environ | {"PEIP_HOME": str(self.catalogue.store.home)},
                stdout=subprocess.PIPE,
                stderr=log,
            )
        assert self.process.stdout
        with self.process.stdout as output:
            if not (link := output.readline().decode()):
                raise RuntimeError(f"it did not start: {self.log.read_text('utf-8')}")
        self.port = int(link.split("/")[2].partition(":")[2])

    def processes(self) -> list[psutil.Process]:
        with suppress(psutil.Error):
            if self.process.poll() is None:
                own = psutil.Process(self.process.pid)
                return [own, *own.children(recursive=True)]
        return []

    def kill(self, alone: bool = False) -> None:
        """As a power cut would, or `alone`, without its workers."""
        for process in self.processes()[: 1 if alone else None]:
            with suppress(psutil.Error):
                process.kill()
        self.process.wait()

    def status(self) -> ServerStatus | None:
        return read_status(status_file(self.catalogue, NAME))

    def records(self) -> list[Record]:
        return records_of(self.catalogue.store, NAME)
