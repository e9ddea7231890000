"""What keeps a job's code, which runs as the same user, away from the supervisor."""

import ctypes
import os
import signal
import struct

_SET_DUMPABLE, _SET_SECCOMP, _FILTER_MODE = 4, 22, 2
_LOAD, _IF_EQUAL, _IF_AT_LEAST, _RETURN = 0x20, 0x15, 0x35, 0x06
_NUMBER, _ARCHITECTURE, _FIRST, _SECOND = 0, 4, 16, 24
_ALLOW, _REFUSE = 0x7FFF0000, 0x00050001
_X32_CALLS = 0x40000000
# The kernel's name for the architecture; setpriority; then the calls whose first argument is a process:
# prlimit64, sched_setparam, sched_setscheduler, sched_setaffinity and sched_setattr.
_CALLS = {
    "x86_64": (0xC000003E, 141, (302, 142, 144, 203, 314)),
    "aarch64": (0xC00000B7, 140, (261, 118, 119, 122, 274)),
}


def shield():
    """False if the filter can't be had here, so that the container must not serve a second job."""
    # Process 1 gets no signal from inside its container unless it has a handler for it.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    prctl = ctypes.CDLL(None, use_errno=True).prctl
    prctl.argtypes = [ctypes.c_int, *[ctypes.c_ulong] * 4]
    # This closes its memory and its descriptors to ptrace and /proc.
    if prctl(_SET_DUMPABLE, 0, 0, 0, 0):
        raise OSError(ctypes.get_errno(), "the supervisor's memory can't be protected")
    if os.uname().machine not in _CALLS:
        return False
    rules = _rules(*_CALLS[os.uname().machine])
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *rule) for rule in rules))
    program = ctypes.create_string_buffer(struct.pack("HP", len(rules), ctypes.addressof(code)))
    return prctl(_SET_SECCOMP, _FILTER_MODE, ctypes.addressof(program), 0, 0) == 0


def _rules(architecture, setpriority, aimed_calls):
    """A seccomp filter that refuses to change process 1's limits or its share of the processors.

    A rule is an operation, how many rules to skip if it holds, how many if not, and its operand.
    """
    refuse, allow = (_RETURN, 0, 0, _REFUSE), (_RETURN, 0, 0, _ALLOW)
    unless_it_is_one = [(_IF_EQUAL, 0, 1, 1), refuse, allow]
    rules = [(_LOAD, 0, 0, _ARCHITECTURE), (_IF_EQUAL, 1, 0, architecture), refuse]
    rules += [(_LOAD, 0, 0, _NUMBER), (_IF_AT_LEAST, 0, 1, _X32_CALLS), refuse]
    for call in aimed_calls:
        rules += [(_IF_EQUAL, 0, 4, call), (_LOAD, 0, 0, _FIRST), *unless_it_is_one]
    rules += [(_IF_EQUAL, 1, 0, setpriority), allow]
    rules += [(_LOAD, 0, 0, _FIRST), (_IF_EQUAL, 1, 0, os.PRIO_PROCESS), refuse]
    return [*rules, (_LOAD, 0, 0, _SECOND), *unless_it_is_one]


class Memory:
    """The kernel's account of the container's memory, under cgroups version 1 or 2."""

    def __init__(self):
        # Once the process is shielded, it can't open this itself.
        self._score = os.open("/proc/self/oom_score_adj", os.O_WRONLY)

    def offer_first(self, offered):
        """A process started while this holds is killed before the supervisor when memory runs out."""
        os.write(self._score, b"1000" if offered else b"0")

    def kills(self):
        return (_counters("memory.events") or _counters("memory/memory.oom_control")).get("oom_kill", 0)

    def reached_limit(self):
        """If it didn't, a kill came from the whole machine running short, which is not the code's doing."""
        if events := _counters("memory.events"):
            return events["oom"] > 0
        peak, limit = (int(_read(f"memory/memory.{name}_in_bytes")) for name in ("max_usage", "limit"))
        return peak > 0.9 * limit


def _counters(name):
    return {key: int(count) for key, count in map(str.split, _read(name).splitlines())}


def _read(name):
    try:
        with open(f"/sys/fs/cgroup/{name}") as file:
            return file.read()
    except FileNotFoundError:
        return ""
