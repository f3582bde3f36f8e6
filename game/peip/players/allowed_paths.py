"""Which files a confined agent may read."""

import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

# What programs need in order to start. Of /proc and /etc, only entries that tell of no one.
_SYSTEM = """
    /usr /bin /sbin /lib /lib32 /lib64 /nix/store /snap
    /etc/alternatives /etc/ld.so.cache /etc/localtime /etc/passwd /etc/group /etc/nsswitch.conf
    /etc/ssl/certs /etc/ssl/openssl.cnf /etc/pki/tls/certs /etc/crypto-policies
    /etc/hosts /etc/resolv.conf /etc/fonts /etc/java* /etc/python3* /etc/perl /etc/R
    /proc/self /proc/cpuinfo /proc/meminfo /sys/devices/system/cpu /dev/urandom /dev/random
    /etc/mime.types /etc/timezone /etc/services /etc/protocols /etc/host.conf /etc/gai.conf
    /etc/*-release /etc/debian_version /etc/ca-certificates /etc/pki/ca-trust /etc/matplotlibrc
    /proc/version /proc/sys/vm/overcommit_memory /sys/kernel/mm/transparent_hugepage
    /sys/fs/cgroup/cpu.max /sys/fs/cgroup/memory.max /sys/fs/cgroup/cpu/cpu.cfs_*
""".split()  # noqa: SIM905
_INSTALLATION_MARKS = (
    *("pyvenv.cfg", "conda-meta", "lib/python3*/os.py", "include/node", "lib/jrt-fs.jar"),
    *("versions", "installs"),  # of pyenv, asdf and their like
)


def installations(command: Sequence[str]) -> Iterator[Path]:
    """The system, the arena's own Python, and each program that the command names."""
    for pattern in _SYSTEM:
        yield from Path(pattern).parent.glob(Path(pattern).name)
    yield from map(Path, (sys.prefix, sys.base_prefix, *filter(None, sys.path)))
    for program in _programs(command):
        # Both ends of a link: a virtual environment, and the Python that it was made from.
        for folder in (program.parent, program.resolve().parent):
            yield from _installation_of(folder)


def _installation_of(folder: Path) -> Iterator[Path]:
    """Not every folder over a `bin` is one: ~/.local and ~/.cargo hold private things too."""
    prefix = folder.parent
    if folder.name not in ("bin", "shims") or prefix in (Path.home(), Path("/")):
        yield folder
    elif any(next(prefix.glob(mark), None) for mark in _INSTALLATION_MARKS):
        yield prefix
    else:
        yield from (prefix / name for name in (folder.name, "lib", "lib64", "libexec"))


def _programs(command: Sequence[str]) -> Iterator[Path]:
    """The first word, and the one that it runs in turn if it is `env`."""
    for word in command:
        if "=" not in word and (path := shutil.which(word)):
            yield Path(path).absolute()
            if Path(path).name != "env":
                return


def all_but(path: Path, forbidden: Sequence[Path], skip: Callable[[Path], bool]) -> Iterator[Path]:
    """The path itself, or if something forbidden lies in it, all else that does.

    Landlock can only allow, so such a folder is allowed entry by entry, and cannot be listed.
    """
    if not path.exists() or skip(path) or any(path.is_relative_to(each) for each in forbidden):
        return
    if not any(each.is_relative_to(path) for each in forbidden):
        yield path
        return
    with suppress(OSError):
        for entry in path.iterdir():
            if not entry.is_symlink():  # what a link leads to is judged where it lies
                yield from all_but(entry, forbidden, skip)
