"""Stands between the referee and an agent's process, so that nothing outlives the match.

It starts the agent, confined if so ordered, and watches its memory. When the agent ends, or the
referee does in whatever way, it kills all that the agent started and removes its scratch folder.
"""

import ctypes
import json
import os
import resource
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import NoReturn

import psutil

from peip.players.launch import STOPPED_BY_SUPERVISOR, SUPERVISOR_SAYS, Launch

SCRATCH_PREFIX = "peip-agent-"
MAX_PROCESSES = 64
_MAX_THREADS = 2048
_MAX_FILE_BYTES = 1 << 30
_NICENESS = 5  # a busy agent must not cost the window its frames
_WATCH_SECONDS = 0.05
_ROUNDS_A_CHECK = 5
_PR_SET_CHILD_SUBREAPER = 36


def main(launch: Launch) -> int:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    if sys.platform == "linux":  # orphans come to the supervisor, so none can slip away by forking
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    with tempfile.TemporaryDirectory(prefix=SCRATCH_PREFIX, ignore_cleanup_errors=True) as scratch:
        group = None
        try:
            group = (agent := _start(launch, Path(scratch))).pid
            return _watch(agent, launch, Path(scratch))
        finally:
            signal.signal(signal.SIGTERM, signal.SIG_IGN)
            _kill_all(group)


def _start(launch: Launch, scratch: Path) -> "subprocess.Popen[bytes]":
    environment = os.environ | dict.fromkeys(("TMPDIR", "XDG_CACHE_HOME"), str(scratch))
    try:
        agent = subprocess.Popen(
            launch.command,
            env=environment,
            process_group=0,
            preexec_fn=partial(
                _apply_limits, launch, scratch
            ),  # safe: the supervisor has no threads
        )
    except (OSError, subprocess.SubprocessError) as error:
        _give_up(f"could not be started: {error}")
    # The protocol's pipes are the agent's alone, or its exit would not show as their end.
    for descriptor in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    return agent


def _apply_limits(launch: Launch, scratch: Path) -> None:
    os.nice(_NICENESS)
    caps = {
        resource.RLIMIT_DATA: launch.ram_mb << 20,  # not address space, of which Node reserves much
        resource.RLIMIT_FSIZE: _MAX_FILE_BYTES,
        resource.RLIMIT_CORE: 0,
    }
    with suppress(OSError):  # this one counts all the user's threads, so it starts from today's
        running = int(Path("/proc/loadavg").read_text().split()[3].partition("/")[2])
        caps[resource.RLIMIT_NPROC] = running + _MAX_THREADS
    for kind, cap in caps.items():
        with suppress(ValueError, OSError):  # a lower one is in force already
            resource.setrlimit(kind, (cap, cap))
    if launch.confine:
        from peip.players.confinement import confine

        confine(launch, scratch, SCRATCH_PREFIX)


def _watch(agent: "subprocess.Popen[bytes]", launch: Launch, scratch: Path) -> int:
    for round_number in count(1):
        while (ended := os.waitpid(-1, os.WNOHANG))[0]:
            if ended[0] == agent.pid:
                agent.returncode = status = os.waitstatus_to_exitcode(ended[1])
                return status if status >= 0 else 128 - status
        if os.getppid() != launch.referee:
            break
        if round_number % _ROUNDS_A_CHECK == 0 and (excess := _excess(launch.ram_mb, scratch)):
            _kill_all(agent.pid)  # first, so that the reason is the log's last line
            _give_up(excess)
        time.sleep(_WATCH_SECONDS)
    return 0


def _excess(ram_mb: int, scratch: Path) -> str | None:
    """The kernel's cap is for each process, and misses shared memory."""
    family = psutil.Process().children(recursive=True)
    if len(family) > MAX_PROCESSES:
        return f"started more than {MAX_PROCESSES} processes"
    used = _bytes_in(scratch)  # which is memory too, where the temporary folder is held there
    for process in family:
        with suppress(psutil.Error):
            used += process.memory_info().rss
    return f"used more than {ram_mb} MB of memory" if used > ram_mb << 20 else None


def _bytes_in(folder: Path) -> int:
    total = 0
    for parent, _, names in os.walk(folder):
        for name in names:
            with suppress(OSError):
                total += Path(parent, name).lstat().st_blocks * 512
    return total


def _kill_all(group: int | None) -> None:
    if group:
        with suppress(OSError):
            os.killpg(group, signal.SIGKILL)
    with suppress(ChildProcessError):  # raised once there is no child left
        while True:
            for process in psutil.Process().children(recursive=True):
                with suppress(psutil.Error):
                    process.kill()
            os.wait()
            while os.waitpid(-1, os.WNOHANG)[0]:
                pass


def _give_up(reason: str) -> NoReturn:
    print(f"\n{SUPERVISOR_SAYS}{reason}", file=sys.stderr)
    sys.exit(STOPPED_BY_SUPERVISOR)


if __name__ == "__main__":
    sys.exit(main(Launch(**json.loads(sys.argv[1]))))
