"""Watching a test's own processes. Other programs on the machine may run llama.cpp too."""

import time
from contextlib import suppress

import psutil


def wait_for(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def descendants(pid=None, having=""):
    """Those with this text in their command line."""
    found = []
    for process in psutil.Process(pid).children(recursive=True):
        with suppress(psutil.Error):
            if is_alive(process) and having in " ".join(process.cmdline()):
                found.append(process)
    return found


def servers(pid=None):
    return descendants(pid, having="--ctx-size")


def guards(pid=None):
    return descendants(pid, having="kill -s KILL")


def is_alive(process):
    """An orphan that has ended stays a zombie where nothing collects it, as in a container."""
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def assert_all_end(processes):
    try:
        wait_for(lambda: not any(map(is_alive, processes)), seconds=20)
    finally:
        for process in filter(is_alive, processes):
            process.kill()
