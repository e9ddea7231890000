"""Starting a program that can't outlive the app, however the app ends."""

import logging
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import closing
from typing import Any

from zxdesk.core.errors import Stopped

_LOOK_EVERY_S = 0.1

if sys.platform == "win32":
    import ctypes

    from zxdesk.core.processes import NO_WINDOW

    _KILL_ON_JOB_CLOSE = 0x2000
    _EXTENDED_LIMIT_INFORMATION = 9

    class Leash:
        """A job object: Windows ends its processes when our handle to it closes."""

        def __init__(self) -> None:
            self._kernel = ctypes.WinDLL("kernel32", use_last_error=True)
            self._kernel.CreateJobObjectW.restype = ctypes.c_void_p
            self._kernel.OpenProcess.restype = ctypes.c_void_p
            self._job = ctypes.c_void_p(self._kernel.CreateJobObjectW(None, None))
            # JOBOBJECT_EXTENDED_LIMIT_INFORMATION is 144 bytes on 64-bit Windows, with LimitFlags at byte 16.
            limits = (ctypes.c_uint32 * 36)()
            limits[4] = _KILL_ON_JOB_CLOSE
            if not self._kernel.SetInformationJobObject(self._job, _EXTENDED_LIMIT_INFORMATION, limits, 144):
                raise ctypes.WinError(ctypes.get_last_error())

        def start(self, command: Sequence[str], **options: Any) -> subprocess.Popen[bytes]:
            process = subprocess.Popen(command, creationflags=NO_WINDOW, **options)
            set_quota_and_terminate = 0x0101
            handle = ctypes.c_void_p(self._kernel.OpenProcess(set_quota_and_terminate, False, process.pid))
            if not self._kernel.AssignProcessToJobObject(self._job, handle):
                # Not raised: it also fails for a program that has exited already, whose log says more.
                error = ctypes.WinError(ctypes.get_last_error())
                logging.getLogger(__name__).warning("%s could outlive a crash: %s", command[0], error)
            self._kernel.CloseHandle(handle)
            return process

        def close(self) -> None:
            self._kernel.CloseHandle(self._job)

else:

    class Leash:
        """A shell that waits on a pipe from us, and kills its own process group when the pipe closes."""

        def __init__(self) -> None:
            self._guard = subprocess.Popen(
                ["/bin/sh", "-c", "trap '' HUP INT TERM; read line; kill -s KILL 0"],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env={},
                process_group=0,
            )

        def start(self, command: Sequence[str], **options: Any) -> subprocess.Popen[bytes]:
            return subprocess.Popen(command, process_group=self._guard.pid, **options)

        def close(self) -> None:
            self._guard.communicate()


def run_leashed(command: Sequence[str], patience_s: float, cancelled: threading.Event, **options: Any) -> int:
    """Gives its exit status. It is killed when its time is up, or with Stopped on a cancel."""
    deadline = time.monotonic() + patience_s
    with closing(Leash()) as leash:
        process = leash.start(command, stdin=subprocess.DEVNULL, **options)
        try:
            while process.poll() is None and time.monotonic() < deadline:
                if cancelled.wait(_LOOK_EVERY_S):
                    raise Stopped
        finally:
            process.kill()
            process.wait()
    return process.returncode
