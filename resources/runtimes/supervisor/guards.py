"""What keeps a job's code, which runs as the same user, away from the supervisor."""

import ctypes
import os
import signal
import struct

_SET_DUMPABLE, _SET_SECCOMP, _FILTER_MODE = 4, 22, 2
_LOAD, _IF_EQUAL, _IF_AT_LEAST, _IF_HAS, _RETURN = 0x20, 0x15, 0x35, 0x45, 0x06
_NUMBER, _ARCHITECTURE, _FIRST, _SECOND = 0, 4, 16, 24
_ALLOW, _REFUSE, _ABSENT = ((_RETURN, 0, 0, action) for action in (0x7FFF0000, 0x50001, 0x50026))
_X32_CALLS, _NEW_USER_NAMESPACE, _VSOCK = 0x40000000, 0x10000000, 40

# Each pair gives a number for these machines in turn.
_MACHINES = ("x86_64", "aarch64")
_ARCHITECTURES = (0xC000003E, 0xC00000B7)
_SETPRIORITY, _CLONE, _SOCKET = (141, 140), (56, 220), (41, 198)
_AIMED_AT_A_PROCESS = {
    "prlimit64": (302, 261),
    "sched_setaffinity": (203, 122),
    "sched_setattr": (314, 274),
    "sched_setparam": (142, 118),
    "sched_setscheduler": (144, 119),
}
# Docker's own filter refuses most of these, but an engine may be set to run without it.
_WITHHELD = {
    "add_key": (248, 217),
    "bpf": (321, 280),
    "clone3": (435, 435),
    "io_uring_setup": (425, 425),
    "keyctl": (250, 219),
    "perf_event_open": (298, 241),
    "request_key": (249, 218),
    "unshare": (272, 97),
    "userfaultfd": (323, 282),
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
    if os.uname().machine not in _MACHINES:
        return False
    rules = _rules(_MACHINES.index(os.uname().machine))
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *rule) for rule in rules))
    program = ctypes.create_string_buffer(struct.pack("HP", len(rules), ctypes.addressof(code)))
    return prctl(_SET_SECCOMP, _FILTER_MODE, ctypes.addressof(program), 0, 0) == 0


def _rules(machine):
    """A seccomp filter. A rule is an operation, the rules to skip if it holds and if not, and an operand."""

    def for_call(numbers, *rules):
        return [(_IF_EQUAL, 0, len(rules), numbers[machine]), *rules]

    def refuse_if(field, test, operand):
        return [(_LOAD, 0, 0, field), (test, 0, 1, operand), _REFUSE]

    rules = [(_LOAD, 0, 0, _ARCHITECTURE), (_IF_EQUAL, 1, 0, _ARCHITECTURES[machine]), _REFUSE]
    rules += refuse_if(_NUMBER, _IF_AT_LEAST, _X32_CALLS)
    for numbers in _WITHHELD.values():
        rules += for_call(numbers, _ABSENT)
    for numbers in _AIMED_AT_A_PROCESS.values():
        rules += for_call(numbers, *refuse_if(_FIRST, _IF_EQUAL, 1), _ALLOW)
    of_many_processes = refuse_if(_FIRST, _IF_AT_LEAST, os.PRIO_PGRP)
    rules += for_call(_SETPRIORITY, *of_many_processes, *refuse_if(_SECOND, _IF_EQUAL, 1), _ALLOW)
    rules += for_call(_CLONE, *refuse_if(_FIRST, _IF_HAS, _NEW_USER_NAMESPACE), _ALLOW)
    # This kind of socket reaches a virtual machine's host even with no network.
    rules += for_call(_SOCKET, *refuse_if(_FIRST, _IF_EQUAL, _VSOCK), _ALLOW)
    return [*rules, _ALLOW]


class Memory:
    """The kernel's account of the container's memory, under cgroups version 1 or 2."""

    def __init__(self):
        # Once the process is shielded, it can't open this itself.
        self._score = os.open("/proc/self/oom_score_adj", os.O_RDWR)
        # Some engines start us above 0, and the kernel then refuses anything lower.
        self._own_score = os.pread(self._score, 16, 0)

    def offer_first(self, offered):
        """A process started while this holds is killed before the supervisor when memory runs out."""
        os.write(self._score, b"1000" if offered else self._own_score)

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
