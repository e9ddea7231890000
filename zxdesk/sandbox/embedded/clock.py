"""A step's time, without what it spent waiting for a processor."""

import time
from contextlib import suppress

import psutil

_TICK_S = 0.1
# A longer gap between ticks means that the app was frozen, as when a laptop sleeps.
_LONGEST_TICK_S = 1.5
_WANTING = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
_TELLS_OF_THREADS = psutil.LINUX
_ASLEEP_AFTER_S = 2


class Clock:
    def __init__(self, pid: int, began: float) -> None:
        self._pid = pid
        self._ticked = self._worked = began
        self._used, self._idle = self._processor_seconds(), psutil.cpu_times().idle
        self.seconds = self.waited_s = 0.0

    def tick(self) -> None:
        """It may be called more often than it counts."""
        now = time.monotonic()
        if now - self._ticked < _TICK_S:
            return
        passed = charged = min(now - self._ticked, _LONGEST_TICK_S)
        used, idle = max(self._used, self._processor_seconds()), psutil.cpu_times().idle
        if used > self._used:
            self._worked = now
        if _TELLS_OF_THREADS:
            if self._wants_a_processor():
                charged = min(passed, used - self._used)
        elif now - self._worked < _ASLEEP_AFTER_S:
            # Other systems call a sleeping process running, but a processor that idled was there to be had.
            charged = min(passed, used - self._used + max(0, idle - self._idle))
        self.seconds += charged
        self.waited_s += passed - charged
        self._ticked, self._used, self._idle = now, used, idle

    def reading(self, at: float) -> float:
        return self.seconds + min(max(0, at - self._ticked), _TICK_S)

    def _processor_seconds(self) -> float:
        with suppress(psutil.Error):
            times = psutil.Process(self._pid).cpu_times()
            return float(times.user + times.system)
        return 0

    def _wants_a_processor(self) -> bool:
        """Or the disk, as when the machine swaps. Code that only sleeps is charged for its time."""
        with suppress(psutil.Error):
            threads = psutil.Process(self._pid).threads()
            return any(psutil.Process(thread.id).status() in _WANTING for thread in threads)
        return False
