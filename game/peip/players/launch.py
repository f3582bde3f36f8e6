"""What the referee tells the supervisor to run, and the environment that it runs in."""

import json
import os
import sys

from msgspec import Struct
from msgspec.structs import asdict

STANDARD_RAM_MB = 2048
MAX_PROCESSES = 64
SCRATCH_PREFIX = "peip-agent-"
STOPPED_BY_SUPERVISOR = 125  # an exit status; the supervisor's last line is the reason
SUPERVISOR_SAYS = "supervisor: "  # which tells it from an agent that exits with the same status
OWN_PREFIX = "AGENT_"

# An allow-list, since a variable such as SUDO_COMMAND can hold the seed.
_VARIABLES = """
    PATH HOME USER LOGNAME LANG TZ VIRTUAL_ENV CONDA_PREFIX JAVA_HOME CUDA_VISIBLE_DEVICES
    SSL_CERT_FILE SSL_CERT_DIR
    SYSTEMROOT SYSTEMDRIVE WINDIR COMSPEC PATHEXT USERNAME USERPROFILE HOMEDRIVE HOMEPATH APPDATA
    LOCALAPPDATA PROGRAMDATA PROGRAMFILES NUMBER_OF_PROCESSORS PROCESSOR_ARCHITECTURE
""".split()  # noqa: SIM905
_PREFIXES = (
    *(OWN_PREFIX, "LC_", "LD_", "DYLD_", "PYTHON", "PYENV_", "NODE_"),
    *("OMP_", "OPENBLAS_", "MKL_", "VECLIB_"),
)
_SCRATCH_VARIABLES = ("TMPDIR", "TEMP", "TMP", "XDG_CACHE_HOME")


class Launch(Struct, frozen=True, kw_only=True):
    command: list[str]
    own_folders: list[str]  # of its script, and of the game's code
    confine: bool
    tools: list[str]
    ram_mb: int
    data_folder: str
    referee: int  # its process id
    has_partner: bool = False
    scratch: str = ""  # made when the agent starts

    def command_line(self) -> list[str]:
        # -P: a file in the current folder must not stand in for a module.
        return [sys.executable, "-P", "-m", "peip.players.supervisor", json.dumps(asdict(self))]

    def environment(self) -> dict[str, str]:
        kept = {
            name: value
            for name, value in os.environ.items()
            if name in _VARIABLES or name.startswith(_PREFIXES)
        }
        return {
            **kept,
            **dict.fromkeys(_SCRATCH_VARIABLES, self.scratch),
            "PYTHONUNBUFFERED": "1",
            "PYTHONIOENCODING": "utf-8",
            # Or a set of strings has another order in each process, and one seed another match.
            "PYTHONHASHSEED": kept.get("PYTHONHASHSEED") or "0",
        }
