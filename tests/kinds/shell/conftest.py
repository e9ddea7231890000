import threading

import pytest


class Recording:
    """Runs jobs on the real engine, and keeps them."""

    def __init__(self, sandbox):
        self._sandbox, self.jobs = sandbox, []

    def run(self, job, *, remember=False):
        self.jobs.append(job)
        return self._sandbox.run(job, threading.Event())


@pytest.fixture
def executor(docker_sandbox):
    return Recording(docker_sandbox)
