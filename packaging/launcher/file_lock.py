"""Makes a second launch wait for the first one's set-up."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from launcher.console import say

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl


@contextmanager
def exclusive(path: Path) -> Iterator[None]:
    """The system releases the lock when its holder dies, so there is never a stale one."""
    with path.open("ab") as file:
        if not _try_lock(file.fileno()):
            say("Waiting for another launch to finish setting up ZxDesk...")
            while not _try_lock(file.fileno()):
                time.sleep(0.2)
        yield


def _try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            os.set_inheritable(descriptor, True)
    except (BlockingIOError, PermissionError):
        return False
    return True
