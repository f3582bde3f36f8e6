"""Turns lacks into a package manager's command, and runs it with the user's consent."""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from peip_app.machine.needs import Lack, Purpose

_HEADINGS: dict[Purpose, str] = {
    "setup": "Setting up needs",
    "window": "The window needs",
    "sound": "Sound needs",
    "tests": "The tests need",
}


@dataclass(frozen=True)
class _Manager:
    program: str
    package: Callable[[Lack], str]
    install: str
    refresh: str | None = None


_MANAGERS = (
    _Manager("apt-get", lambda lack: lack.apt, "install -y --no-install-recommends", "update"),
    _Manager("dnf", lambda lack: lack.dnf, "install -y"),
    # No refresh: on Arch, one without a full upgrade can break the system.
    _Manager("pacman", lambda lack: lack.pacman, "-S --needed --noconfirm"),
)


def install_command(lacks: Sequence[Lack]) -> list[str] | None:
    """The command that adds these, or None with no lacks or no known package manager."""
    commands = _commands(lacks)
    return commands[-1] if commands else None


def describe(lacks: Sequence[Lack]) -> str:
    """Names each lack and the command that adds them. Empty when nothing is lacking."""
    if not lacks:
        return ""
    lines = ["This machine lacks some system packages."]
    for purpose, heading in _HEADINGS.items():
        if names := [lack.what for lack in lacks if lack.purpose == purpose]:
            lines.append(f"  {heading} {', '.join(names)}.")
    if commands := _commands(lacks):
        lines += ["To add them:", "  " + " && ".join(map(shlex.join, commands))]
    else:
        lines.append("Add them with your system's package manager.")
    return "\n".join(lines)


def offer_to_install(lacks: Sequence[Lack]) -> None:
    """Describes the lacks, then installs them as root or if the user agrees.

    Call `lacks` again to learn the outcome. Standard output is left untouched.
    """
    if not lacks:
        return
    print(describe(lacks), file=sys.stderr)
    commands = _commands(lacks)
    if commands and (_is_root() or (shutil.which("sudo") and _user_agrees())):
        # One dead source fails a refresh, yet the install that follows usually works.
        for command in commands:
            _run(command)


def _run(command: list[str]) -> None:
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=2, env=environment)
    try:
        process.wait()
    finally:
        process.wait()  # On Ctrl-C, `subprocess.run` would kill it with a package half unpacked.


def _commands(lacks: Sequence[Lack]) -> list[list[str]]:
    manager = next((each for each in _MANAGERS if shutil.which(each.program)), None)
    if manager is None or not lacks:
        return []
    program = [manager.program] if _is_root() else ["sudo", manager.program]
    install = [*program, *manager.install.split(), *sorted(set(map(manager.package, lacks)))]
    return [[*program, manager.refresh], install] if manager.refresh else [install]


def _is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def _user_agrees() -> bool:
    if not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
        return False
    print("Run that now? [Y/n] ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline()
    return bool(answer) and answer.strip().lower() in ("", "y", "yes")  # End of input is a no.
