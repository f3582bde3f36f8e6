"""An agent's process and all that it starts, held in a job object.

None can leave the job, and Windows ends them all when the supervisor ends, however it does.
"""

import ctypes
import shutil
import subprocess
import sys
from contextlib import suppress
from ctypes import c_int64, c_size_t, c_uint64
from ctypes.wintypes import DWORD, HANDLE

import psutil

from peip.players.launch import MAX_PROCESSES, Launch

assert sys.platform == "win32"

_MOST_IN_A_JOB = 4 * MAX_PROCESSES  # it holds a burst until the supervisor next counts
_CREATE_SUSPENDED = 0x4
_SET_QUOTA_AND_TERMINATE = 0x100 | 0x1
_PROCESS_ID_LIST, _EXTENDED_LIMITS = 3, 9
_CAP_PROCESSES, _CAP_MEMORY, _NO_CRASH_DIALOG, _KILL_ON_CLOSE = 0x8, 0x100, 0x400, 0x2000
_CLOSING_SECONDS = 2

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = HANDLE


class _BasicLimits(ctypes.Structure):
    _fields_ = (
        ("user_times", c_int64 * 2),
        ("flags", DWORD),
        ("working_set", c_size_t * 2),
        ("processes", DWORD),
        ("affinity", c_size_t),
        ("priority_and_scheduling", DWORD * 2),
    )


class _ExtendedLimits(ctypes.Structure):
    _fields_ = (
        ("basic", _BasicLimits),
        ("io_counters", c_uint64 * 6),
        ("process_memory", c_size_t),
        ("job_memory_and_peaks", c_size_t * 3),
    )


class _ProcessIds(ctypes.Structure):
    _fields_ = (("assigned", DWORD), ("listed", DWORD), ("ids", c_size_t * _MOST_IN_A_JOB))


class Family:
    _agent: "subprocess.Popen[bytes]"

    def __init__(self, launch: Launch) -> None:
        self._launch = launch
        self._referee = psutil.Process(launch.referee)  # not the parent, in a virtual environment
        self._job = HANDLE(_checked(_kernel.CreateJobObjectW(None, None)))
        limits = _ExtendedLimits(process_memory=launch.ram_mb << 20)
        limits.basic.flags = _CAP_PROCESSES | _CAP_MEMORY | _NO_CRASH_DIALOG | _KILL_ON_CLOSE
        limits.basic.processes = _MOST_IN_A_JOB
        told = ctypes.byref(limits), ctypes.sizeof(limits)
        _checked(_kernel.SetInformationJobObject(self._job, _EXTENDED_LIMITS, *told))

    def start(self) -> None:
        """Suspended until it is in the job, so that it can start nothing outside it."""
        program, *arguments = self._launch.command
        self._agent = subprocess.Popen(
            [shutil.which(program) or program, *arguments],  # Windows alone would miss npx.cmd
            stdin=0,
            stdout=1,
            stderr=2,
            creationflags=_CREATE_SUSPENDED | subprocess.BELOW_NORMAL_PRIORITY_CLASS,
        )
        try:
            opened = _checked(_kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, self._agent.pid))
            _checked(_kernel.AssignProcessToJobObject(self._job, HANDLE(opened)))
        except OSError:
            self._agent.kill()
            raise
        psutil.Process(self._agent.pid).resume()

    def exit_status(self) -> int | None:
        """Signed, or `sys.exit` could not pass on a crash's."""
        status = self._agent.poll()
        return status and ctypes.c_int32(status).value

    def has_referee(self) -> bool:
        try:
            self._referee.wait(0)
        except psutil.TimeoutExpired:
            return True
        return False

    def members(self) -> list[psutil.Process]:
        found, members = _ProcessIds(), []
        asked = ctypes.byref(found), ctypes.sizeof(found), None
        _checked(_kernel.QueryInformationJobObject(self._job, _PROCESS_ID_LIST, *asked))
        for pid in found.ids[: found.listed]:
            with suppress(psutil.Error):
                members.append(psutil.Process(pid))
        return members

    def close(self) -> None:
        members = self.members()
        _kernel.TerminateJobObject(self._job, 1)
        psutil.wait_procs(members, _CLOSING_SECONDS)  # a file that is open cannot be removed


def _checked(result: int | None) -> int:
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return result
