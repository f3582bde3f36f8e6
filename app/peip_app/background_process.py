"""Runs a module in a process of its own, so that the window stays responsive."""

import sys

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, QSignalBlocker, Signal


class BackgroundProcess(QObject):
    done = Signal(list, bool)  # the lines that it printed, and whether it failed

    def __init__(self, parent: QObject, module: str) -> None:
        super().__init__(parent)
        self._module = module
        self._process = QProcess(self)
        self._process.setProcessChannelMode(QProcess.ProcessChannelMode.MergedChannels)
        self._process.finished.connect(self._finished)
        self._process.errorOccurred.connect(self._failed)

    def start(self, *arguments: str) -> None:
        """Unless it is running already."""
        if self._process.state() is QProcess.ProcessState.NotRunning:
            environment = QProcessEnvironment.systemEnvironment()
            environment.insert("PYTHONIOENCODING", "utf-8")  # not the locale's code page
            self._process.setProcessEnvironment(environment)
            self._process.start(sys.executable, ["-P", "-m", self._module, *arguments])

    def send(self, line: bytes) -> None:
        self._process.write(line + b"\n")

    def wait(self) -> None:
        self._process.waitForFinished(-1)

    def kill(self) -> None:
        """This is no failure, so `done` is not emitted."""
        with QSignalBlocker(self):
            self._process.kill()
            self._process.waitForFinished()

    def _finished(self, status: int, how: QProcess.ExitStatus) -> None:
        if how is QProcess.ExitStatus.NormalExit:
            printed = bytes(self._process.readAll().data()).decode(errors="replace")
            self.done.emit(printed.strip().splitlines(), bool(status))

    def _failed(self) -> None:
        """It could not start, or something else has killed it."""
        self.done.emit([self._process.errorString()], True)
