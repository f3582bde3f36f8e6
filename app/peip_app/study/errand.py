"""Runs a `peip` command in a process of its own, so that the window stays responsive."""

import sys
from collections.abc import Sequence

from PySide6.QtCore import QObject, QProcess, Signal

_LINES_KEPT = 40


class Errand(QObject):
    done = Signal(str, bool)  # the end of what it said, and whether it failed

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._process = QProcess(self)
        self._process.setProcessChannelMode(QProcess.ProcessChannelMode.MergedChannels)
        self._process.finished.connect(self._finish)

    def start(self, command: Sequence[str], arguments: Sequence[str]) -> None:
        """No argument is taken for an option, whatever someone has typed."""
        self._process.start(sys.executable, ["-P", "-m", "peip_app", *command, "--", *arguments])

    def wait(self) -> None:
        self._process.waitForFinished(-1)

    def _finish(self, status: int) -> None:
        said = bytes(self._process.readAll().data()).decode(errors="replace")
        self.done.emit("\n".join(said.strip().splitlines()[-_LINES_KEPT:]), bool(status))
