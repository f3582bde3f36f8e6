"""Stands between the referee and an agent's process, so that nothing outlives the match.

It starts the agent, confined if so ordered, and watches its memory. When the agent ends, or the
referee does in whatever way, it kills all that the agent started and removes its scratch folder.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

import psutil

from peip.players.launch import MAX_PROCESSES, STOPPED_BY_SUPERVISOR, SUPERVISOR_SAYS, Launch

if sys.platform == "win32":
    from peip.players.windows_family import Family
else:
    from peip.players.posix_family import Family

_WATCH_SECONDS = 0.05
_ROUNDS_A_CHECK = 5


class _Stopped(Exception):
    """The text is the reason."""


def main(launch: Launch) -> int:
    try:
        with closing(Family(launch)) as family:
            _start(family)
            return _watch(family, launch)
    except _Stopped as reason:  # all are dead by now, so this is the last line
        print(f"\n{SUPERVISOR_SAYS}{reason}", file=sys.stderr)
        return STOPPED_BY_SUPERVISOR
    finally:
        shutil.rmtree(launch.scratch, ignore_errors=True)


def _start(family: Family) -> None:
    try:
        family.start()
    except (OSError, subprocess.SubprocessError, psutil.Error) as error:
        raise _Stopped(f"could not be started: {error}") from None
    # The protocol's pipes are the agent's alone, or its exit would not show as their end.
    for descriptor in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)


def _watch(family: Family, launch: Launch) -> int:
    for round_number in count(1):
        if (status := family.exit_status()) is not None:
            return status
        if not family.has_referee():
            break
        if round_number % _ROUNDS_A_CHECK == 0:
            _check(family.members(), launch)
        time.sleep(_WATCH_SECONDS)
    return 0


def _check(members: list[psutil.Process], launch: Launch) -> None:
    """The kernel's cap is for each process and misses shared memory, and macOS has none."""
    if len(members) > MAX_PROCESSES:
        raise _Stopped(f"started more than {MAX_PROCESSES} processes")
    # The scratch folder is memory too, where the temporary folder is held there.
    room = (launch.ram_mb << 20) - _bytes_in(launch.scratch)
    if sum(map(_resident, members)) > room and sum(map(_own_share, members)) > room:
        raise _Stopped(f"used more than {launch.ram_mb} MB of memory")


def _resident(process: psutil.Process) -> int:
    with suppress(psutil.Error):
        return int(process.memory_info().rss)
    return 0


def _own_share(process: psutil.Process) -> int:
    """Slower, but a page that forked workers share counts once. Only Linux tells it."""
    if sys.platform == "linux":
        with suppress(psutil.Error):
            return int(process.memory_full_info().pss)
    return _resident(process)


def _bytes_in(folder: str) -> int:
    total = 0
    for parent, _, names in os.walk(folder):
        for name in names:
            with suppress(OSError):
                stat = Path(parent, name).lstat()
                if sys.platform == "win32":
                    total += stat.st_size
                else:
                    total += stat.st_blocks * 512
    return total


if __name__ == "__main__":
    sys.exit(main(Launch(**json.loads(sys.argv[1]))))
