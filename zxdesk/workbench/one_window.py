"""One window for each data folder: a second launch knocks, and the first comes to the front."""

import sys
import time
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from zxdesk.core.hashing import fingerprint
from zxdesk.core.paths import cache_folder

_PATIENCE_S = 5
_ANY_PROCESS = -1


class Door:
    """Files and not a socket, which would need Qt's network library and a firewall's leave."""

    def __init__(self, folder: Path) -> None:
        name = cache_folder() / "windows" / fingerprint(str(folder.resolve()))[:16]
        self._lock = FileLock(name.with_suffix(".lock"))
        self._knock = name.with_suffix(".knock")

    def enter(self) -> bool:
        """False if another window has answered. One that hangs, or a read-only cache, stops nobody."""
        with suppress(OSError):
            if self._take(0):
                return True
            if sys.platform == "win32":
                import ctypes

                # Only the program that the user has just started may say who comes to the front.
                ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
            self._knock.touch()
            deadline = time.monotonic() + _PATIENCE_S
            while not self._take(0.05) and time.monotonic() < deadline:
                if not self._knock.exists():
                    return False
        return True

    def was_knocked_at(self) -> bool:
        """True once for each knock."""
        with suppress(OSError):
            # A window that opened beside a hanging one takes over once that has gone.
            if self._lock.is_locked or self._take(0):
                self._knock.unlink()
                return True
        return False

    def close(self) -> None:
        self._lock.release()

    def _take(self, wait_s: float) -> bool:
        with suppress(Timeout):
            self._lock.acquire(wait_s)
            self._knock.unlink(missing_ok=True)
        return self._lock.is_locked
