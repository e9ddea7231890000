"""A step's time, without what it spent waiting for a processor."""

import contextlib
import os
import time

# Looks keep a beat of their own. Looking whenever the code prints would always find it running.
_TICK_S = 0.1
# A longer gap between ticks means that the container was frozen, as when a laptop sleeps.
_LONGEST_TICK_S = 1.5


class Clock:
    def __init__(self):
        self.seconds = self.waited_s = 0.0
        self._ticked, self._used = time.monotonic(), _processor_seconds()

    def until_tick(self):
        return max(0, self._ticked + _TICK_S - time.monotonic())

    def tick(self):
        now, used = time.monotonic(), _processor_seconds()
        passed = charged = min(now - self._ticked, _LONGEST_TICK_S)
        if used is not None and used - self._used < passed and _wants_a_processor():
            charged = used - self._used
        self.seconds += charged
        self.waited_s += passed - charged
        self._ticked, self._used = now, used


def _processor_seconds():
    """Of the whole container, under cgroups version 1 or 2. None if the kernel keeps no account."""
    with contextlib.suppress(OSError), open("/sys/fs/cgroup/cpuacct/cpuacct.usage") as file:
        return int(file.read()) / 1e9
    with contextlib.suppress(OSError, KeyError), open("/sys/fs/cgroup/cpu.stat") as file:
        return int(dict(map(str.split, file))["usage_usec"]) / 1e6
    return None


def _wants_a_processor():
    """Or the disk, as when the machine swaps. Code that only sleeps is charged for its time."""
    for process in (name for name in os.listdir("/proc") if name.isdigit() and name != "1"):
        with contextlib.suppress(OSError):
            for thread in os.listdir(f"/proc/{process}/task"):
                with open(f"/proc/{process}/task/{thread}/stat", "rb") as file:
                    if file.read().rpartition(b") ")[2][:1] in (b"R", b"D"):
                        return True
    return False
