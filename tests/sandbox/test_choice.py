import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from tests.support.jobs import bash, eventually, python
from zxdesk.core.errors import EnvironmentFault, Stopped
from zxdesk.core.messages import Message
from zxdesk.sandbox.choice import Sandboxes
from zxdesk.sandbox.job import Ending, Entry, JobResult, StepResult

PORTABLE, DOCKER_ONLY = python(""), bash("")


class Counting:
    def __init__(self, name):
        self.name, self.down, self.exit_code, self.jobs = name, False, 0, []
        self.go_on = threading.Event()
        self.go_on.set()

    def obstacle(self, need):
        return Message(code=f"no {self.name}") if self.down else None

    def run(self, job, cancelled):
        if self.down:
            raise EnvironmentFault(self.obstacle(job.need))
        self.jobs.append(job)
        self.go_on.wait()
        return JobResult((StepResult(Ending.EXITED, self.exit_code, b"", b"", 0),), self.name, "")


@pytest.fixture
def sandboxes():
    made = Sandboxes()
    made.docker, made.embedded = Counting("docker"), Counting("embedded")
    return made


def where(executor, job):
    try:
        return executor.run(job).sandbox
    except EnvironmentFault as fault:
        return fault.message.code


@pytest.mark.parametrize(
    ("choice", "down", "job", "expected"),
    [
        ("auto", [], PORTABLE, "docker"),
        ("auto", ["docker"], PORTABLE, "embedded"),
        ("auto", ["docker"], DOCKER_ONLY, "no docker"),
        ("auto", ["docker", "embedded"], PORTABLE, "no embedded"),
        ("docker", ["docker"], PORTABLE, "no docker"),
        ("embedded", [], PORTABLE, "embedded"),
        ("embedded", ["embedded"], PORTABLE, "no embedded"),
    ],
)
def test_which_sandbox_runs_a_job(sandboxes, choice, down, job, expected):
    for name in down:
        getattr(sandboxes, name).down = True
    assert where(sandboxes.executor(choice), job) == expected


def test_an_executor_keeps_to_the_sandbox_that_it_first_picked(sandboxes):
    executor = sandboxes.executor()
    assert where(executor, PORTABLE) == "docker"
    sandboxes.docker.down = True
    assert (where(executor, PORTABLE), where(sandboxes.executor(), PORTABLE)) == ("no docker", "embedded")


def test_a_sandbox_that_comes_back_is_used(sandboxes):
    executor, sandboxes.docker.down = sandboxes.executor(), True
    assert where(executor, DOCKER_ONLY) == "no docker"
    sandboxes.docker.down = False
    assert where(executor, DOCKER_ONLY) == "docker"


def test_only_an_equal_job_is_remembered_and_only_when_asked(sandboxes):
    executor = sandboxes.executor()
    others = [
        python("1"),
        python("", stdin=b"1"),
        python("", {"a": Entry()}),
        replace(PORTABLE, collect=(".",)),
    ]
    for job in [PORTABLE, *others, python(""), *others]:
        executor.run(job, remember=True)
    executor.run(PORTABLE)
    assert sandboxes.docker.jobs == [PORTABLE, *others, PORTABLE]


def test_a_job_that_did_not_end_by_itself_is_not_remembered(sandboxes):
    executor, sandboxes.docker.exit_code = sandboxes.executor(), None
    for _ in range(2):
        executor.run(PORTABLE, remember=True)
    assert len(sandboxes.docker.jobs) == 2


def test_a_job_waits_for_a_processor_and_can_be_cancelled_meanwhile(sandboxes):
    sandboxes.processors, cancelled = threading.BoundedSemaphore(1), threading.Event()
    sandboxes.docker.go_on.clear()
    with ThreadPoolExecutor() as threads:
        threads.submit(sandboxes.executor().run, PORTABLE)
        eventually(lambda: sandboxes.docker.jobs)
        waiting = threads.submit(sandboxes.executor("auto", cancelled).run, PORTABLE)
        cancelled.set()
        try:
            assert isinstance(waiting.exception(30), Stopped)
        finally:
            sandboxes.docker.go_on.set()
    assert len(sandboxes.docker.jobs) == 1
    assert where(sandboxes.executor(), PORTABLE) == "docker"
