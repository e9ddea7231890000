"""Waiting for a processor doesn't use up a step's time. The load is real, and kept to one processor."""

import os
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.support.embedded import ready_sandbox
from tests.support.jobs import bash, node, step_of
from zxdesk.core.errors import EnvironmentFault
from zxdesk.sandbox.job import Ending

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It pins processes to a processor.")
HOG = "import time\nend = time.time() + 120\nprint(flush=True)\nwhile time.time() < end: pass"
WORK = "let sum = 0; for (let at = 0; at < 1e8; at++) sum = (sum + at) % 7;"


@contextmanager
def crowded():
    """What this thread starts meanwhile shares the first processor with six others."""
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(allowed)})
    command = [sys.executable, "-S", "-c", HOG]
    hogs = [subprocess.Popen(command, stdout=subprocess.PIPE, start_new_session=True) for _ in range(6)]
    try:
        for hog in hogs:
            hog.stdout.readline()
        yield
    finally:
        os.sched_setaffinity(0, allowed)
        for hog in hogs:
            hog.kill()
            hog.communicate()


def pinned(command, **step):
    return bash(f"taskset -pc {min(os.sched_getaffinity(0))} $$; {command}", **step)


@pytest.fixture(params=["docker", "embedded"])
def working(request):
    """A sandbox, and a maker of jobs that need the processor."""
    if request.param == "embedded":
        return ready_sandbox(), lambda **step: node(WORK, **step)
    command = "for n in $(seq 300); do echo $n | cat; done"
    return request.getfixturevalue("docker_sandbox"), lambda **step: pinned(command, **step)


def test_work_that_fits_its_limit_fits_it_on_a_crowded_processor(working):
    sandbox, job = working
    limit_s = 3 * step_of(sandbox, job()).seconds
    with crowded():
        assert step_of(sandbox, job(timeout_s=limit_s)).succeeded


def test_waiting_without_end_is_the_machines_fault(working, monkeypatch):
    sandbox, job = working
    for module in ("docker.wire", "embedded.step"):
        monkeypatch.setattr(f"zxdesk.sandbox.{module}.LONGEST_WAIT_S", 0.1)
    with crowded(), pytest.raises(EnvironmentFault, match="too busy"):
        step_of(sandbox, job())


@pytest.mark.parametrize("command", ["sleep 60", "while :; do echo; sleep 0.2; done", "while :; do :; done"])
def test_code_that_never_ends_still_runs_out_of_time(command, docker_sandbox):
    with crowded():
        assert step_of(docker_sandbox, pinned(command, timeout_s=0.3)).ending is Ending.TIMED_OUT


@pytest.mark.parametrize("tells_of_threads", [True, False], ids=["as on Linux", "as elsewhere"])
@pytest.mark.parametrize("source", ["setTimeout(() => {}, 60000)", "for (;;);"])
def test_it_does_in_the_embedded_sandbox_too(source, tells_of_threads, monkeypatch):
    monkeypatch.setattr("zxdesk.sandbox.embedded.clock._TELLS_OF_THREADS", tells_of_threads)
    assert step_of(ready_sandbox(), node(source, timeout_s=0.3)).ending is Ending.TIMED_OUT
