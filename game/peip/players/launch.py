"""What the referee tells the supervisor to run, and the environment that it runs in."""

import json
import os
import sys

from msgspec import Struct
from msgspec.structs import asdict

STANDARD_RAM_MB = 2048
STOPPED_BY_SUPERVISOR = 125  # an exit status; the supervisor's last line is the reason
SUPERVISOR_SAYS = "supervisor: "  # which tells it from an agent that exits with the same status

# An allow-list, since a variable such as SUDO_COMMAND can hold the seed.
_VARIABLES = (
    "PATH",
    "HOME",
    "TMPDIR",
    "USER",
    "LANG",
    "TZ",
    "VIRTUAL_ENV",
    "CONDA_PREFIX",
    "JAVA_HOME",
)
_WINDOWS_VARIABLES = ("SYSTEMROOT", "PATHEXT", "TEMP", "TMP", "USERPROFILE", "APPDATA")
_PREFIXES = ("AGENT_", "LC_", "LD_", "PYTHON", "PYENV_", "NODE_", "OMP_", "OPENBLAS_", "MKL_")


class Launch(Struct, frozen=True, kw_only=True):
    command: list[str]
    own_folders: list[str]  # of its script, and of the game's code
    confine: bool
    tools: list[str]
    ram_mb: int
    data_folder: str
    referee: int  # its process id

    def command_line(self) -> list[str]:
        if os.name != "posix":
            return self.command
        # -P: a file in the current folder must not stand in for a module.
        return [sys.executable, "-P", "-m", "peip.players.supervisor", json.dumps(asdict(self))]


def agent_environment() -> dict[str, str]:
    kept = {
        name: value
        for name, value in os.environ.items()
        if name in _VARIABLES + _WINDOWS_VARIABLES or name.startswith(_PREFIXES)
    }
    return kept | {"PYTHONUNBUFFERED": "1", "PYTHONIOENCODING": "utf-8"}
