"""The ways out that Landlock leaves open, shut with libseccomp.

Landlock holds TCP only. A Unix socket would reach the X server, and so the opponent's screen.
"""

import ctypes
import errno
import socket
from collections.abc import Callable
from ctypes import c_int, c_uint, c_uint32, c_uint64, c_void_p
from functools import partial

_LIBRARY = "libseccomp.so.2"
_ALLOW, _IGNORE = 0x7FFF0000, 0x00050000  # the second returns 0, and does nothing
_REFUSE = _IGNORE | errno.EACCES
_UNEQUAL, _LESS, _EQUAL, _GREATER, _MASKED_EQUAL = 1, 2, 4, 6, 7
_SOCKET_TYPE_MASK = 0xF

# Channels that two seats could meet on, and a way round the filter itself.
_REFUSED = (
    *("shmget", "shmat", "msgget", "msgsnd", "msgrcv", "semget", "semop", "semtimedop", "semctl"),
    *("mq_open", "add_key", "request_key", "keyctl", "io_uring_setup", "perf_event_open", "bpf"),
    *("ioprio_set", "memfd_create"),  # the second gives memory that no cap counts
)
# These take a process first, where 0 is the caller. On the referee they could starve or stop it.
_ONLY_ON_ITSELF = (
    *("prlimit64", "sched_setaffinity", "sched_setattr", "sched_setparam", "sched_setscheduler"),
)
# Landlock lets these mark a file that can only be read, such as a script that partners share. They
# are ignored and not refused, since copying a file or opening a database would then fail.
_MARKS = (
    *("chmod", "fchmod", "fchmodat", "chown", "fchown", "lchown", "fchownat", "flock"),
    *("utime", "utimes", "futimesat", "utimensat"),
    *("setxattr", "lsetxattr", "fsetxattr", "removexattr", "lremovexattr", "fremovexattr"),
)
_NEWER_MARKS = (452, 463, 466, 469)  # fchmodat2, setxattrat, removexattrat and file_setattr
_LOCKS = (6, 7, 37, 38, 1024)  # of fcntl: F_SETLK(W), F_OFD_SETLK(W) and F_SETLEASE
_SET_ATTRIBUTES = (0x40086602, 0x401C5820, 0x40087602)  # of ioctl: FS_IOC_SETFLAGS and its like
_LOW_HALF = 0xFFFFFFFF  # all that the kernel reads of a command
# With these, it would be told when a partner opens such a file.
_WATCHES = ("inotify_add_watch", "fanotify_mark")
_F_NOTIFY = 1026


class _Comparison(ctypes.Structure):
    _fields_ = (("argument", c_uint), ("operator", c_int), ("a", c_uint64), ("b", c_uint64))


def available() -> bool:
    try:
        return bool(ctypes.CDLL(_LIBRARY).seccomp_api_get() >= 1)
    except (OSError, AttributeError):
        return False


def install(network: bool, has_partner: bool) -> None:
    library = ctypes.CDLL(_LIBRARY)
    library.seccomp_init.restype = c_void_p
    context = c_void_p(library.seccomp_init(c_uint32(_ALLOW)))

    def add(action: int, call: str | int, comparison: _Comparison | None = None) -> None:
        if isinstance(call, str):
            call = library.seccomp_syscall_resolve_name(call.encode())
        count, array = (1, ctypes.byref(comparison)) if comparison else (0, None)
        _check(library.seccomp_rule_add_array(context, c_uint32(action), call, count, array))

    refuse = partial(add, _REFUSE)
    if has_partner:
        _hide_from_partners(partial(add, _IGNORE), refuse)
    for name in _REFUSED:
        refuse(name)
    for name in _ONLY_ON_ITSELF:
        refuse(name, _Comparison(0, _UNEQUAL, 0))
    for kind_then_target in (0, 1):
        refuse("setpriority", _Comparison(kind_then_target, _UNEQUAL, 0))
    # A pair of datagram sockets can be pointed at a third. Runtimes use pairs of stream sockets.
    for kind in (socket.SOCK_DGRAM, socket.SOCK_RAW):
        refuse("socketpair", _Comparison(1, _MASKED_EQUAL, _SOCKET_TYPE_MASK, kind))
    if network:
        refuse("socket", _Comparison(0, _LESS, socket.AF_INET))
        refuse("socket", _Comparison(0, _GREATER, socket.AF_INET6))
        for family in range(socket.AF_INET + 1, socket.AF_INET6):
            refuse("socket", _Comparison(0, _EQUAL, family))
    else:
        refuse("socket")
    _check(library.seccomp_load(context))


def _hide_from_partners(ignore: Callable[..., None], refuse: Callable[..., None]) -> None:
    for call in (*_MARKS, *_NEWER_MARKS):
        ignore(call)
    for name, commands in {"fcntl": _LOCKS, "ioctl": _SET_ATTRIBUTES}.items():
        for command in commands:
            ignore(name, _Comparison(1, _MASKED_EQUAL, _LOW_HALF, command))
    for name in _WATCHES:
        refuse(name)
    refuse("fcntl", _Comparison(1, _MASKED_EQUAL, _LOW_HALF, _F_NOTIFY))


def _check(status: int) -> None:
    if status:
        raise OSError(-status, "cannot filter system calls")
