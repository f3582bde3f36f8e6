"""A /dev/shm of a confined agent's own, which every lock and pool of `multiprocessing` needs.

The real one holds other programs' memory, and two seats could meet in it.
"""

import ctypes
import os
import sys
from pathlib import Path

SHARED_MEMORY = Path("/dev/shm")
_NEW_USERS_AND_MOUNTS = 0x10000000 | 0x20000
_BIND = 0x1000


def stand_in_for_shared_memory(folder: Path) -> None:
    """For the calling process and all that it starts, where the system lets a user do so."""
    if sys.platform != "linux":
        return
    ids = os.geteuid(), os.getegid()
    # A refusal can come half-way, with no way back, so a child tries it first.
    if (trial := os.fork()) == 0:
        try:
            _mount(folder, *ids)
            os._exit(0)
        finally:
            os._exit(1)
    if os.waitpid(trial, 0)[1] == 0:
        _mount(folder, *ids)


def _mount(folder: Path, user: int, group: int) -> None:
    libc = ctypes.CDLL(None, use_errno=True)
    if libc.unshare(_NEW_USERS_AND_MOUNTS):
        raise OSError(ctypes.get_errno(), "cannot make a namespace")
    Path("/proc/self/setgroups").write_bytes(b"deny")
    Path("/proc/self/uid_map").write_bytes(b"%d %d 1" % (user, user))
    Path("/proc/self/gid_map").write_bytes(b"%d %d 1" % (group, group))
    if libc.mount(bytes(folder), bytes(SHARED_MEMORY), None, ctypes.c_ulong(_BIND), None):
        raise OSError(ctypes.get_errno(), "cannot mount")
