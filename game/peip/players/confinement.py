"""Confinement on Linux. Landlock holds files, signals and other processes; seccomp holds sockets.

docs/isolation.md says what this does and does not guarantee.
"""

import ctypes
import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

from peip.agent import NETWORK
from peip.players import syscall_filter
from peip.players.allowed_paths import all_but, installations
from peip.players.launch import SCRATCH_PREFIX, Launch
from peip.players.shared_memory import SHARED_MEMORY, stand_in_for_shared_memory

_LEAST_LANDLOCK = 3  # Linux 6.2. Before it, a confined process could still truncate the store.
_CAPABILITIES_V3 = 0x20080522


@cache
def why_unavailable() -> str | None:
    if sys.platform != "linux":
        return "it needs Linux"
    from py_landlock import LandlockError, get_abi_version

    try:
        if get_abi_version() < _LEAST_LANDLOCK:
            return "it needs Linux 6.2 or later"
    except (LandlockError, OSError):
        return "this kernel does not offer Landlock"
    return None if syscall_filter.available() else "libseccomp is not installed"


def home_for(launch: Launch) -> Path:
    """A home folder that it can write in, with links to what it may use of the real one."""
    real, own = Path.home().resolve(), Path(launch.scratch, "home")
    places = {path.resolve() for path in (*_readable(launch), *_writable(launch))}
    if any(real.is_relative_to(place) for place in places):
        return Path.home()
    own.mkdir()
    for place in places:
        if place.is_relative_to(real) and places.isdisjoint(place.parents) and place.exists():
            (link := own / place.relative_to(real)).parent.mkdir(parents=True, exist_ok=True)
            link.symlink_to(place)
    for usual in (".cache", ".config"):
        with suppress(FileExistsError):
            (own / usual).mkdir()
    return own


def confine(launch: Launch) -> None:
    """Confine the calling process, and all that it starts, for good."""
    from py_landlock import AccessFs, Landlock

    read = AccessFs.READ_FILE | AccessFs.READ_DIR | AccessFs.EXECUTE
    write = ~(AccessFs.MAKE_CHAR | AccessFs.MAKE_BLOCK | AccessFs.IOCTL_DEV)
    for_a_file = AccessFs.READ_FILE | AccessFs.EXECUTE | AccessFs.WRITE_FILE | AccessFs.TRUNCATE
    wanted = [(path.resolve(), read) for path in _readable(launch)]
    wanted += [(path.resolve(), write) for path in _writable(launch)]
    scratch = Path(launch.scratch).resolve()
    if not any(path.is_relative_to(SHARED_MEMORY.resolve()) for path in (scratch, *dict(wanted))):
        stand_in_for_shared_memory(scratch)

    rules = Landlock(strict=False)
    rules.add_path_rule(scratch, access=write)
    forbidden = [Path(launch.data_folder).resolve(), scratch]
    for root, access in wanted:
        # A neighbour of its own scratch folder may be another seat's.
        for path in all_but(root, forbidden, lambda p: p.name.startswith(SCRATCH_PREFIX)):
            with suppress(OSError):
                rules.add_path_rule(path, access=access if path.is_dir() else access & for_a_file)
    if NETWORK in launch.tools:
        rules.allow_all_network()
    rules.apply()
    syscall_filter.install(network=NETWORK in launch.tools, has_partner=launch.has_partner)
    _drop_capabilities()


def _readable(launch: Launch) -> list[Path]:
    return [*installations(launch.command), *map(Path, launch.own_folders), *_granted(launch)]


def _writable(launch: Launch) -> list[Path]:
    """A partner could read what it wrote in a granted folder."""
    return [*(() if launch.has_partner else _granted(launch)), Path(os.devnull), Path("/dev/zero")]


def _granted(launch: Launch) -> list[Path]:
    folders = [Path(each) for each in launch.tools if each != NETWORK]
    # Read-only, the real shared memory would be of no use, and would displace one of its own.
    return [
        f for f in folders if not (launch.has_partner and f.resolve() == SHARED_MEMORY.resolve())
    ]


def _drop_capabilities() -> None:
    """Root could otherwise read any memory by way of the kernel."""
    header, none = (ctypes.c_uint32 * 2)(_CAPABILITIES_V3, 0), (ctypes.c_uint32 * 6)()
    if ctypes.CDLL(None, use_errno=True).capset(header, none):
        raise OSError(ctypes.get_errno(), "cannot drop capabilities")
