"""Limits that the worker process sets on itself, and that the system enforces.

A watching thread would not do: one huge multiplication holds the interpreter's lock until it ends.
"""

import contextlib
import multiprocessing
import os
import sys

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _PROCESS_DUP_HANDLE = 0x40
    _KILL_ON_JOB_CLOSE = 0x2000
    _EXTENDED_LIMIT_INFORMATION = 9
    _MOVE_HANDLE = 0x1 | 0x2  # DUPLICATE_CLOSE_SOURCE and DUPLICATE_SAME_ACCESS

    def end_with_parent() -> None:
        """Join a job whose only handle is the parent's: Windows ends the job when that handle closes."""
        parent = multiprocessing.parent_process()
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = wintypes.HANDLE
        job, this = wintypes.HANDLE(kernel.CreateJobObjectW(None, None)), wintypes.HANDLE(-1)
        owner = wintypes.HANDLE(kernel.OpenProcess(_PROCESS_DUP_HANDLE, False, parent.pid if parent else 0))
        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION as 32-bit words; LimitFlags is the fifth.
        limits = (ctypes.c_uint32 * (36 if sys.maxsize > 2**32 else 28))(0, 0, 0, 0, _KILL_ON_JOB_CLOSE)
        kernel.SetInformationJobObject(job, _EXTENDED_LIMIT_INFORMATION, limits, ctypes.sizeof(limits))
        if owner.value and kernel.AssignProcessToJobObject(job, this):
            kernel.DuplicateHandle(this, job, owner, ctypes.byref(wintypes.HANDLE()), 0, False, _MOVE_HANDLE)

    def cap_memory(limit_bytes: int) -> None:
        """Here the app's watch on the worker's memory is the only cap."""

else:
    import fcntl
    import resource
    import signal

    def end_with_parent() -> None:
        """Ask for SIGIO when the parent's end of the sentinel pipe closes. On Linux that signal kills.

        macOS ignores it by default, so there an orphan ends at its next read, or at `limit_cpu`.
        """
        if parent := multiprocessing.parent_process():
            signal.signal(signal.SIGIO, signal.SIG_DFL)
            with contextlib.suppress(OSError):
                fcntl.fcntl(parent.sentinel, fcntl.F_SETOWN, os.getpid())
                fcntl.fcntl(parent.sentinel, fcntl.F_SETFL, os.O_ASYNC)

    def cap_memory(limit_bytes: int) -> None:
        with contextlib.suppress(ValueError, OSError):  # macOS refuses.
            resource.setrlimit(resource.RLIMIT_AS, (limit_bytes, limit_bytes))


def limit_cpu(seconds: float) -> None:
    """Die after this much more processor time, even if nobody is left to do the killing."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, seconds)
