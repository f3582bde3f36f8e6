"""From the error that an agent died of, to the setting that would have let it go on."""

import os
import re
from collections.abc import Sequence

from peip.agent import NETWORK
from peip.players.launch import OWN_PREFIX, SCRATCH_PREFIX, Launch

_DENIED = re.compile(
    r"Permission ?(Error|denied)|EACCES|AccessDenied|unable to open database", re.I
)
_UNIX_SOCKET = re.compile(r"AF_UNIX|SocketListener|forkserver|unix_(server|connection)")
_SOCKET = re.compile(r"socket|urlopen|connect|listen EACCES|bind EACCES", re.I)
_NAME_LOOKUP = re.compile(r"gaierror|getaddrinfo|name resolution|UnknownHost|resolve host")
_SHARED_MEMORY = re.compile(r"SemLock|shm_open|/dev/shm")
_NO_MEMORY = re.compile(r"MemoryError|out of memory|Cannot allocate memory|bad_alloc")
_NOT_AT_HOME = re.compile(rf"(No such file|ENOENT).*{SCRATCH_PREFIX}\w+/home/")
_VARIABLE = re.compile(r"\b[A-Z][A-Z0-9_]{2,}\b")


def advice(error: str, trace: Sequence[str], launch: Launch) -> str | None:
    """`trace` is the end of its log. The advice names no path, since a result keeps it."""
    log = "\n".join(trace)
    if _NO_MEMORY.search(error):
        return f"it may use {launch.ram_mb} MB, unless the profile's ram_limit says more"
    if name := _withheld_variable(error, log, launch):
        return f"an agent is not given {name}: set {OWN_PREFIX}{name}, and read that"
    return _of_confinement(error, log, launch) if launch.confine else None


def _withheld_variable(error: str, log: str, launch: Launch) -> str | None:
    given, asked_for_one = launch.environment(), re.search(r"environ|getenv|<frozen os>", log)
    for name in map(str, _VARIABLE.findall(error)):
        withheld = name not in given and not name.startswith(OWN_PREFIX)
        if withheld and (name in os.environ or (asked_for_one and f"KeyError: '{name}'" in error)):
            return name
    return None


def _of_confinement(error: str, log: str, launch: Launch) -> str | None:
    denied = _DENIED.search(log)
    of_a_file = _DENIED.search(error) and re.search(r"""denied(: |, \w+ )['"]|database""", error)
    if denied and _SHARED_MEMORY.search(log):
        if launch.has_partner:
            return "here an agent with a partner has shared memory only with --isolation process"
        return "here a confined agent has shared memory only if tool_limit has /dev/shm"
    if not of_a_file and denied and _UNIX_SOCKET.search(log):
        return "no profile gives a confined agent a Unix socket; --isolation process does"
    if not of_a_file and (_NAME_LOOKUP.search(log) or (denied and _SOCKET.search(log))):
        if NETWORK in launch.tools:
            return None
        return f"a confined agent has the network only if the profile's tool_limit has {NETWORK}"
    if _DENIED.search(error) or _NOT_AT_HOME.search(error):
        return (
            "a confined agent reads its own folder and writes in $TMPDIR; "
            "name any other folder in the profile's tool_limit"
        ) + ", which one with a partner may only read" * launch.has_partner
    return None
