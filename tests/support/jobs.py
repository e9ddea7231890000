"""Short ways to write a sandbox's jobs."""

import textwrap
import threading
import time

from zxdesk.sandbox.job import Entry, Job, Need, Runtime, Step

# Tests share the machine, so a step that should end has far longer than it needs.
AMPLE_S = 60


def _job(runtime, command, name, source, files, collect, step):
    main = Step((command, name), **{"timeout_s": AMPLE_S} | step)
    files = {name: Entry(textwrap.dedent(source).encode()), **(files or {})}
    return Job(Need(runtime, portable=command != "bash"), files, (main,), collect)


def python(source, files=None, collect=(), **step):
    return _job(Runtime.PYTHON, "python3", "main.py", source, files, collect, step)


def node(source, files=None, collect=(), **step):
    return _job(Runtime.NODE, "node", "main.js", source, files, collect, step)


def bash(source, files=None, collect=(), runtime=Runtime.PYTHON, **step):
    return _job(runtime, "bash", "main.sh", source, files, collect, step)


def run(sandbox, job):
    return sandbox.run(job, threading.Event())


def step_of(sandbox, job):
    (step,) = run(sandbox, job).steps
    return step


def output_of(sandbox, job):
    step = step_of(sandbox, job)
    assert step.succeeded, step
    return step.stdout.decode().strip()


def eventually(condition, patience_s=AMPLE_S):
    deadline = time.monotonic() + patience_s
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return value
