"""Starts and stops `peip study serve`, and finds one that was started elsewhere. It has no Qt."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil

from peip.errors import BadInput
from peip.textfile import make_folder
from peip_app.online.extra import check_extra
from peip_app.online.status import ServerStatus, read_status, status_file
from peip_app.translation import tr
from peip_lab.studies.catalogue import Catalogue


class Serving:
    """A server outlives the window, so that closing that never ends anyone's visit."""

    def __init__(self, catalogue: Catalogue, name: str) -> None:
        self.name = name
        self._status_file = status_file(catalogue, name)
        self._home = catalogue.store.home
        self._child: subprocess.Popen[bytes] | None = None
        self._stopped = False

    @property
    def log(self) -> Path:
        return self._status_file.with_name(f"{self.name}.log")

    @property
    def has_child(self) -> bool:
        """It is so a while before the server has a status, and a while after."""
        return self._child is not None

    def status(self) -> ServerStatus | None:
        return read_status(self._status_file)

    def start(self, host: str, port: int, pilot: bool, site: str = "") -> None:
        check_extra()
        options = [f"--host={host}", f"--port={port}", f"--site={site}", *["--pilot"] * pilot]
        command = [sys.executable, "-P", "-m", "peip_app", "study", "serve", *options]
        make_folder(self.log.parent)
        try:
            with self.log.open("wb") as log:  # a pipe would break when the window closes
                self._child = subprocess.Popen(
                    [*command, "--", self.name],
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    env=os.environ | {"PEIP_HOME": str(self._home), "PYTHONIOENCODING": "utf-8"},
                    start_new_session=True,
                    creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
                )
        except OSError as error:
            raise BadInput(f"the server could not be started: {error}") from None
        self._stopped = False

    def stop(self) -> None:
        self._stopped = True
        try:
            if (status := self.status()) and (process := status.process):
                process.terminate()
            elif self._child:
                self._child.terminate()
        except psutil.NoSuchProcess:
            pass
        except psutil.AccessDenied:
            raise BadInput(tr("Another user started this server, and must stop it.")) from None

    def failure(self) -> str | None:
        """Once, why the server that was started here has ended unasked."""
        if self._child is None or (code := self._child.poll()) is None:
            return None
        self._child = None
        if self._stopped or code == 0:
            return None
        said = []
        with suppress(OSError):
            said = self.log.read_text("utf-8", "replace").splitlines() if code > 0 else []
        # The lines before the last are advice for someone at a terminal.
        return "\n".join([tr("The server has stopped."), *said[-1:]])
