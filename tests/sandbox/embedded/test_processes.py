"""A step's process ends when it should, and its end is blamed on the right party."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from tests.sandbox.embedded.jobs import node, printed, run
from tests.support.embedded import ready_sandbox
from zxdesk.core.errors import EnvironmentFault, Stopped
from zxdesk.sandbox.embedded import step as steps

# It ends by itself, so that a failed guard leaves nothing behind.
BUSY = "for (const end = Date.now() + 60e3; Date.now() < end; );"


def until(look):
    deadline = time.monotonic() + 30
    while not (found := look()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def busy_step_of(parent):
    def is_busy(child):
        try:
            return any(word.endswith("node.mjs") for word in child.cmdline()) and child.cpu_times().user > 0.4
        except psutil.NoSuchProcess:
            return False

    return until(lambda: list(filter(is_busy, psutil.Process(parent).children(recursive=True))))[0]


def test_a_step_dies_with_the_app(embedded):
    program = (
        "from tests.sandbox.embedded.jobs import node; from tests.support.embedded import ready_sandbox;"
        f"node(ready_sandbox(), {BUSY!r})"
    )
    with subprocess.Popen([sys.executable, "-c", program]) as app:
        try:
            step = busy_step_of(app.pid)
        finally:
            app.kill()

    def is_dead():
        try:
            return step.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    assert until(is_dead)


def test_closing_stops_the_jobs_that_run():
    sandbox = ready_sandbox()
    with ThreadPoolExecutor() as pool:
        job = pool.submit(node, sandbox, BUSY)
        step = busy_step_of(None)
        sandbox.close()
        assert isinstance(job.exception(), Stopped)
    assert not step.is_running()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows doesn't say who ended a process")
def test_a_step_killed_from_outside_is_not_the_models_fault(embedded):
    with ThreadPoolExecutor() as pool:
        job = pool.submit(node, embedded, BUSY)
        busy_step_of(None).kill()
        assert job.exception().message.code == "embedded.failed"


def test_start_up_is_not_charged_to_the_step(embedded, monkeypatch):
    send = steps._Watch._send
    monkeypatch.setattr(steps._Watch, "_send", lambda *args: (time.sleep(1.6), send(*args)))
    assert printed(node(embedded, "console.log(1)", timeout_s=1.5)) == ["1"]


def test_a_missing_program_fails_as_it_would_anywhere(embedded):
    result = run(embedded, {}, "python3 none.py", "node none.js")
    assert [step.exit_code for step in result.steps] == [2, 1]


@pytest.mark.parametrize("command", ["bash main.sh", "python3 -m unittest", "node"])
def test_a_step_that_is_not_portable_is_never_a_result(embedded, command):
    with pytest.raises(EnvironmentFault, match="Docker"):
        run(embedded, {}, command)
