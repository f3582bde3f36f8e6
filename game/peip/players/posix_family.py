"""An agent's process and all that it starts, as the supervisor holds them on Linux and macOS."""

import ctypes
import os
import resource
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil

from peip.players.launch import Launch

assert sys.platform != "win32"

_MAX_THREADS = 2048
_MAX_FILE_BYTES = 1 << 30
_NICENESS = 5  # a busy agent must not cost the window its frames
_PR_SET_CHILD_SUBREAPER = 36


class Family:
    def __init__(self, launch: Launch) -> None:
        self._launch = launch
        self._agent: subprocess.Popen[bytes] | None = None
        self._adopts = _adopt_orphans()
        self._seen: set[psutil.Process] = set()
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # the referee's word to end it

    def start(self) -> None:
        environment = dict(os.environ)
        if self._launch.confine:
            from peip.players.confinement import home_for

            environment["HOME"] = str(home_for(self._launch))
        self._agent = subprocess.Popen(
            self._launch.command,
            env=environment,
            process_group=0,
            preexec_fn=self._apply_limits,  # safe: the supervisor has no threads
        )

    def exit_status(self) -> int | None:
        """The agent's, as a shell would give it."""
        assert self._agent
        while (ended := os.waitpid(-1, os.WNOHANG))[0]:
            if ended[0] == self._agent.pid:
                self._agent.returncode = status = os.waitstatus_to_exitcode(ended[1])
                return status if status >= 0 else 128 - status
        return None

    def has_referee(self) -> bool:
        return os.getppid() == self._launch.referee

    def members(self) -> list[psutil.Process]:
        found = set(psutil.Process().children(recursive=True))
        if not self._adopts:
            # An orphan is known by its session, or from when it still had a parent.
            for orphan in {*self._seen, *in_session(os.getpid())} - found - {psutil.Process()}:
                with suppress(psutil.Error):
                    found |= {orphan, *orphan.children(recursive=True)}
            self._seen = found = set(filter(psutil.Process.is_running, found))
        return list(found)

    def close(self) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        if not self._adopts:
            self.members()  # a last look, while each still has its parent
        if self._agent:
            with suppress(OSError):
                os.killpg(self._agent.pid, signal.SIGKILL)
        with suppress(ChildProcessError):  # raised once there is no child left
            while True:
                for process in self.members():
                    with suppress(psutil.Error):
                        process.kill()
                os.wait()
                while os.waitpid(-1, os.WNOHANG)[0]:
                    pass

    def _apply_limits(self) -> None:
        os.nice(_NICENESS)
        caps = {resource.RLIMIT_FSIZE: _MAX_FILE_BYTES, resource.RLIMIT_CORE: 0}
        if sys.platform == "linux":
            # Not address space, of which Node reserves much.
            caps[resource.RLIMIT_DATA] = self._launch.ram_mb << 20
            with suppress(OSError):  # it counts all the user's threads, so it starts from today's
                running = int(Path("/proc/loadavg").read_bytes().split()[3].partition(b"/")[2])
                caps[resource.RLIMIT_NPROC] = running + _MAX_THREADS
        for kind, cap in caps.items():
            with suppress(ValueError, OSError):  # a lower one is in force already
                resource.setrlimit(kind, (cap, cap))
        if self._launch.confine:
            from peip.players.confinement import confine

            confine(self._launch)


def in_session(leader: int) -> list[psutil.Process]:
    found = []
    for pid in filter(None, psutil.pids()):  # to getsid, 0 means the caller
        with suppress(OSError, psutil.Error):
            if os.getsid(pid) == leader:
                found.append(psutil.Process(pid))
    return found


def _adopt_orphans() -> bool:
    """So that none can slip away by forking. Only Linux offers it."""
    return sys.platform == "linux" and not ctypes.CDLL(None).prctl(
        _PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0
    )
